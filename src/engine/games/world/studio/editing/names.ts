/** Every name that a story gives, read from its text as it stands. */

import { type Branch, type Span, sketchOf, unquoted } from '../../../../studio/editing/yaml-sketch.ts';
import type { Source, Spot } from '../../../../studio/protocol.ts';
import { allShapes, type Shape, type Sort, shapeUnder } from './shapes.ts';
import { SOURCE_FILE } from './syntax.ts';

export interface Name {
  sort: Sort;
  id: string;
  spot: Spot;
  /** How many rooms and things it is written inside. */
  depth: number;
  /** The name that it is written inside, at the top of the file. */
  within: Sort | undefined;
  /** The start of its description or first value. */
  about: string | undefined;
}

/** A place where the story names another of its files. */
export interface FileMention extends Span {
  file: string;
  name: string;
  shape: Shape;
  branch: Branch;
}

export interface Survey {
  names: Name[];
  /** The first words of its own verbs' grammar. */
  verbWords: string[];
  mentions: FileMention[];
}

const LONGEST_ABOUT = 140;

/** Only the file that is being typed in changes from one question to the next. */
let surveyed = new Map<string, { text: string; survey: Survey }>();

/** The main file first. `sketched` stands in for one file. */
export function surveyOf(source: Source, sketched?: { file: string; text: string; top: Branch }): Survey {
  const paths = new Set([
    source.main,
    ...Object.keys(source.files)
      .filter((path) => SOURCE_FILE.test(path))
      .sort(),
  ]);
  const earlier = surveyed;
  surveyed = new Map();
  for (const path of paths) {
    const text = path === sketched?.file ? sketched.text : source.files[path];
    if (typeof text !== 'string') continue;
    const known = earlier.get(path);
    const sketch = (): Branch => (path === sketched?.file ? sketched.top : sketchOf(text));
    surveyed.set(path, known?.text === text ? known : { text, survey: surveyFile(path, text, sketch()) });
  }
  const all = [...surveyed.values()].map(({ survey }) => survey);
  return {
    names: all.flatMap(({ names }) => names),
    verbWords: all.flatMap(({ verbWords }) => verbWords),
    mentions: all.flatMap(({ mentions }) => mentions),
  };
}

function surveyFile(file: string, text: string, top: Branch): Survey {
  const survey: Survey = { names: [], verbWords: [], mentions: [] };
  const read = ({ from, to }: Span): string => unquoted(text.slice(from, Math.min(to, from + 4 * LONGEST_ABOUT)));
  const aboutOf = ({ scraps, branches }: Branch): string | undefined => {
    const [scrap] = branches.find(({ key }) => key?.name === 'description')?.scraps ?? scraps;
    const words =
      scrap &&
      read(scrap)
        .replace(/^[>|][+-]?/, '')
        .replace(/\s+/g, ' ')
        .trim();
    return words && words.length > LONGEST_ABOUT ? `${words.slice(0, LONGEST_ABOUT)}…` : words;
  };
  const visit = (branch: Branch, shape: Shape, holder: Name | undefined): void => {
    const declare = (sort: Sort, id: string, { line, column }: Branch, about?: string): Name => {
      const within = holder?.within ?? holder?.sort;
      const name = { sort, id, spot: { file, line, column }, depth: holder ? holder.depth + 1 : 0, within, about };
      survey.names.push(name);
      return name;
    };
    for (const scrap of branch.scraps) {
      if (shape.declares === 'trait') declare('trait', read(scrap), branch);
      if (shape.value === 'grammar') survey.verbWords.push(...(read(scrap).split(' ', 1)[0]?.split('/') ?? []));
      if (shape.value?.endsWith(' file')) survey.mentions.push({ ...scrap, file, name: read(scrap), shape, branch });
    }
    for (const inner of branch.branches) {
      const key = inner.key?.name;
      const next = shapeUnder(shape, key);
      const { declares } = shape;
      if (!next) continue;
      if (key === undefined || key === '<<' || !declares) visit(inner, next, holder);
      else if (declares !== 'scenery') visit(inner, next, declare(declares, key, inner, aboutOf(inner)));
      else {
        const first = key.split(',', 1).join().trim().replace(/\s+/g, '_');
        declare(declares, `${holder?.id ?? 'player'}/${first}`, inner, aboutOf(inner));
      }
    }
  };
  visit(top, allShapes()[0] as Shape, undefined);
  return survey;
}
