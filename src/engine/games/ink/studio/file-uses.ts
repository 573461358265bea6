/** Which of its files a story names, and the edits that name, rename or forget one. */
import { listingOf } from '../../../formats/folder.ts';
import type { FileUse, Naming, Rewritten } from '../../../studio/editing/protocol.ts';
import type { Source } from '../../../studio/protocol.ts';
import { oneLine } from '../../../text.ts';
import { PICTURE_NAME, SOUND_NAME } from '../media.ts';
import { locateNamed } from '../named-file.ts';
import { includesIn, type Written } from '../source-text.ts';
import { unlessProblem } from '../story-files.ts';
import { fileTagsIn, isWorkedOut } from '../tags.ts';
import { textsOf } from './names.ts';
import { withTopLine } from './new-work.ts';
import { lineStart } from './position.ts';
import { SOURCE_FILE } from './syntax.ts';

const INCLUDE: Naming = { id: 'include', label: 'Include it in the story' };
const OPENING: Naming = {
  id: 'image',
  label: 'Show it at the start',
  asks: 'What it shows, for a player who cannot see it',
};
const COVER: Naming = { id: 'cover', label: 'Make it the cover' };

interface Mention extends Written {
  file: string;
  /** `include`, or the name of a tag. */
  by: string;
  path: string | undefined;
}

export function fileUses(source: Source): Record<string, FileUse> {
  const mentions = mentionsIn(source, Object.keys(source.files));
  const usageOf = (path: string): FileUse => {
    const own = mentions.filter((mention) => mention.path === path);
    const use = own.find(({ by }) => by !== 'cover');
    const isUnused = own.length === 0;
    if (SOURCE_FILE.test(path))
      return use
        ? { status: `It is included by ${use.file}.`, isUnused, namings: [] }
        : { status: 'The story does not use this yet.', isUnused, namings: [INCLUDE] };
    const isSound = SOUND_NAME.test(path);
    const advice = `To ${isSound ? 'play' : 'show'} it, write # ${isSound ? 'audio' : 'image'}: ${escaped(path)} on a line.`;
    const status = use ? `It is used in ${use.file}.` : isUnused ? advice : `It is the cover. ${advice}`;
    const namings = [...(use ? [] : [OPENING]), ...(mentions.some(({ by }) => by === 'cover') ? [] : [COVER])];
    return { status, isUnused, namings: isSound ? [] : namings };
  };
  const paths = Object.keys(source.files).filter((path) =>
    [SOURCE_FILE, PICTURE_NAME, SOUND_NAME].some((ending) => ending.test(path)),
  );
  return Object.fromEntries(paths.filter((path) => path !== source.main).map((path) => [path, usageOf(path)]));
}

export function nameFile({ main, files }: Source, path: string, naming: string, alt: string): Rewritten {
  const description = naming === OPENING.id && alt.trim() ? ` # alt: ${escaped(oneLine(alt))}` : '';
  const line = naming === INCLUDE.id ? `INCLUDE ${path}` : `# ${naming}: ${escaped(path)}${description}`;
  return { [main]: withTopLine(String(files[main]), line) };
}

/** An INCLUDE of a file that has gone goes too. A tag that names one is left, as a mistake. */
export function followFile(source: Source, from: string, to: string | undefined): Rewritten {
  const rewritten: Rewritten = {};
  const mentions = mentionsIn(source, [...Object.keys(source.files), from]).filter(({ path }) => path === from);
  for (const { file, by, at, text: name } of mentions.sort((one, other) => other.at - one.at)) {
    const text = rewritten[file] ?? String(source.files[file]);
    if (to !== undefined) {
      const written = text.startsWith(name, at) ? name : escaped(name);
      rewritten[file] = text.slice(0, at) + (by === 'include' ? to : escaped(to)) + text.slice(at + written.length);
    } else if (by === 'include')
      rewritten[file] = text.slice(0, lineStart(text, at)) + text.slice(at).replace(/.*\n?/, '');
  }
  return rewritten;
}

function mentionsIn(source: Source, paths: string[]): Mention[] {
  const list = listingOf(paths);
  return textsOf(source).flatMap(([file, text]) => {
    const tags = fileTagsIn(text).filter((tag) => !isWorkedOut(tag));
    const named = [
      ...includesIn(text).map((name) => ({ ...name, by: 'include' })),
      ...tags.map(({ name, value, at }) => ({ text: value, at, by: name })),
    ];
    return named.map((name) => ({ ...name, file, path: unlessProblem(() => locateNamed(name.text, list)) }));
  });
}

/** So that none of it is read as Ink. */
function escaped(text: string): string {
  return text.replace(/[\\#{}|[\]]|(?<=\/)[/*]|-(?=>)|<(?=[->])/g, '\\$&');
}
