/** What can be written at each place in a story: the schema, with what its keys and values mean. */
import { storyJsonSchema } from '../../format/schema.ts';

/** Of the names that a story gives. */
export type Sort =
  | 'room'
  | 'thing'
  | 'scenery'
  | 'kind'
  | 'region'
  | 'trait'
  | 'variable'
  | 'value'
  | 'direction'
  | 'snippet'
  | 'verb'
  | 'routine'
  | 'timer'
  | 'scene'
  | 'achievement'
  | 'picture';

/** What a key of the author's choosing, or a value, stands for. */
export type Role =
  | Extract<Sort, 'room' | 'thing' | 'trait' | 'timer' | 'routine' | 'achievement' | 'direction'>
  | 'place'
  | 'exit'
  | 'command'
  | 'expression'
  | 'target'
  | 'topic'
  | 'message'
  | 'grammar'
  | 'prose'
  | 'voice'
  | 'source file'
  | 'picture file';

export interface Shape {
  /** The schema's id for what holds it, and then the keys that lead to it: `exit.to`, `story.timers.*.do`. */
  name: string;
  about?: string | undefined;
  keys: Map<string, Shape>;
  others?: Shape;
  /** Its keys are those of the items in its list. */
  isList: boolean;
  /** It can be a single value. */
  isScalar: boolean;
  isNumber: boolean;
  /** The only values that it can have. */
  words: string[];
  value?: Role | undefined;
  key?: Role | undefined;
  declares?: Sort | undefined;
}

interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: string[];
  anyOf?: Schema[];
  allOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  definitions?: Record<string, Schema>;
}

const VALUES: [RegExp, Role][] = [
  [/^room\.exits\./, 'exit'],
  [/\.(if|from|until|follows|fits|dead_ends)$|^step\.set\.\*$/, 'expression'],
  [/^exit\.to$|\.route\.rooms$|^region\.rooms$/, 'room'],
  [/^exit\.door$|\.key$|^step\.(remove|become)$|^story\.player$/, 'thing'],
  [/^thing\.in$|^story\.start$|^step\.move\.\*$|^value\.thing$/, 'place'],
  [/\.is$|^step\.make\.\*$/, 'trait'],
  [/^step\.(start|stop)$/, 'timer'],
  [/^step\.run$/, 'routine'],
  [/^step\.award$/, 'achievement'],
  [/^step\.try$|\.invites$/, 'command'],
  [/\.grammar$/, 'grammar'],
  [/^story\.voice$/, 'voice'],
  [/^story\.include$/, 'source file'],
  [/^picture\.file$/, 'picture file'],
  [/\.(say|refuse|win|lose|end|clues)$|^(thing|room|story\.player)\.name$/, 'prose'],
];

const KEYS: [RegExp, Role][] = [
  [/^room\.exits$/, 'direction'],
  [/\.(before|instead|orders)$|(?<!timers\.\*)\.after$/, 'command'],
  [/^step\.set$/, 'target'],
  [/^step\.move$/, 'thing'],
  [/^step\.make$/, 'place'],
  [/\.topics$/, 'topic'],
  [/^step\.choose$/, 'prose'],
  [/^story\.messages$/, 'message'],
];

const DECLARED: [RegExp, Sort][] = [
  [/\.things$/, 'thing'],
  [/\.scenery$/, 'scenery'],
  [/\.values$/, 'value'],
  ...(
    [
      ...['room', 'kind', 'region', 'trait', 'variable', 'direction', 'snippet'],
      ...['verb', 'routine', 'timer', 'scene', 'achievement', 'picture'],
    ] as Sort[]
  ).map((sort): [RegExp, Sort] => [new RegExp(`^story\\.${sort}s$`), sort]),
];

let shapes: Shape[] | undefined;

/** The story's own is the first. */
export function allShapes(): Shape[] {
  shapes ??= shapesIn(storyJsonSchema());
  return shapes;
}

export function shapeUnder(shape: Shape | undefined, key: string | undefined): Shape | undefined {
  return key === undefined || key === '<<' ? shape : (shape?.keys.get(key) ?? shape?.others);
}

function shapesIn(story: Schema): Shape[] {
  const made = new Map<string, Shape>();
  const formsOf = (schema: Schema, owner: string, isItem: boolean): [Schema, string, boolean][] => {
    const id = schema.$ref?.split('/').at(-1);
    const inner = id ? [story.definitions?.[id] ?? {}] : (schema.anyOf ?? schema.allOf ?? []);
    return [
      [schema, owner, isItem],
      ...inner.flatMap((each) => formsOf(each, id ?? owner, isItem)),
      ...(schema.items ? formsOf(schema.items, owner, true) : []),
    ];
  };
  const shapeOf = (schema: Schema, name: string): Shape => {
    const known = made.get(name);
    if (known) return known;
    const forms = formsOf(schema, name, false);
    const types = forms.flatMap(([{ type = [] }, , isItem]) => (isItem ? [] : type));
    const meaning = <T>(table: [RegExp, T][]): T | undefined => table.find(([pattern]) => pattern.test(name))?.[1];
    const isProse = forms.some(([, owner]) => owner === 'prose' || owner === 'response');
    const shape: Shape = {
      name,
      about: forms.find(([{ description }]) => description)?.[0].description,
      keys: new Map(),
      isList: types.includes('array') && !types.includes('object'),
      isScalar: types.some((type) => type !== 'array' && type !== 'object'),
      isNumber: types.join() === 'integer',
      words: types.join() === 'boolean' ? ['true', 'false'] : (schema.enum ?? []),
      value: meaning(VALUES) ?? (isProse ? 'prose' : undefined),
      key: meaning(KEYS),
      declares: meaning(DECLARED),
    };
    made.set(name, shape);
    for (const [{ properties = {}, additionalProperties: others }, owner] of forms) {
      for (const [key, inner] of Object.entries(properties)) shape.keys.set(key, shapeOf(inner, `${owner}.${key}`));
      if (others) shape.others = shapeOf(others, `${owner}.*`);
    }
    return shape;
  };
  shapeOf(story, 'story');
  return [...made.values()];
}
