import { lineFor } from '../../../choices.ts';
import type { DiscoveryRequest } from '../../../game.ts';
import type { ActionTask, Batch, Withheld } from '../../../offers/task.ts';
import { alike } from '../language/english.ts';
import { currentHint } from '../meta/commands.ts';
import type { Entity } from '../model/entity.ts';
import { sceneIn } from '../model/scene.ts';
import { visibleThings } from '../model/scope.ts';
import type { WorldView } from '../model/world.ts';
import { type Dialogue, hear } from '../parser/dialogue.ts';
import { anticipated, type Candidate, evident, exits } from './candidates.ts';
import { commandOf, type Finding, tasksOf, typedName } from './tasks.ts';
import { Trials } from './trial.ts';

const TRIALS_A_BATCH = 100;

/** These are worth a tap although they change nothing. */
const ALWAYS = ['look', 'inventory', 'wait', 'examine', 'read', 'talk', 'ask', 'go', 'yes', 'no'];

export function* discover(
  world: WorldView,
  dialogue: Dialogue,
  { level, explain }: DiscoveryRequest,
): Generator<Batch> {
  if (level === 'off') return;
  world.effort.renew();
  if (world.ending) {
    yield { stage: 'ending', tasks: ['undo', 'restart', 'restore', 'quit'].map((word) => answer(word)) };
    return;
  }
  if (world.choices.length > 0) {
    const labels = world.choices.map(({ label }) => label);
    // In a template, braces would be a slot.
    const lines = labels.map((label, index) => (/[{}]/.test(label) ? String(index + 1) : lineFor(index, labels)));
    yield { stage: 'choices', tasks: lines.map((line, index) => answer(line, labels[index])) };
    return;
  }
  const present = visibleThings(world).filter((thing) => thing !== world.player);
  const shown = present.filter((thing) => world.is(thing, 'seen'));
  const hints = currentHint(sceneIn(world)) < 0 ? [] : [{ action: { id: 'hint', template: 'hint' } }];
  yield { stage: 'answers and hints', tasks: [...answers(world, dialogue, shown), ...hints] };

  if (level === 'basic') {
    const unseen = explain ? present.filter((thing) => !world.is(thing, 'seen')) : [];
    const withheld = unseen.map((thing) => ({
      command: `examine ${world.nameOf(thing)}`,
      reason: 'the story has not mentioned it yet',
    }));
    yield { stage: 'exits', tasks: tasksOf(exits(world)) };
    yield { stage: 'what evidently fits', tasks: tasksOf(distinct(evident(world, shown))), withheld };
    return;
  }
  const trials = new Trials(world);
  const candidates = distinct([...exits(world), ...evident(world, present), ...anticipated(world, present)]);
  for (let start = 0; start < candidates.length; start += TRIALS_A_BATCH) {
    const findings: Finding[] = [];
    const withheld: Withheld[] = [];
    for (const candidate of candidates.slice(start, start + TRIALS_A_BATCH)) {
      const { matters, fatal } = trials.resultOf(candidate);
      if (matters || ALWAYS.includes(candidate.action.id)) findings.push({ ...candidate, fatal });
      else if (explain) withheld.push({ command: commandOf(candidate), reason: 'it changes nothing' });
    }
    yield { stage: 'what changes the game', tasks: tasksOf(findings), withheld };
  }
}

function distinct(candidates: Iterable<Candidate>): Candidate[] {
  return [...new Map(Array.from(candidates, (candidate) => [commandOf(candidate), candidate])).values()];
}

function answer(words: string, label: string = words): ActionTask {
  return { action: { id: 'answer', template: words, label, group: 'answer' } };
}

/** Replies to the parser's own "which?" or "what?". The exits answer "which way?". */
function answers(world: WorldView, dialogue: Dialogue, shown: readonly Entity[]): ActionTask[] {
  const { question } = dialogue;
  if (!question || question.blank === 'direction') return [];
  const suits = (thing: Entity): boolean => {
    const heard = hear(world, typedName(world, thing), dialogue);
    if (heard.type !== 'command') return heard.dialogue.question !== null;
    const { verb, roles } = heard.command;
    const slot = question.blank === 'second' || question.blank === 'third' ? question.blank : 'noun';
    return question.blank === 'text' || (verb[slot]?.fits?.(roles[slot], sceneIn(world, roles)) ?? true);
  };
  const options = question.options.flatMap((id) => world.story.entities.get(id) ?? []);
  const things =
    options.length > 0
      ? options
      : alike(world, shown)
          .map(([thing]) => thing)
          .filter(suits);
  return things.map((thing) => answer(typedName(world, thing), world.nameOf(thing)));
}
