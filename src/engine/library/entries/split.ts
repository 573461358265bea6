/** Decides which files of a folder are one entry. docs/competitions.md gives the rules. */
import {
  baseNameOf,
  entryNameOf,
  isGroupFolder,
  isIndex,
  isInformBuild,
  isPaperPage,
  isPartFolder,
  paperFormOf,
  stemOf,
  stemsIn,
} from './names.ts';
import type { FoundFile, Role } from './roles.ts';

/** One work, with all that came with it. */
export interface Entry {
  /** Its folder's, if it has a folder of its own whose name says anything. */
  name?: string;
  /** The directory that it lies in. */
  root: string;
  /** The files that may be its game. */
  leads: FoundFile[];
  rest: FoundFile[];
  /** The files beside it that belong to no one entry, and that a page may use. */
  shared?: FoundFile[];
}

export interface Split {
  entries: Entry[];
  loose: FoundFile[];
}

interface Directory {
  path: string;
  name: string;
  files: FoundFile[];
  inner: Map<string, Directory>;
}

/** A name in a zip may have tens of thousands of slashes. */
const DEEPEST = 32;
/** So few games in one folder are parts of one work, and each gets the papers that name none of them. */
const MOST_SHARING = 3;

const PLAYABLE: readonly Role[] = ['story', 'encoded', 'source', 'story-page'];
const PAGES: readonly Role[] = ['scripted-page', 'plain-page', 'link'];

export function split(files: readonly FoundFile[]): Split {
  const top: Directory = { path: '', name: '', files: [], inner: new Map() };
  for (const file of files) {
    let directory = top;
    for (const name of file.path.split('/').slice(0, -1).slice(0, DEEPEST)) {
      const inner = directory.inner.get(name) ?? {
        path: `${directory.path}${name}/`,
        name,
        files: [],
        inner: new Map(),
      };
      directory.inner.set(name, inner);
      directory = inner;
    }
    directory.files.push(file);
  }
  const { entries, loose } = splitIn(top);
  // In the order that they came, so that a zip within a zip is unpacked once for all that it holds.
  const places = new Map(files.map((file, index) => [file, index]));
  const placeOf = ({ leads, rest }: Entry): number => places.get((leads[0] ?? rest[0]) as FoundFile) ?? 0;
  return { entries: entries.sort((a, b) => placeOf(a) - placeOf(b)), loose };
}

function splitIn(directory: Directory): Split {
  const below = [...directory.inner.values()].map((inner) => ({ inner, ...splitIn(inner) }));
  const own = worksIn(directory);
  const pages = directory.files.filter((file) => PAGES.includes(file.role) && !isPaperPage(baseNameOf(file.path)));
  const led = new Set([...own.flatMap(({ leads }) => leads), ...pages]);
  const unled = directory.files.filter((file) => !led.has(file));

  const inParts = below.flatMap(({ inner, entries }) => (isPartFolder(inner.name) ? entries : []));
  const apart = below.flatMap(({ inner, entries }) => (isPartFolder(inner.name) ? [] : entries));
  const isGroup = isGroupFolder(directory.name) && below.filter(({ inner }) => !isPartFolder(inner.name)).length > 1;
  const hasGroup =
    isGroup ||
    below.some(
      ({ inner, entries }) =>
        entries.length > 1 && (isGroupFolder(inner.name) || (led.size === 0 && !isPartFolder(inner.name))),
    );
  const all = [...own, ...inParts, ...apart];
  const hasOwnPage = directory.files.some(({ role }) => role === 'scripted-page' || role === 'story-page');
  const standsAlone = ({ leads }: Entry): boolean =>
    leads.some(({ path, role }) =>
      // A story's page may have other pages and tools beneath it, but an index with no script only lists them.
      role === 'scripted-page'
        ? isIndex(path) && !hasOwnPage && own.length === 0
        : role === 'program'
          ? !hasOwnPage
          : !PAGES.includes(role),
    );
  const works = countWorks([...own, ...inParts]) + apart.filter(standsAlone).length;
  // With nothing here to tie them together, folders of pages are a story each.
  const rivals = all.some(isSure) ? apart.filter(({ leads }) => !leads.every(isDocument)) : apart;
  const isTied = led.size > 0 || rivals.length + Number(inParts.some(isSure)) <= 1;
  const isHandPicked = directory.path === '' && directory.inner.size + own.length > 1 && all.length > 1;
  if (all.length + pages.length > 0 && works <= 1 && isTied && !hasGroup && !isHandPicked) {
    const says = directory.name !== '' && !isPartFolder(directory.name) && !isGroupFolder(directory.name);
    const inner = all.find(({ name }) => name)?.name;
    const onlyHolds = directory.path === `${directory.name}/` && directory.files.length === 0 && below.length === 1;
    const entry: Entry = {
      name: says && !(inner && onlyHolds) ? entryNameOf(directory.name) : inner,
      root: directory.path || (all[0]?.root ?? ''),
      leads: [...all.flatMap(({ leads }) => leads), ...pages],
      rest: [...unled, ...all.flatMap(({ rest }) => rest), ...below.flatMap(({ loose }) => loose)],
    };
    return { entries: [entry], loose: [] };
  }
  if (all.length + pages.length === 0)
    return { entries: [], loose: [...unled, ...below.flatMap(({ loose }) => loose)] };

  // It is a collection, and its index is no story.
  const [games, indexes] = partition(pages, ({ path, role }) => role !== 'plain-page' && !isIndex(path));
  const stems = new Set(own.flatMap(({ leads }) => leads.map(({ path }) => stemOf(path))));
  const [wrappers, alone] = partition(games, ({ path }) => stems.has(stemOf(path)) || stemOf(path) === 'play');
  const here = [...own, ...alone.map((page): Entry => ({ root: directory.path, leads: [page], rest: [] }))];
  const [gameless, others] = partition(
    below,
    ({ inner, entries }) =>
      entries.length === 0 && (isGroup || apart.length > 1) && !isPartFolder(inner.name) && !isGroupFolder(inner.name),
  );
  const unclaimed = [...unled, ...indexes, ...wrappers, ...others.flatMap(({ loose }) => loose)];
  const isCopy = ({ path, role }: FoundFile): boolean => role === 'encoded' && stems.has(stemOf(path));
  const inside = others.flatMap(({ entries }) => entries).filter(({ leads }) => !leads[0] || !leads.every(isCopy));
  const loose = handOut(unclaimed, [...here, ...inside], directory.path !== '');
  for (const entry of here) entry.shared = unclaimed;
  const empty = gameless.map(
    ({ inner, loose: rest }): Entry => ({ name: entryNameOf(inner.name), root: inner.path, leads: [], rest }),
  );
  return { entries: [...here, ...inside, ...empty], loose };
}

/** A directory's own games. Files with one stem are one game in several forms, and a program beside a story plays it. */
function worksIn({ path: root, files }: Directory): Entry[] {
  const [pages, others] = partition(files, ({ role }) => role === 'story-page');
  const stories = others.filter(({ role }) => PLAYABLE.includes(role) || role === 'foreign');
  const told = pages.filter(({ path }) => !isPaperPage(baseNameOf(path)));
  // Hints may be written as a story is, and a story may be called "Help".
  const leads = [...stories, ...(stories.length + told.length === 1 ? told : pages)];
  const works = new Map<string, FoundFile[]>();
  for (const file of leads) {
    // Files that were picked one by one are each wanted.
    const key = root === '' ? file.path : stemOf(file.path);
    works.set(key, [...(works.get(key) ?? []), file]);
  }
  const programs = others.filter(({ role }) => role === 'program');
  const all = works.size === 0 && programs.length > 0 ? [programs] : [...works.values()];
  return all.map((own) => ({ root, leads: own, rest: [] }));
}

function isDocument({ path, role }: FoundFile): boolean {
  return role === 'plain-page' && !isIndex(path);
}

function isSure({ leads }: Entry): boolean {
  return leads.some(({ role }) => !PAGES.includes(role));
}

/** Among entries that no folder's name sets apart. A source, a page or a program goes with any story. */
function countWorks(entries: Entry[]): number {
  const stems = (roles: Role[]): number => {
    const paths = entries.flatMap(({ leads }) => leads.find(({ role }) => roles.includes(role))?.path ?? []);
    const [builds, released] = partition(paths, isInformBuild);
    return Math.max(builds.length, new Set(released.map(stemOf)).size);
  };
  const games = entries.filter(({ leads }) => leads.some(({ role }) => PLAYABLE.includes(role) || role === 'foreign'));
  const sideBySide = new Map<string, number>();
  for (const { root } of games) sideBySide.set(root, (sideBySide.get(root) ?? 0) + 1);
  const named = games.filter(({ name }) => name).length;
  return Math.max(entries.some(isSure) ? 1 : 0, stems(['story', 'encoded', 'foreign']), named, ...sideBySide.values());
}

/** Gives each paper to the game whose name it begins with, and gives back what is left. */
function handOut(files: FoundFile[], entries: Entry[], mayShare: boolean): FoundFile[] {
  const byStem = new Map<string, Entry | undefined>();
  for (const entry of entries) {
    for (const stem of new Set([entry.name ?? '', ...entry.leads.map(({ path }) => path)].map(stemOf)))
      byStem.set(stem, byStem.has(stem) ? undefined : entry);
  }
  for (const plain of ['', 'index']) byStem.delete(plain);
  const sharing = mayShare && entries.length <= MOST_SHARING ? entries : [];
  return files.filter((file) => {
    if (!paperFormOf(file.path)) return true;
    const owner = stemsIn(file.path).flatMap((stem) => byStem.get(stem) ?? [])[0];
    const owners = owner ? [owner] : sharing;
    for (const { rest } of owners) rest.push(file);
    return owners.length === 0;
  });
}

function partition<Item>(items: readonly Item[], test: (item: Item) => boolean): [Item[], Item[]] {
  return [items.filter(test), items.filter((item) => !test(item))];
}
