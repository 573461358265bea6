import type { Syntax, TokenStyle, YamlPlace } from '../../../../studio/editing/protocol.ts';
import { allShapes, type Role, type Shape } from './shapes.ts';

export const SOURCE_FILE = /\.(ya?ml|json)$/i;

const STYLES: Partial<Record<Role, TokenStyle | undefined>> = {
  ...{ prose: undefined, grammar: undefined, voice: undefined },
  ...{ expression: 'code', command: 'code', 'source file': 'literal', 'picture file': 'literal' },
};

export function worldSyntax(): Syntax {
  const shapes = allShapes();
  const styleOf = (role: Role | undefined): TokenStyle | undefined =>
    role && (role in STYLES ? STYLES[role] : 'reference');
  const placeOf = ({ keys, others, key, value, declares, words, isNumber, name }: Shape): YamlPlace => ({
    keys: Object.fromEntries([...keys].map(([key, shape]) => [key, shapes.indexOf(shape)])),
    others: others && shapes.indexOf(others),
    otherKeys: declares ? 'name' : key === 'direction' ? 'key' : styleOf(key),
    value: words.length > 0 || isNumber || /\.(variables|values)\.\*$/.test(name) ? 'literal' : styleOf(value),
  });
  return {
    files: SOURCE_FILE.source,
    yaml: shapes.map(placeOf),
    patterns: [
      { pattern: String.raw`\\[{}*\\]`, style: 'mark' },
      // A brace may be folded over a line's end.
      { pattern: String.raw`\{[^{}]*(?:\}|$)|^[^{}]*\}`, style: 'code' },
      { pattern: String.raw`\*\*[^*{}]+\*\*`, style: 'strong' },
      { pattern: String.raw`\*[^*{}]+\*`, style: 'emphasis' },
    ],
    comment: '#',
    marks: [
      { name: 'Colon', text: ': ' },
      { name: 'Braces', text: '{', closer: '}' },
      { name: 'Brackets', text: '[', closer: ']' },
      { name: 'Straight quotes', text: '"', closer: '"' },
      { name: 'Dash', text: '- ' },
      { name: 'Underscore', text: '_' },
    ],
  };
}
