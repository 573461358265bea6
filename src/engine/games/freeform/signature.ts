/** Enough for the directory at the end of a zip, and for the keys at the start of anything else. */
const GLANCE = 2 ** 20;

const IN_ARCHIVE =
  /(library|shared|input|context|output)\.js(?!on)|(library|shared|context|adventure)\.txt|input\.txt[\s\S]*output\.txt|output\.txt[\s\S]*input\.txt|actions-\d+\.json|(cards?|metadata)\.json|scenario\.ya?ml/i;
const IN_JSON =
  /^\s*(\[\s*\{[\s\S]*?"(keys|value|entry)"|\{[\s\S]*?"(first_mes|entries|opening|chara_card_v\d|lorebook_v3)")/;

export const IN_YAML = /^["']?(scenario|opening)["']? *:/m;
const IN_WORLD_STORY = /^["']?rooms["']? *:/m;
const IN_ADVENTURE = /^> ?(You|I) \S/m;

export function looksLikeScenario(bytes: Uint8Array): boolean {
  const decoder = new TextDecoder();
  const start = decoder.decode(bytes.subarray(0, GLANCE));
  if (start.startsWith('PK\x03\x04')) return IN_ARCHIVE.test(decoder.decode(bytes.subarray(-GLANCE)));
  if (start.startsWith('PNG\r\n', 1)) return true;
  if (start.includes('\0') || IN_WORLD_STORY.test(start)) return false;
  return IN_JSON.test(start) || IN_YAML.test(start) || IN_ADVENTURE.test(start);
}
