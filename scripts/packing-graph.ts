/** Decides which of the built files a packed game of each kind needs, by walking the build's graph. */
import type { Needs } from '../src/publishing/manifest.ts';

/** A built file. Other built files are named by their paths in the site, and sources by theirs in the repository. */
export interface Built {
  /** All that went into it. */
  sources: string[];
  /** Those that something asks for on demand: by a dynamic import, as a worker, or by address. */
  doors: string[];
  /** It cannot run without these. */
  needs: string[];
  /** It may ask for these. */
  mayLoad: string[];
}

export type Graph = ReadonlyMap<string, Built>;

/** What only an author uses. */
const AUTHORING = /^src\/(publishing|(ui|store|engine)\/studio|engine\/games\/[^/]+\/(studio|playtest))\//;
/** A packed game has a title page in its place. */
const LIBRARY_SCREEN = /^src\/ui\/library\/Library\.tsx$/;
/** A packed game comes with none. */
const PAPERS = /^src\/ui\/papers\//;
/** A packed game meets no other device. */
const RELAY = /^src\/(ui|store|engine)\/(relay|remote-table|sync)\//;
const MODEL = /^src\/(engine\/language-model|ui\/model)\//;
const MODEL_IN_BROWSER = /node_modules\/@wllama\//;

/** Named by the page or by a link, which the graph does not show. */
const ALWAYS = ['icons/icon.svg', 'icons/icon-192.png', 'notices.html', 'notices.css'];

/** A kind's code is in folders named as its id. Where kinds share a folder, it is in files that start with the id. */
function codeOfKind(id: string): RegExp {
  return new RegExp(`^src/(ui/${id}/|engine/games/(${id}/|[^/]+/${id}[.-]))`);
}

export function needsOf(
  graph: Graph,
  entry: string,
  { id, usesModel = false }: { id: string; usesModel?: boolean },
  kindIds: readonly string[],
): Needs {
  const otherKinds = kindIds.filter((other) => other !== id).map(codeOfKind);
  const shut = [AUTHORING, LIBRARY_SCREEN, PAPERS, RELAY, ...otherKinds, ...(usesModel ? [] : [MODEL])];
  const all = reach(graph, entry, shut);
  for (const path of all) {
    const source = graph.get(path)?.sources.find((source) => AUTHORING.test(source));
    if (source) throw new Error(`A packed game would carry ${source}, in ${path}. Reach it only by a dynamic import.`);
  }
  const files = reach(graph, entry, [...shut, MODEL_IN_BROWSER]);
  const forModel = all.filter((path) => !files.includes(path));
  return { usesModel, files: [...ALWAYS, ...files], forModel };
}

function reach(graph: Graph, entry: string, shut: readonly RegExp[]): string[] {
  const isOpen = (path: string): boolean => {
    const doors = graph.get(path)?.doors ?? [];
    return doors.length === 0 || doors.some((door) => !shut.some((pattern) => pattern.test(door)));
  };
  const reached = new Set([entry]);
  for (const path of reached) {
    const { needs = [], mayLoad = [] } = graph.get(path) ?? {};
    for (const next of [...needs, ...mayLoad.filter(isOpen)]) reached.add(next);
  }
  return [...reached].sort();
}
