/** Enough for the directory at the end of a zip, and for the keys at the start of anything else. */
const GLANCE = 2 ** 20;

/** An `input.txt` alone is as likely to be a walkthrough. */
const IN_ARCHIVE = [
  /[^\w -]((library|shared|context|output|input)\.js(?!on)|(library|shared|context|adventure)\.txt|actions-\d+\.json)/i,
  /(cards?|lorebook)\.json|scenario\.ya?ml/i,
  /input\.txt.*output\.txt|output\.txt.*input\.txt/is,
];
const IN_JSON =
  /^\s*(\[\s*\{[\s\S]*?"(keys|value|entry)"|\{[\s\S]*?"(first_mes|entries|opening|chara_card_v\d|lorebook_v3)")/;

export const IN_YAML = /^["']?(scenario|opening)["']? *:/m;
const IN_WORLD_STORY = /^["']?rooms["']? *:/m;
const IN_ADVENTURE = /^> ?((You|I) \S|\S+ says,? ["“])/m;

export function looksLikeScenario(bytes: Uint8Array): boolean {
  const decoder = new TextDecoder();
  const start = decoder.decode(bytes.subarray(0, GLANCE));
  if (start.startsWith('PK\x03\x04')) {
    const end = decoder.decode(bytes.subarray(-GLANCE));
    return IN_ARCHIVE.some((names) => names.test(end));
  }
  if (start.startsWith('PNG\r\n', 1)) return true;
  if (start.includes('\0') || IN_WORLD_STORY.test(start)) return false;
  return IN_JSON.test(start) || IN_YAML.test(start) || IN_ADVENTURE.test(start);
}
