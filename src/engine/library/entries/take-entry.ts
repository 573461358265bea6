/** Adds one entry: its game, with its papers, or else the reason that it does not play. */
import { explain, isOutOfRoom } from '../../explain.ts';
import { KINDS, likelyKindOf } from '../../kinds.ts';
import { Problem } from '../../problem.ts';
import type { Library } from '../library.ts';
import { keepPapers } from '../papers/keep.ts';
import { extensionOf, type UnplayableEntry } from '../papers/protocol.ts';
import type { Bibliography, GameCard, Intake, Shelf } from '../protocol.ts';
import { addGame } from './add-game.ts';
import { coverFrom } from './cover.ts';
import { coversAmong, papersOf } from './entry-papers.ts';
import {
  baseNameOf,
  isCover,
  isIndex,
  isInformBuild,
  isInWorksFolder,
  isNamedAsPaper,
  isPage,
  isSupport,
  mayBeStray,
  paperFormOf,
  pathFrom,
  stemOf,
} from './names.ts';
import { sourceLanguageOf, whyNoGameIn } from './no-game.ts';
import { gameOfPage, leadsOf, mainPageOf, pageOf } from './page-game.ts';
import { decoded, type FoundFile, opens } from './roles.ts';
import type { Entry } from './split.ts';

export interface Taking {
  library: Library;
  shelf: Shelf;
  intake: Intake;
  /** What the player is told that a file is called. */
  nameOf(path: string): string;
  /** Throws once the player has asked to stop. */
  checkStop(): void;
  signal: AbortSignal;
}

/** What came of an entry, for its collection. */
export interface Taken {
  gameIds: string[];
  unplayable: UnplayableEntry[];
}

const NOT_KEPT = 'This is neither a story nor a document that can be kept with one.';
const NO_OWNER = 'This came with no one game, so it was not kept.';

/** Pictures and sounds come with a Blorb, and Glulx has room for more than Z-code has. */
const BEST_FIRST = ['gblorb', 'glb', 'blorb', 'ulx', 'zblorb', 'zlb'];

export async function takeEntry(taking: Taking, entry: Entry): Promise<Taken> {
  const { intake, nameOf } = taking;
  const games = new Map<FoundFile, GameCard>();
  const failures = new Map<FoundFile, unknown>();
  const attempt = (file: FoundFile): Promise<unknown> =>
    addFrom(taking, entry, file).then(
      (card) => games.set(file, card),
      (error: unknown) => failures.set(file, error),
    );

  const hasStoryFile = leadsOf(entry, 'story', 'encoded', 'story-page').length > 0;
  // A page that plays a damaged story file would do no better.
  const page = hasStoryFile ? undefined : await pageOf(entry);
  for (const lead of inTurn(entry, page)) {
    const better = [...games.keys()].find((game) => standsFor(game, lead));
    if (!better) await attempt(lead);
    else if (lead.role === 'story' && lead.size !== better.size) {
      const [kept, left] = [better, lead].map(({ path }) => baseNameOf(path));
      intake.remarks.push(`“${left}” was left out, as another form of “${kept}”. Open it by itself to add it too.`);
    }
  }
  if (page && games.has(page)) failures.clear();

  const [game] = games.keys();
  const pathOf = ({ path }: FoundFile): string => pathFrom(game?.path ?? entry.root, path);
  const isUnnamed = (name: string): boolean => !isInWorksFolder(name) && !isNamedAsPaper(name) && !isCover(name);
  const strays = await gamesAmong(
    taking,
    game && isPage(game.path) ? [] : entry.rest.filter((file) => isUnnamed(pathOf(file)) && !isNotes(file, entry)),
  );
  const [owner = game] = game || strays.size !== 1 ? [] : strays.keys();
  const papers = owner ? papersOf(entry, owner, [...games.keys(), ...strays.keys()]) : [];
  const cards = [...new Map([...games.values()].map((card) => [card.id, card])).values()];
  for (const { id, title } of cards) intake.added.push({ title, gameId: id });
  for (const { id, title } of cards.length === 0 && strays.size === 1 ? strays.values() : cards) {
    const { kept, leftOut } = await keepPapers(taking.library, id, papers);
    intake.papers = (intake.papers ?? 0) + kept;
    for (const { name, error } of leftOut)
      intake.skipped.push({ name: `${name} (with ${title})`, reason: explain(error) });
  }

  const gameIds = [...cards, ...strays.values()].map(({ id }) => id);
  const unplayable: UnplayableEntry[] = [];
  for (const [file, error] of failures) {
    if (file.role === 'encoded' && failures.size + games.size > 1) continue;
    const failure = { name: nameOf(file.path), reason: explain(error) };
    intake.skipped.push({
      ...failure,
      ...(error instanceof Problem && error.details.length > 1 && { details: error.details }),
    });
    if (gameIds.length + unplayable.length > 0 || isOutOfRoom(error)) continue;
    unplayable.push({ ...failure, name: entry.name ?? failure.name });
  }
  if (gameIds.length + failures.size === 0) {
    const { path, reason } = whyNoGameIn(entry);
    const refused = { name: entry.name ?? nameOf(path), reason };
    unplayable.push(refused);
    intake.skipped.push(refused);
    intake.unplayable = [...(intake.unplayable ?? []), refused.name];
  }
  if ([...games.keys()].some(({ role }) => role === 'story')) {
    const unused = entry.rest.filter((file) => !strays.has(file) && !paperFormOf(file.path));
    await tellOf(
      taking,
      unused.filter((file) => !isInWorksFolder(pathOf(file))),
      NOT_KEPT,
    );
  }
  return { gameIds, unplayable };
}

/** Files that are in no entry may yet be games, such as character cards. */
export async function takeLoose(taking: Taking, files: FoundFile[], isAmongGames: boolean): Promise<Taken> {
  const isPaper = ({ path }: FoundFile): boolean => paperFormOf(path) === 'text' && isNamedAsPaper(baseNameOf(path));
  const games = await gamesAmong(taking, isAmongGames ? files.filter((file) => !isPaper(file)) : files);
  const rest = files.filter((file) => !games.has(file) && !(isAmongGames && isIndex(file.path)));
  await tellOf(taking, rest, isAmongGames ? NO_OWNER : undefined);
  return { gameIds: [...games.values()].map(({ id }) => id), unplayable: [] };
}

/** A transcript reads as an adventure does, so a text in a folder is a game only by itself or beside a scenario. */
function isNotes({ path }: FoundFile, entry: Entry): boolean {
  if (paperFormOf(path) !== 'text' || !path.includes('/')) return false;
  return entry.leads.some((lead) => !likelyKindOf(lead.path)?.usesModel) || sourceLanguageOf(entry) !== undefined;
}

/** A source comes before a page, unless it is put away among what that page is made of. */
function inTurn(entry: Entry, page: FoundFile | undefined): FoundFile[] {
  const rank = ({ path }: FoundFile): number => BEST_FIRST.indexOf(extensionOf(path)) + 1 || BEST_FIRST.length + 1;
  const sources = leadsOf(entry, 'source');
  const behind = sources.filter(({ path }) => page && isInWorksFolder(pathFrom(page.path, path)));
  return [
    ...leadsOf(entry, 'story').sort(
      (a, b) => Number(isInformBuild(a.path)) - Number(isInformBuild(b.path)) || rank(a) - rank(b),
    ),
    ...leadsOf(entry, 'encoded'),
    ...[mainPageOf(leadsOf(entry, 'story-page'), entry) ?? []].flat(),
    ...sources.filter((source) => !behind.includes(source)),
    ...(page ? [page] : []),
    ...behind,
  ];
}

/** Whether `other` is only another form of a game that has been added. Two of one form are two versions. */
function standsFor(game: FoundFile, other: FoundFile): boolean {
  if (other.role === 'source') return game.role !== 'source' && isInWorksFolder(pathFrom(game.path, other.path));
  if (other.role !== 'story' || isInformBuild(other.path)) return true;
  const [better, worse] = [extensionOf(game.path), extensionOf(other.path)];
  return better !== worse && BEST_FIRST.includes(better) && likelyKindOf(other.path)?.mediaType !== undefined;
}

async function addFrom({ library, shelf }: Taking, entry: Entry, file: FoundFile): Promise<GameCard> {
  const { path, role } = file;
  const isPageGame = role !== 'story' && isPage(path);
  const own = isPageGame ? await gameOfPage(file, entry) : await file.read();
  const cover = async (): Promise<Bibliography['cover']> => {
    const stems = [stemOf(path), stemOf(entry.name ?? path)];
    for (const paper of coversAmong(papersOf(entry, file, []), (name) => stems.includes(stemOf(name)))) {
      const found = await paper.read().then(coverFrom, () => undefined);
      if (found) return found;
    }
    return undefined;
  };
  const fileName = baseNameOf(role === 'encoded' ? path.replace(/\.js$/i, '') : path);
  const name = entry.name ? `${entry.name}.${extensionOf(fileName).slice(0, 6) || 'game'}` : fileName;
  return addGame(library, shelf, { path, name, bytes: role === 'encoded' ? decoded(own) : own, cover });
}

/** Adds those that turn out to be games, which nothing but opening them would show. */
async function gamesAmong(taking: Taking, files: FoundFile[]): Promise<Map<FoundFile, GameCard>> {
  const { library, shelf, intake, nameOf } = taking;
  const games = new Map<FoundFile, GameCard>();
  for (const file of files) {
    const { path, role } = file;
    if (role !== 'other' || !mayBeStray(path)) continue;
    if (mustStop(taking)) break;
    const bytes = await file.read().catch(() => undefined);
    if (!bytes || !(await opens(bytes))) continue;
    try {
      const card = await addGame(library, shelf, { path, bytes, name: baseNameOf(path) });
      games.set(file, card);
      intake.added.push({ title: card.title, gameId: card.id });
    } catch (error) {
      intake.skipped.push({ name: nameOf(path), reason: explain(error) });
    }
  }
  return games;
}

/** Says why each file was not taken. With no `reason`, or for one that was meant as a game, that is why it does not open. */
async function tellOf(taking: Taking, files: FoundFile[], reason: string | undefined): Promise<void> {
  const { library, shelf, intake, nameOf } = taking;
  for (const { path, role, read, reason: own } of files) {
    const name = nameOf(path);
    if (role === 'part' || (reason && (isSupport(path) || role === 'program'))) continue;
    if (intake.skipped.at(-1)?.name === name) continue;
    const isMeant =
      /\.(json|ya?ml)$/i.test(path) &&
      (await read().then(
        (bytes) => KINDS.some(({ recognises }) => recognises(bytes)),
        () => true,
      ));
    const known = own ?? (isMeant ? undefined : reason);
    if (known) {
      intake.skipped.push({ name, reason: known });
      continue;
    }
    if (mustStop(taking)) break;
    try {
      const { title, id } = await addGame(library, shelf, { path, bytes: await read(), name: baseNameOf(path) });
      intake.added.push({ title, gameId: id });
    } catch (error) {
      intake.skipped.push({ name, reason: explain(error) });
    }
  }
}

/** For the middle of an entry, whose game must still get its papers and its collection. */
function mustStop({ signal, intake }: Taking): boolean {
  if (signal.aborted) intake.stopped = true;
  return signal.aborted;
}
