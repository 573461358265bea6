import type { Text } from '../../display/protocol.ts';

/** Versions 1 to 3 have no bold type, so a line that is just the status line's place name is made its heading. */
export function withHeading(text: Text, place: string | undefined): Text {
  if (!place) return text;
  const runs = text.runs.flatMap((run) => {
    const start = `\n${run.text}`.indexOf(`\n${place}\n`);
    if (start < 0 || run.style) return [run];
    const [before, after] = [run.text.slice(0, start), run.text.slice(start + place.length)];
    return [...(before ? [{ text: before }] : []), { text: place, style: { bold: true } }, { text: after }];
  });
  return { ...text, runs };
}
