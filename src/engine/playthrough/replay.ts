/** Plays recorded moments again, on the same game or on another version of it. Nothing is written, and no model is asked. */
import type { Gesture, Text } from '../display/protocol.ts';
import { explain } from '../explain.ts';
import type { Game, Input } from '../game.ts';
import type { Completion } from '../language-model/model.ts';
import { DEFAULT_CONTEXT_TOKENS } from '../language-model/protocol.ts';
import { Problem } from '../problem.ts';
import { plain, storyIn } from '../text.ts';
import { replyIn } from './asides.ts';
import { Exchange, echoOf } from './exchange.ts';
import { callOf, createHost, type Outside } from './host.ts';
import { type Step, standingIn } from './position.ts';
import type { Moment, Recorded, RecordedAnswer, RecordedInput } from './records.ts';

/** A moment, or a head. One that has an `origin` is an opening, for which the game is started. */
export type Replayable = Pick<Moment, 'inputs' | 'texts' | 'origin'>;

export interface Replayed<Played> {
  moment: Played;
  /** What it came to this time. */
  step: Step;
  tookTurn: boolean;
  /** What the story said then and now, if they are not the same. */
  difference?: { before: string; after: string };
}

interface RecordedStep {
  /** Absent for the opening. */
  input?: RecordedInput;
  answers: RecordedAnswer[];
}

const ANSWER_TYPES: readonly Recorded['type'][] = [
  'clock',
  'sound',
  'narrator',
  'notice',
  'model',
  'file',
  'files',
  'request',
  'failure',
];

/** The game must stand where the first moment was played from. A moment that makes it fail is rolled back. */
export async function* replay<Played extends Replayable>(
  moments: Iterable<Played>,
  game: Game,
): AsyncGenerator<Replayed<Played>> {
  let state: Uint8Array | undefined;
  for (const moment of moments) {
    if (!moment.origin) state ??= game.capture();
    const { texts, inputs, tookTurn } = await playAgain(moment, game).catch(async (error: unknown) => {
      if (!state) throw error;
      await game.restore(state);
      return { texts: [plain('error', explain(error))], inputs: [], tookTurn: false };
    });
    state = game.capture();
    const [before, after] = [storyIn(moment.texts), storyIn(texts)];
    const difference = before === after ? undefined : { before, after };
    yield { moment, step: { texts, inputs, state, ...standingIn(game.view()) }, tookTurn, difference };
  }
}

/** Each step is given the input that it had, and its `next` is ignored: the record says what did come next. */
async function playAgain(moment: Replayable, game: Game): Promise<Omit<Step, 'state'> & { tookTurn: boolean }> {
  const played = { texts: [] as Text[], inputs: [] as Recorded[], tookTurn: false };
  let beforeReply = 0;
  for (const { input, answers } of stepsOf(moment)) {
    const exchange = new Exchange('meta');
    const host = createHost(exchange, recordedOutside(answers, moment));
    if (input) exchange.record(input);
    const echo = input && 'text' in input && !input.chained && echoOf(input.text, game);
    const outcome = await (input ? game.play(inputOf(input), host, exchange.signal) : game.start(host));
    const { texts, inputs } = exchange.endStep();
    if (inputs.some((each) => each.type === 'request' && each.request === 'replace')) {
      played.texts.length = beforeReply;
    } else if (echo && outcome?.type !== 'unclaimed') {
      played.texts.push(echo);
    }
    played.texts.push(...texts.filter(({ role }) => role !== 'private'));
    played.inputs.push(...inputs);
    if (outcome?.type !== 'turn' || input?.type === 'ticks') continue;
    played.tookTurn = true;
    beforeReply = played.texts.findLastIndex(({ role }) => role === 'echo') + 1;
  }
  return played;
}

function* stepsOf({ inputs, origin }: Replayable): Generator<RecordedStep> {
  const steps: RecordedStep[] = origin ? [{ answers: [] }] : [];
  for (const each of inputs) {
    if (isAnswer(each)) steps.at(-1)?.answers.push(each);
    else steps.push({ input: each, answers: [] });
  }
  for (const { input, answers } of steps) {
    // An answer ends a run of ticks, so it belongs to the last of them.
    const tick = { type: 'ticks', count: 1 } as const;
    for (let left = input?.type === 'ticks' ? input.count : 1; left > 1; left--) yield { input: tick, answers: [] };
    yield { input: input?.type === 'ticks' ? tick : input, answers };
  }
}

function isAnswer(recorded: Recorded): recorded is RecordedAnswer {
  return ANSWER_TYPES.includes(recorded.type);
}

function inputOf(input: RecordedInput): Input {
  if (input.type === 'ticks') return { type: 'tick' };
  // Format 1 recorded a gesture as a panel's data.
  const { gesture: type, ...rest } = input.type === 'panel' ? Object(input.data) : { gesture: undefined };
  return type ? { type: 'gesture', gesture: { type, ...rest } as Gesture } : input;
}

function callAnswered(answer: RecordedAnswer): string {
  if (answer.type === 'failure') return answer.call;
  if (answer.type === 'file') return callOf(answer.type, answer.use, answer.name);
  return answer.type === 'files' ? callOf(answer.type, answer.use) : answer.type;
}

/** Another version of a game may ask for what this one did not. It finds no file, no time and no reply. */
function recordedOutside(answers: RecordedAnswer[], moment: Replayable): Outside {
  const take = <Type extends string>(type: Type, ...about: string[]): (RecordedAnswer & { type: Type }) | undefined => {
    const index = answers.findIndex((answer) => callAnswered(answer) === callOf(type, ...about));
    const [answer] = index < 0 ? [] : answers.splice(index, 1);
    if (answer?.type === 'failure') throw new Problem(answer.message);
    return answer as (RecordedAnswer & { type: Type }) | undefined;
  };
  const complete = async ({ onNotice }: Completion): Promise<string> => {
    const next = (): RecordedAnswer | undefined => answers.find((each) => /^(notice|model)$/.test(callAnswered(each)));
    while (next()?.type === 'notice') {
      const { notice = '' } = take('notice') ?? {};
      onNotice?.(notice);
    }
    // Format 1 kept no reply for a turn that was edited. Its text stands in.
    const reply = take('model')?.reply ?? (narrator || replied ? undefined : replyIn(moment));
    if (reply === undefined) throw new Problem('This version asks the model for more than the old one did.');
    return reply;
  };
  const narrator = take('narrator');
  const { name = '', contextTokens = DEFAULT_CONTEXT_TOKENS, replyTokens } = narrator ?? {};
  const replied = answers.some(({ type }) => type === 'model');
  const write = async (use: string, name: string): Promise<void> => void take('write', use, name);
  return {
    clock: () => {
      const reading = take('clock');
      return reading && { at: reading.at, zone: reading.zone };
    },
    hasSound: take('sound') !== undefined,
    model: narrator && narrator.name === undefined ? undefined : { name, contextTokens, replyTokens, complete },
    request: async () => take('request') ?? { ok: true, message: '' },
    files: {
      list: async (use) => take('files', use)?.names ?? [],
      read: async (use, name) => take('file', use, name)?.bytes ?? undefined,
      write,
      append: write,
      remove: write,
    },
  };
}
