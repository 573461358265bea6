/** The part of CEL that a story may use. The rest (regular expressions, `cel.bind`, `map`) can take unbounded time. */
import type { ASTNode } from '@marcbachmann/cel-js';
import { nearestSpelling } from '../../../spelling.ts';
import { WritingMistake } from './writing-mistake.ts';

const LOOPS = ['all', 'exists', 'exists_one', 'filter'];
const SEARCHES = ['contains', 'startsWith', 'endsWith'];
const METHODS = [...LOOPS, ...SEARCHES, 'holds', 'size', 'lowerAscii', 'upperAscii', 'trim'];
const FUNCTIONS = ['size', 'string', 'int', 'thing', 'random', 'running', 'left', 'during', 'over', 'since', 'earned'];
const DEEPEST_LOOP = 2;

export interface Survey {
  /** An upper bound on the nodes evaluated, apart from loops over the world's own lists. */
  cost: number;
  calls: { name: string; literal: unknown }[];
  names: string[];
  /** Where in the source `text` is compared with something. */
  comparisons: number[];
}

export function survey(ast: ASTNode): Survey {
  const found: Survey = { cost: 0, calls: [], names: [], comparisons: [] };
  let nodes = 0;
  let deepest = 0;
  const visit = (node: ASTNode, loops: number): void => {
    nodes++;
    deepest = Math.max(deepest, loops);
    if (node.op === 'value') return;
    const text = comparedIn(node).find(({ op, args }) => op === 'id' && args === 'text');
    if (text) found.comparisons.push(text.start);
    if (node.op === 'id') found.names.push(node.args);
    else if (node.op === 'rcall') {
      const [name, receiver, parameters] = node.args;
      allow(name, METHODS);
      visit(receiver, loops);
      for (const parameter of parameters) visit(parameter, loops + Number(LOOPS.includes(name)));
    } else {
      if (node.op === 'call') {
        const [name, [first]] = node.args;
        allow(name, FUNCTIONS);
        found.calls.push({ name, literal: first?.op === 'value' ? first.args : undefined });
      }
      for (const child of [node.args].flat(3)) if (typeof child === 'object') visit(child, loops);
    }
  };
  visit(ast, 0);
  if (deepest > DEEPEST_LOOP) {
    throw new WritingMistake(`Loops such as exists() may be nested only ${DEEPEST_LOOP} deep.`);
  }
  return { ...found, cost: nodes ** (deepest + 1) };
}

function comparedIn(node: ASTNode): readonly ASTNode[] {
  if (node.op === '==' || node.op === '!=') return node.args;
  if (node.op === 'in') return node.args.slice(0, 1);
  return node.op === 'rcall' && SEARCHES.includes(node.args[0]) ? [node.args[1]] : [];
}

function allow(name: string, allowed: readonly string[]): void {
  if (allowed.includes(name)) return;
  const guess = nearestSpelling(name, allowed);
  const advice = guess ? `Did you mean “${guess}”?` : `These are: ${allowed.join(', ')}.`;
  throw new WritingMistake(`“${name}” is not available in a story. ${advice}`, name);
}
