import { newIfid } from '../../../formats/ifid.ts';
import type { Source } from '../../../studio/protocol.ts';
import { topTagsIn } from '../tags.ts';

export const MAIN = 'story.ink';

const TEMPLATE = `# title: A Knock at Night
# author: Your name

// A comment, which no reader sees. The Guide has the rest.
VAR candle = false

Somebody is knocking at the front door.
-> hall

=== hall ===
* [Light a candle]
    The match catches at the second try.
    ~ candle = true
    -> hall
* "Who's there?"[] you call. The knocking stops.
    -> hall
+ [Open the door] -> doorstep

=== doorstep ===
{candle:
    On the step sits a very wet cat, with a letter in its mouth.
- else:
    It is too dark to see. Something wet brushes past your ankles.
}
-> END
`;

export function template(): Source {
  return asNewWork({ kind: 'ink', main: MAIN, files: { [MAIN]: TEMPLATE } });
}

/** Nothing else in the text changes. Where there is no IFID, one goes on the line after the author or the title. */
export function asNewWork(source: Source): Source {
  const text = String(source.files[source.main]);
  const old = topTagsIn(text).find(({ name }) => name === 'ifid');
  const changed = old
    ? text.slice(0, old.at) + newIfid() + text.slice(old.at + old.value.length)
    : withTopLine(text, `# ifid: ${newIfid()}`);
  return { ...source, files: { ...source.files, [source.main]: changed } };
}

/** After the tags and includes that the text starts with. */
export function withTopLine(text: string, line: string): string {
  const at = /^(?:\s*?(?:#[ \t]*(?:title|author|ifid|blurb|cover)[ \t]*:|INCLUDE ).*\n)*/i.exec(text)?.[0].length ?? 0;
  return `${text.slice(0, at)}${line}\n${text.slice(at)}`;
}
