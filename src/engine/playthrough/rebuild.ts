/** Brings a game to a position whose stored state it cannot use, by replaying the branch that led there. */
import { type Game, OutdatedState } from '../game.ts';
import { Problem } from '../problem.ts';
import { Damaged } from '../storage/seal.ts';
import type { Listener } from './exchange.ts';
import { type LoadedPosition, standingIn } from './position.ts';
import type { Head, Moment } from './records.ts';
import { replay } from './replay.ts';
import type { Timeline } from './timeline.ts';

/** States are kept this often on the way, and this many at most, so that undo does not play from the start again. */
const LANDMARK_INTERVAL = 16;
const MOST_LANDMARKS = 64;

const FOR_INTERPRETER = 'This playthrough was stored by another version of the interpreter';
const FOR_RESOURCES = 'The story’s pictures and sounds have changed since this playthrough was stored';
const WITHOUT_RESOURCES =
  'The story takes another course with its pictures and sounds, so this playthrough goes on without them. A new one will have them.';

/** Both are turns, and both are absent if the story played just as it did before. */
interface Verdict {
  differsAt?: number;
  /** The story would not take the next move, so the rebuild went no further. */
  stoppedAt?: number;
}

export class Rebuilder {
  readonly #game: Game;
  readonly #timeline: Timeline;
  readonly #landmarks = new Map<number, { state: Uint8Array; verdict: Verdict }>();
  #lastRemark?: string;

  constructor(game: Game, timeline: Timeline) {
    this.#game = game;
    this.#timeline = timeline;
  }

  /** Gives what the player should know, unless they have just been told. */
  async rebuild(position: LoadedPosition, listener?: Listener, why?: OutdatedState): Promise<string | undefined> {
    const [last, remark] = [this.#lastRemark, await this.#remarkOnRebuilding(position, listener, why)];
    this.#lastRemark = remark;
    return remark === last ? undefined : remark;
  }

  async #remarkOnRebuilding(position: LoadedPosition, listener?: Listener, why?: OutdatedState): Promise<string> {
    const cause = why?.forResources ? FOR_RESOURCES : FOR_INTERPRETER;
    const game = this.#game;
    if (!game.setResourcesAside) return remarkOn(cause, await this.#verdictOn(position, listener));
    const verdict = await this.#replayTo(position, listener).catch(() => undefined);
    if (verdict && this.#hasArrived(verdict, position)) return remarkOn(cause, verdict);

    // A story may take another course when it has pictures or sounds, and the moves would then lose the player's place.
    game.setResourcesAside();
    this.#landmarks.clear();
    try {
      await game.restore(position.state);
      return WITHOUT_RESOURCES;
    } catch (error) {
      if (!(error instanceof OutdatedState)) throw error;
      return `${remarkOn(cause, await this.#verdictOn(position, listener))} ${WITHOUT_RESOURCES}`;
    }
  }

  /** Other words on the way do no harm if every move was taken, and they led to the same room and score. */
  #hasArrived({ differsAt, stoppedAt }: Verdict, { moment }: LoadedPosition): boolean {
    const { place, score } = standingIn(this.#game.view());
    const isThere = place?.name === moment.place?.name && score === moment.score;
    return differsAt === undefined || (stoppedAt === undefined && isThere);
  }

  #verdictOn(position: LoadedPosition, listener?: Listener): Promise<Verdict> {
    return this.#replayTo(position, listener).catch((error: unknown) => {
      const why = error instanceof Damaged ? 'some of its moves are damaged' : 'the story does not start on it';
      throw new Problem(
        `This playthrough cannot be played on this version’s interpreter: ${why}. It is left as it is.`,
      );
    });
  }

  async #replayTo({ moment: end, head }: LoadedPosition, listener?: Listener): Promise<Verdict> {
    const branch = await this.#timeline.branchTo(end, ({ id }) => this.#landmarks.has(id));
    const landmark = this.#landmarks.get(branch[0]?.id ?? -1);
    if (landmark) await this.#game.restore(landmark.state);
    const moments: (Head & Partial<Moment>)[] = [...branch.slice(landmark ? 1 : 0), ...(head ? [head] : [])];
    const verdict = { ...landmark?.verdict };
    let state = landmark?.state;
    let done = 0;
    for await (const { moment, step, tookTurn, difference } of replay(moments, this.#game)) {
      const { id, turn = end.turn + 1 } = moment;
      if (!landmark) listener?.rebuilding?.(done++, moments.length);
      if (difference) verdict.differsAt ??= turn;
      if (id !== undefined && state && !tookTurn) {
        await this.#game.restore(state);
        return { differsAt: verdict.differsAt ?? turn, stoppedAt: turn - 1 };
      }
      state = step.state;
      if (id !== undefined && (turn % LANDMARK_INTERVAL === 0 || id === end.id)) this.#mark(id, state, verdict);
    }
    return verdict;
  }

  #mark(id: number, state: Uint8Array, verdict: Verdict): void {
    this.#landmarks.set(id, { state, verdict: { ...verdict } });
    const [oldest] = this.#landmarks.keys();
    if (oldest !== undefined && this.#landmarks.size > MOST_LANDMARKS) this.#landmarks.delete(oldest);
  }
}

function remarkOn(cause: string, { differsAt, stoppedAt }: Verdict): string {
  const rebuilt = `${cause}, so its moves were played again.`;
  if (differsAt === undefined) return `${rebuilt} Every reply was the same.`;
  const stands =
    stoppedAt === undefined
      ? 'so things may not stand as the transcript says: look around before you go on'
      : `and it would take no move after turn ${stoppedAt}, which is where it stands`;
  return `${rebuilt} The story’s text differs from turn ${differsAt}, ${stands}. What was stored is kept unchanged.`;
}
