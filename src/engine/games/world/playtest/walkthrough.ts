/** The author's way through the story, with what each step of it achieves. */

import type { Driver } from './driver.ts';
import { type Change, changesBetween, type Fact, factAbout, isPlot, type Subject } from './facts.ts';
import { type Mention, mentionsIn } from './mentions.ts';
import { deedOf, type Position } from './position.ts';

export interface Step {
  index: number;
  /** Says the same wherever it is typed: it has no "it". */
  command: string;
  mentions: Mention[];
  before: Position;
  after: Position;
  /** What it is for. Getting somewhere is not among these, since any way there will do. */
  effects: Change[];
  /** It brings about something for the first time, so one can tell whether it has been done. */
  isLandmark: boolean;
  /** What nothing but this step leaves behind: a rule used up. */
  proofs: Fact[];
}

/** Something that changes by itself in this many of the walkthrough's turns is no step's doing. */
const RESTLESS = 4;
const DEPENDS_ON_THE_LAST = /\b(it|them|him|her|back|return)\b/i;

export class Walkthrough {
  readonly steps: readonly Step[];
  readonly restless: ReadonlySet<Subject>;
  readonly #changers = new Map<Subject, Step[]>();

  constructor(steps: readonly Step[], restless: ReadonlySet<Subject>) {
    this.steps = steps;
    this.restless = restless;
    for (const step of steps) {
      for (const { subject } of changesBetween(step.before.facts, step.after.facts)) {
        const changers = this.#changers.get(subject) ?? [];
        changers.push(step);
        this.#changers.set(subject, changers);
      }
    }
  }

  /** The latest step before `step` that changed a subject. */
  lastToChange(subject: Subject, step: Step): Step | undefined {
    return this.#changers.get(subject)?.findLast(({ index }) => index < step.index);
  }

  /** Whether the walkthrough gives the subject this value at `step` or later. */
  leadsTo({ subject, to }: Change, step: Step): boolean {
    const later = this.#changers.get(subject)?.filter(({ index }) => index >= step.index) ?? [];
    return later.some(({ after }) => factAbout(after.facts, subject) === to);
  }

  /** Gives, for any step, its effects that are still to be brought about at a position. */
  lackingAt({ facts }: Position): (step: Step) => Change[] {
    const now = new Map(facts.map((fact) => [fact.subject, fact]));
    const known = new Map<Step, Change[]>();
    // An effect that a later step undoes has served its turn once the landmarks up to that step have been passed.
    const hasServed = (subject: Subject, step: Step): boolean => {
      const undoer = this.#changers.get(subject)?.find(({ index }) => index > step.index);
      if (!undoer) return false;
      const landmark = this.steps.slice(step.index + 1, undoer.index + 1).findLast(({ isLandmark }) => isLandmark);
      if (landmark) return landmark.proofs.some((fact) => now.has(fact.subject)) || !lacking(landmark).some(isPlot);
      return now.get(subject) === factAbout(undoer.after.facts, subject) || hasServed(subject, undoer);
    };
    const lacking = (step: Step): Change[] => {
      const found =
        known.get(step) ??
        step.effects.filter(({ subject, to }) => now.get(subject) !== to && !hasServed(subject, step));
      known.set(step, found);
      return found;
    };
    return lacking;
  }
}

/** `trail` is each position that the walkthrough leads to. */
export async function studyWalkthrough(driver: Driver, trail: readonly Position[]): Promise<Walkthrough> {
  const stirrings = new Map<Subject, number>();
  for (const { parent } of trail) {
    const idle = parent && (await driver.wait(parent));
    for (const { subject } of idle ? deedOf(idle, undefined).changes : [])
      stirrings.set(subject, (stirrings.get(subject) ?? 0) + 1);
  }
  const restless = new Set([...stirrings].flatMap(([subject, times]) => (times >= RESTLESS ? subject : [])));

  const steps: Step[] = [];
  const met = new Set<Fact>(trail[0]?.parent?.facts);
  for (const [index, after] of trail.entries()) {
    const before = after.parent ?? after;
    const idle = await driver.wait(before);
    const effects = (
      idle?.key === after.key
        ? deedOf(after, undefined).changes.filter(({ subject }) => !restless.has(subject))
        : deedOf(after, idle).changes
    ).filter(({ subject }) => subject.weight !== 'passing');
    const isLandmark = effects.some((change) => isPlot(change) && change.to && !met.has(change.to));
    const proofs = effects.flatMap(({ subject, to }) => (subject.field === 'used' && to ? to : []));
    for (const fact of after.facts) met.add(fact);
    const command = await plainCommand(driver, before, after);
    const mentions = before.choices ? [] : mentionsIn(await driver.worldAt(before), command);
    steps.push({ index, command, mentions, before, after, effects, isLandmark, proofs });
  }
  return new Walkthrough(steps, restless);
}

async function plainCommand(driver: Driver, before: Position, after: Position): Promise<string> {
  if (before.choices || !DEPENDS_ON_THE_LAST.test(after.command)) return after.command;
  for (const { command } of (await driver.offersAt(before)).offers)
    if ((await driver.play(before, command))?.key === after.key) return command;
  return after.command;
}
