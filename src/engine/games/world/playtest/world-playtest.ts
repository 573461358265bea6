import type {
  Finding,
  FindingType,
  Playtest,
  PlaytestProgress,
  PlaytestReport,
  PlaytestRequest,
  PlaytestWatcher,
} from '../../../playtest/protocol.ts';
import { Problem } from '../../../problem.ts';
import { count } from '../../../text.ts';
import { loadStory } from '../format/load.ts';
import { describeMistake } from '../format/mistakes.ts';
import type { Story } from '../model/story.ts';
import { Agenda } from './agenda.ts';
import { Budget, Stopped } from './budget.ts';
import { Chance } from './chance.ts';
import { Chores } from './chores.ts';
import { Reach } from './coverage.ts';
import { DeadEnds } from './dead-ends.ts';
import { Driver } from './driver.ts';
import { Errors } from './errors.ts';
import { Facts } from './facts.ts';
import { Handovers } from './handovers.ts';
import { horizonsOf } from './horizons.ts';
import { Places } from './places.ts';
import { commandsTo, type Position, trailTo } from './position.ts';
import { Repertoire } from './repertoire.ts';
import { Routes } from './routes.ts';
import { resolveScript, type Script } from './script.ts';
import { Strays } from './strays.ts';
import { UnknownNouns } from './unknown-nouns.ts';
import { studyWalkthrough } from './walkthrough.ts';
import { Wins } from './wins.ts';

const ORDER: readonly FindingType[] = ['stuck', 'error', 'unknown-noun', 'unreached'];
const PROGRESS_SECONDS = 0.25;

export const playtest: Playtest = async (bytes, request, watcher = {}) => {
  const budget = new Budget(request, watcher.signal);
  const { story, mistakes, source } = loadStory(bytes);
  if (story) return new Run(story, new Places(source), budget, request, watcher).report();
  const errors = mistakes.filter(({ severity }) => severity === 'error').map(describeMistake);
  throw new Problem(`This story has mistakes to mend first. ${errors[0] ?? ''}`, errors);
};

class Run {
  readonly #story: Story;
  readonly #places: Places;
  readonly #budget: Budget;
  readonly #request: PlaytestRequest;
  readonly #watcher: PlaytestWatcher;
  readonly #facts: Facts;
  readonly #reach: Reach;
  readonly #agenda: Agenda;
  readonly #findings: Finding[] = [];
  #seed: number;
  #driver: Driver | undefined;
  #errors: Errors | undefined;
  #deadEnds: DeadEnds | undefined;

  constructor(story: Story, places: Places, budget: Budget, request: PlaytestRequest, watcher: PlaytestWatcher) {
    this.#story = story;
    this.#places = places;
    this.#budget = budget;
    this.#agenda = new Agenda(budget);
    this.#request = request;
    this.#watcher = watcher;
    this.#seed = request.seed;
    this.#facts = new Facts(horizonsOf(places.texts()));
    this.#reach = new Reach(story);
    let told = -Infinity;
    budget.onBreath = (): void => {
      if (budget.seconds - told < PROGRESS_SECONDS) return;
      told = budget.seconds;
      watcher.progress?.(this.#progress());
    };
  }

  async report(): Promise<PlaytestReport> {
    let stopped: PlaytestReport['stopped'] = 'finished';
    try {
      await this.#explore();
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      stopped = error.reason;
    }
    this.#errors?.flush();
    if (this.#deadEnds) for (const finding of this.#reach.findings(this.#places)) this.#found(finding);
    const findings = this.#findings.toSorted(
      (one, other) =>
        ORDER.indexOf(one.type) - ORDER.indexOf(other.type) ||
        (one.file ?? '').localeCompare(other.file ?? '', 'en') ||
        (one.line ?? 0) - (other.line ?? 0),
    );
    return { findings, seed: this.#seed, stopped, untried: this.#untried(stopped), ...this.#progress() };
  }

  readonly #found = (finding: Finding): void => {
    this.#findings.push(finding);
    this.#watcher.found?.(finding);
  };

  async #explore(): Promise<void> {
    const [agenda, places] = [this.#agenda, this.#places];
    const rehearsal = await this.#rehearse();
    if (!rehearsal) return;
    const driver = new Driver(this.#story, this.#seed, this.#facts, this.#budget);
    const [routes, handovers] = [new Routes(driver), new Handovers()];
    this.#driver = driver;
    this.#errors = new Errors(driver, agenda, places, this.#found);
    const nouns = new UnknownNouns(driver, agenda, places, this.#found);
    driver.onlookers.push(this.#reach, routes, handovers, this.#errors, nouns);
    const opening = await driver.start();
    const end = await playAll(driver, opening, rehearsal.commands);
    for (const commands of rehearsal.failing) await playAll(driver, opening, commands);
    if (!isSuccess(end)) return this.#found(failureOf(end, rehearsal));

    for (const command of metaCommandsOf(this.#story)) await driver.play(opening, command);
    const walkthrough = await studyWalkthrough(driver, trailTo(end));
    const [chores, repertoire] = [new Chores(driver, routes, handovers), new Repertoire(driver, routes)];
    const kit = { driver, walkthrough, chores, repertoire, wins: new Wins(end) };
    this.#deadEnds = new DeadEnds(kit, places, this.#found);
    new Strays(kit, agenda, this.#deadEnds, new Chance(this.#request.seed)).plan();
    await agenda.run();
  }

  /** Settles the seed, and what the walkthrough comes to with it. Gives nothing if the story's opening fails. */
  async #rehearse(): Promise<Script | undefined> {
    const { seed, walkthroughSeed = seed, walkthrough } = this.#request;
    let script: Script | undefined;
    for (const each of new Set([seed, walkthroughSeed])) {
      const driver = new Driver(this.#story, each, this.#facts, this.#budget);
      this.#seed = each;
      try {
        script = await resolveScript(driver, await driver.start(), walkthrough);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        this.#found({ type: 'error', message: `The story’s opening fails: ${error.message}`, commands: [] });
        return undefined;
      }
      if (isSuccess(script.end)) break;
    }
    return script;
  }

  #progress(): PlaytestProgress {
    const { seconds, moves } = this.#budget;
    const { done: tried, waiting } = this.#agenda;
    return { seconds: Math.round(seconds * 10) / 10, moves, tried, waiting, coverage: this.#reach.coverage() };
  }

  #untried(stopped: PlaytestReport['stopped']): string[] {
    if (!this.#deadEnds) {
      const why =
        stopped === 'finished' ? 'the walkthrough must work first' : 'it stopped while playing the walkthrough';
      return [`Nothing else was tried: ${why}.`];
    }
    const { suspect } = this.#deadEnds;
    const unlisted = [...(this.#driver?.unlisted ?? [])];
    return [
      ...(suspect ? [`The search for a win after “${suspect.command}” was cut short, so nothing is said of it.`] : []),
      ...this.#agenda.untried(),
      ...(unlisted.length > 0 ? [`The commands on offer could not all be listed in: ${unlisted.join(', ')}.`] : []),
    ];
  }
}

async function playAll(driver: Driver, from: Position, commands: readonly string[]): Promise<Position> {
  let position = from;
  for (const command of commands) position = (await driver.play(position, command)) ?? position;
  return position;
}

function isSuccess({ ending }: Position): boolean {
  return ending === 'win' || ending === 'end';
}

function failureOf(end: Position, { refused }: Script): Finding {
  const what = end.ending
    ? `The walkthrough loses the story at “${end.command}”.`
    : `The walkthrough does not win or end the story, which is still going after ${count(end.depth, 'turn')}.`;
  const why = refused.length > 0 ? ` The first line that was refused is “${refused[0]}”.` : '';
  return { type: 'error', message: `${what}${why} A playtest starts from one that wins.`, commands: commandsTo(end) };
}

/** ABOUT and the author's own, which are never offered. */
function metaCommandsOf({ grammar, excerpts }: Story): string[] {
  const ids = new Set(['about', ...excerpts.flatMap(({ path }) => (path[2] === 'meta' ? String(path[1]) : []))]);
  return [...grammar.firstWords]
    .flatMap((word) => grammar.linesStarting(word))
    .filter(({ verb }) => ids.has(verb.id))
    .map(({ elements }) =>
      elements.flatMap((element) => ('words' in element ? element.words.slice(0, 1) : [])).join(' '),
    );
}
