/** Which of its files a story names, and the edits that name, rename or forget one. */
import type { FileUse, Naming, Rewritten } from '../../../../studio/editing/protocol.ts';
import type { Branch } from '../../../../studio/editing/yaml-sketch.ts';
import type { Source } from '../../../../studio/protocol.ts';
import { addition, applied, inlineText, type Splice } from '../../format/additions.ts';
import { Allowance } from '../../format/document.ts';
import { YamlFile } from '../../format/yaml-file.ts';
import { type FileMention, surveyOf } from './names.ts';
import { SOURCE_FILE } from './syntax.ts';

const WHAT_IT_SHOWS = 'What it shows, for a player who cannot see it';
const INCLUDE: Naming = { id: 'include', label: 'Include it in the story' };
const PICTURE: Naming = { id: 'picture', label: 'Use it in the story', asks: WHAT_IT_SHOWS };
const COVER: Naming = { id: 'cover', label: 'Make it the cover', asks: WHAT_IT_SHOWS };

export function fileUses(source: Source): Record<string, FileUse> {
  const { mentions } = surveyOf(source);
  const hasCover = mentions.some(({ branch }) => isCover(branch));
  const usageOf = (path: string): FileUse => {
    const own = mentionsOf(path, mentions);
    const used = (status: string, namings: Naming[] = []): FileUse => ({ status, isUnused: false, namings });
    const unused = (namings: Naming[]): FileUse => ({
      status: 'The story does not use this yet.',
      isUnused: true,
      namings,
    });
    if (SOURCE_FILE.test(path)) return own[0] ? used(`It is included by ${own[0].file}.`) : unused([INCLUDE]);
    const id = own.find(({ branch }) => !isCover(branch))?.branch.parent?.key?.name;
    const namings = [...(id ? [] : [PICTURE]), ...(hasCover ? [] : [COVER])];
    if (id) return used(`To show it, write {picture ${id}} in any prose.`, namings);
    return own.length > 0 ? used('It is the cover.', namings) : unused(namings);
  };
  return Object.fromEntries(
    Object.entries(source.files)
      .filter(([path, content]) => path !== source.main && (typeof content !== 'string' || SOURCE_FILE.test(path)))
      .map(([path]) => [path, usageOf(path)]),
  );
}

/** In the main file. Nothing, while that cannot be read as YAML. */
export function nameFile(source: Source, path: string, naming: string, alt: string): Rewritten {
  const text = String(source.files[source.main]);
  const file = new YamlFile(new TextEncoder().encode(text), undefined, new Allowance());
  const picture = { file: path, alt };
  const [key, value] =
    naming === INCLUDE.id
      ? ['include', [path]]
      : naming === COVER.id
        ? ['cover', picture]
        : ['pictures', { [freeId(source, path)]: picture }];
  const splice = file.isSound && file.root ? addition(text, file.root, key, value) : undefined;
  return splice ? { [source.main]: applied(text, [splice]) } : {};
}

/** The name of a file that has gone is left as a mistake, unless it is an `include` that can go cleanly. */
export function followFile(source: Source, from: string, to: string | undefined): Rewritten {
  const splices = new Map<string, Splice[]>();
  for (const mention of mentionsOf(from, surveyOf(source).mentions)) {
    const text = String(source.files[mention.file]);
    const insert = to && inlineText(to, /^["']/.test(text.slice(mention.from, mention.to)));
    const splice = insert ? { from: mention.from, to: mention.to, insert } : removal(mention, text);
    if (splice) splices.set(mention.file, [...(splices.get(mention.file) ?? []), splice]);
  }
  return Object.fromEntries([...splices].map(([file, all]) => [file, applied(String(source.files[file]), all)]));
}

function removal({ from, to, shape, branch }: FileMention, text: string): Splice | undefined {
  if (shape.value !== 'source file') return undefined;
  const list = branch.key ? branch : branch.parent;
  const isOnly = list && list.scraps.length + list.branches.length === 1 && list.parent?.opensAt === undefined;
  if (isOnly || !branch.key) {
    const start = text.lastIndexOf('\n', (isOnly && list.key ? list.key.from : from) - 1) + 1;
    return { from: start, to: text.indexOf('\n', to) + 1 || text.length, insert: '' };
  }
  const [comma = ''] = /^\s*,\s*/.exec(text.slice(to)) ?? [];
  const [earlier = ''] = (!comma && /,\s*$/.exec(text.slice(branch.opensAt, from))) || [];
  return branch.opensAt === undefined ? undefined : { from: from - earlier.length, to: to + comma.length, insert: '' };
}

function isCover({ parent }: Branch): boolean {
  return parent?.key?.name === 'cover' && !parent.parent?.parent;
}

/** As a story finds a file: whatever its case, and the lean of its slashes. */
function mentionsOf(path: string, mentions: readonly FileMention[]): FileMention[] {
  const folded = (name: string): string =>
    name.trim().replaceAll('\\', '/').replace(/^\.\//, '').normalize().toLowerCase();
  return mentions.filter(({ name }) => folded(name) === folded(path));
}

function freeId(source: Source, path: string): string {
  const taken = new Set(surveyOf(source).names.flatMap(({ sort, id }) => (sort === 'picture' ? id : [])));
  const stem =
    path
      .replace(/^.*\/|\.\w+$/g, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('_') ?? 'picture';
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}_${number}`;
  return id;
}
