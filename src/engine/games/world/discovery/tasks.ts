/** Candidates, written as the offers pipeline takes them. */
import type { ActionTask, Combination, DescribedTarget } from '../../../offers/task.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import { SLOTS } from '../model/scene.ts';
import type { WorldView } from '../model/world.ts';
import { type Blank, blanksOf } from '../parser/grammar.ts';
import { wordsOf } from '../parser/words.ts';
import type { Candidate } from './candidates.ts';

export interface Finding extends Candidate {
  fatal?: boolean;
}

/** The action's first grammar line with just the slots that are filled: `unlock {noun} with {second}`. */
function templateOf({ action, scene }: Candidate): string {
  const { world, actor, direction, text, number } = scene;
  const isCode = number !== 0 && /^0\d+$/.test(text);
  const words: Partial<Record<Blank, string>> = {
    text: isCode ? '' : text.replace(/[{}]/g, ''),
    number: isCode ? text : String(number),
    direction: direction ?? '',
  };
  const isFilled = (blank: Blank): boolean =>
    blank in words ? words[blank] !== '' : SLOTS.some((slot) => slot === blank && scene[slot] !== NOTHING);
  const line = world.story.grammar.linesOf(action).find(({ elements }) => {
    const blanks = blanksOf(elements);
    return (
      blanks.every(isFilled) && [...SLOTS, 'text' as const].every((blank) => blanks.includes(blank) || !isFilled(blank))
    );
  });
  const parts = (line?.elements ?? []).flatMap((element) => {
    if ('blank' in element) return words[element.blank] ?? `{${element.blank}}`;
    return element.optional && !/^(on|in|into|at)$/.test(element.words[0] ?? '') ? [] : element.words.slice(0, 1);
  });
  return [...(actor === world.player ? [] : [`${world.nameOf(actor)},`]), ...parts].join(' ');
}

export function commandOf(candidate: Candidate): string {
  return SLOTS.reduce(
    (command, slot) => command.replace(`{${slot}}`, () => typedName(candidate.scene.world, candidate.scene[slot])),
    templateOf(candidate),
  );
}

export function tasksOf(findings: Iterable<Finding>): ActionTask[] {
  const tasks = new Map<string, ActionTask>();
  for (const finding of findings) {
    const { action, scene, fatal = false } = finding;
    const template = templateOf(finding);
    const slots = SLOTS.filter((slot) => scene[slot] !== NOTHING);
    const task = tasks.get(template) ?? {
      action: { id: action.id, template, ...placeOf(finding), ...(action.colours && { colours: action.colours }) },
    };
    tasks.set(template, task);
    if (slots.length === 0) {
      task.fatal = fatal;
      continue;
    }
    const combination: Combination = {
      targets: Object.fromEntries(slots.map((slot) => [slot, targetOf(scene.world, scene[slot])])),
      fatal,
    };
    task.own ??= { slots: slots.map((name) => ({ name })), combinations: [] };
    task.own.combinations.push(combination);
  }
  return [...tasks.values()];
}

function placeOf({ action, scene: { direction } }: Candidate): Pick<ActionTask['action'], 'group' | 'direction'> {
  if (action.id === 'go' && direction) return { group: 'exit', direction };
  return action.id === 'yes' || action.id === 'no' ? { group: 'answer' } : {};
}

function targetOf(world: WorldView, thing: Entity): DescribedTarget {
  const held = world.encloses(world.player, thing);
  const { name, vocabulary } = world.naming(thing);
  return { id: thing.id, label: name, typed: typedName(world, thing), nouns: [...vocabulary.nouns], held };
}

/** Punctuation in a name would end the command, or make a list of it. */
export function typedName(world: WorldView, thing: Entity): string {
  const name = world.nameOf(thing);
  return /[.,;!?"“]/.test(name) ? wordsOf(name).join(' ') : name;
}
