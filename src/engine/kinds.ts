/** The one place that names the kinds of game. Each is loaded only when a file of its kind is opened. */
import type { Folder, Gathered } from './formats/folder.ts';
import type { FormerEdits, Mistake, OpenGame, Traits } from './game.ts';
import { isPartOfScenario, looksLikeScenario } from './games/freeform/signature.ts';
import { looksLikeGlulx, looksLikeHugo } from './games/glk/signature.ts';
import { looksLikeInk } from './games/ink/signature.ts';
import { looksLikeMayI } from './games/mayi/signature.ts';
import { looksLikeWebStory } from './games/web/signature.ts';
import { isBundle, looksLikeWorldStory } from './games/world/signature.ts';
import { looksLikeZcode } from './games/zmachine/signature.ts';
import type { Bibliography } from './library/protocol.ts';
import type { Playtest } from './playtest/protocol.ts';
import type { Authoring } from './studio/authoring.ts';

export interface Kind extends Traits {
  /** Stored with each playthrough, so it never changes. */
  id: string;
  /** How its files' names usually end. Only a hint: a file is known by its content. */
  extensions: readonly string[];
  /** Given only if no other program's files have those extensions, since the installed app offers to open them. */
  mediaType?: string;
  /** A new playthrough starts with the set-up screen that `ui/kind-pages.ts` lists. */
  hasSetUp?: boolean;
  /** It is a program for a browser, so the command line cannot play it, and it is not packed. */
  needsPage?: boolean;
  /** A cheap look at the content. Claim a damaged file too, so that `open` can say what is wrong with it. */
  recognises(bytes: Uint8Array): boolean;
  /** For a kind that recognises zips: this file in one is surely part of a game of its own, whatever lies beside it. */
  isPartOfGame?(path: string, bytes: Uint8Array): boolean;
  /** For a kind that gathers: the names of files that may be a game's main one. No other is read on that chance. */
  mainFiles?: RegExp;
  /** If this is a game's main file, and names others in its folder: all of them, as one file that the kind recognises. */
  gather?(name: string, bytes: Uint8Array, folder: Folder): Promise<Gathered | undefined>;
  /** Makes a game's file from a few words on what it is to be about. */
  fromIdea?(idea: string, takenTitles: readonly string[]): Promise<Uint8Array>;
  /** Every mistake in a game's source, whether or not it can be played. */
  check?(bytes: Uint8Array): Promise<Mistake[]>;
  /** Strays from the author's walkthrough in search of dead ends. */
  playtest?(): Promise<{ playtest: Playtest }>;
  /** What a file that opens says of itself, for the library. */
  about?(bytes: Uint8Array): Promise<Partial<Bibliography>>;
  /** For a kind whose source is text: how the studio is to write it. */
  authoring?(): Promise<Authoring>;
  load(): Promise<{ open: OpenGame; formerEdits?: FormerEdits }>;
}

const inspectScenario = (): Promise<typeof import('./games/freeform/files/freeform-inspection.ts')> =>
  import('./games/freeform/files/freeform-inspection.ts');

const loadWorld = (): Promise<typeof import('./games/world/index.ts')> => import('./games/world/index.ts');

const loadInk = (): Promise<typeof import('./games/ink/index.ts')> => import('./games/ink/index.ts');

const loadWeb = (): Promise<typeof import('./games/web/index.ts')> => import('./games/web/index.ts');

const STORY_FILE: Traits = { hasMap: true, hasParser: true, takesNotes: true, typosAreTurns: true };

/** The first to recognise a file gets it, so the surer signatures come first. */
export const KINDS: readonly Kind[] = [
  {
    id: 'glulx',
    ...STORY_FILE,
    takesResources: true,
    saveExtension: '.glksave',
    extensions: ['.ulx', '.gblorb', '.glb'],
    mediaType: 'application/x-glulx',
    recognises: looksLikeGlulx,
    load: () => import('./games/glk/glulx.ts'),
  },
  {
    id: 'hugo',
    ...STORY_FILE,
    saveExtension: '.sav',
    extensions: ['.hex'],
    mediaType: 'application/x-hugo',
    recognises: looksLikeHugo,
    load: () => import('./games/glk/hugo.ts'),
  },
  {
    id: 'zmachine',
    ...STORY_FILE,
    takesResources: true,
    saveExtension: '.qzl',
    extensions: ['.z1', '.z2', '.z3', '.z4', '.z5', '.z7', '.z8', '.zblorb', '.zlb'],
    mediaType: 'application/x-zmachine',
    recognises: looksLikeZcode,
    load: () => import('./games/zmachine/index.ts'),
  },
  {
    id: 'ink',
    extensions: ['.ink', '.ink.json'],
    recognises: looksLikeInk,
    mainFiles: /\.(ink|json|html?)$/i,
    gather: async (...given) => (await loadInk()).gather(...given),
    check: async (bytes) => (await loadInk()).check(bytes),
    about: async (bytes) => (await loadInk()).about(bytes),
    authoring: async () => (await import('./games/ink/studio/index.ts')).authoring as Authoring,
    load: loadInk,
  },
  {
    id: 'web',
    extensions: ['.html', '.htm'],
    needsPage: true,
    recognises: looksLikeWebStory,
    mainFiles: /\.html?$/i,
    gather: async (...given) => (await loadWeb()).gather(...given),
    about: async (bytes) => (await loadWeb()).about(bytes),
    load: loadWeb,
  },
  {
    id: 'mayi',
    usesModel: true,
    hasSetUp: true,
    extensions: ['may-i.json'],
    recognises: looksLikeMayI,
    load: () => import('./games/mayi/index.ts'),
  },
  {
    id: 'freeform',
    usesModel: true,
    showsFailures: true,
    fromIdea: async (...given) => (await import('./games/freeform/index.ts')).scenarioFor(...given),
    extensions: ['.scenario.yaml', '.scenario.yml'],
    // It knows a zip by the names in it, which a world story's files may have too.
    recognises: (bytes) => !isBundle(bytes) && looksLikeScenario(bytes),
    isPartOfGame: isPartOfScenario,
    check: async (bytes) => (await inspectScenario()).check(bytes),
    about: async (bytes) => (await inspectScenario()).about(bytes),
    load: () => import('./games/freeform/index.ts'),
  },
  {
    id: 'world',
    hasMap: true,
    hasParser: true,
    takesNotes: true,
    extensions: ['.yaml', '.yml'],
    recognises: looksLikeWorldStory,
    mainFiles: /\.(ya?ml|json)$/i,
    gather: async (...given) => (await loadWorld()).gather(...given),
    check: async (bytes) => (await loadWorld()).check(bytes),
    about: async (bytes) => (await loadWorld()).about(bytes),
    playtest: () => import('./games/world/playtest/world-playtest.ts'),
    authoring: async () => (await import('./games/world/studio/index.ts')).authoring as Authoring,
    load: loadWorld,
  },
];

export function likelyKindOf(fileName: string): Kind | undefined {
  return KINDS.find(({ extensions }) => extensions.some((ending) => fileName.toLowerCase().endsWith(ending)));
}

export function preloadKindOf(fileName: string): void {
  // If the guess is right, opening the game meets any failure again, and reports it.
  likelyKindOf(fileName)
    ?.load()
    .catch(() => {});
}
