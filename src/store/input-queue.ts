/** The way of an input from the command box to the engine and, if it is not played, back. No step drops writing. */
import type { OpenSource } from '../engine/library/protocol.ts';
import type { Navigation } from '../engine/playthrough/protocol.ts';
import type { PlayerInput, Prompt, Snapshot } from '../engine/protocol.ts';

/** `label` marks a panel's input as the player's writing, and names it for them if it comes back. */
export type Input = (PlayerInput | Navigation) & { label?: string };

export interface Opening {
  type: 'open';
  source: OpenSource;
  /** What to open if `source` cannot be. */
  otherwise?: OpenSource;
}

export type Standing = Pick<Snapshot, 'revision' | 'turn' | 'history'>;

/** What the player wrote that has not been played. */
export interface Unsent {
  /** What is in the command box. */
  typed: string;
  /** What came back and did not fit in the box. Only the player sends it again. */
  returned: Input[];
  /** An input whose answer was never heard, and where the playthrough stood when it was sent. */
  doubtful?: { input: Input; revision: number; turn: number };
}

export interface InputQueue extends Unsent {
  /** What the engine is working on. */
  inFlight?: Input | Opening;
  /** Entered ahead of a slow turn. */
  queue: Input[];
}

export type QueueEvent =
  | { type: 'entered'; input: Input }
  /** Puts the next input in flight, if none is. */
  | { type: 'ready'; wantsKey: boolean }
  | { type: 'answered'; at: Standing; prompt?: Prompt }
  | { type: 'failed' }
  | { type: 'stopped' }
  /** No answer will be heard: the worker, the story or the page is going. */
  | { type: 'interrupted'; at: Standing }
  | { type: 'recovered'; unsent: Unsent; at: Standing }
  /** The player takes a returned line into the box, or sends a returned edit. */
  | { type: 'taken'; index: number };

export function reduceQueue(state: InputQueue, event: QueueEvent): InputQueue {
  const { inFlight, queue, returned } = state;
  const sent = inFlight?.type === 'open' ? undefined : inFlight;
  switch (event.type) {
    case 'entered':
      return { ...state, queue: [...queue, event.input] };
    case 'ready':
      return inFlight ? state : advance(event.wantsKey ? state : spellKeys(state), event.wantsKey);
    case 'answered': {
      const rest = event.prompt ? withholdFrom(event.prompt, state) : state;
      return giveBack({ ...rest, inFlight: undefined, doubtful: undefined }, unplayed(state, event.at));
    }
    case 'failed': {
      const held = holdBack({ ...state, inFlight: undefined, returned: [] });
      const back = [...(sent ? [sent] : []), ...held.returned];
      return giveBack({ ...held, returned }, back);
    }
    case 'stopped':
      return holdBack(state);
    case 'interrupted': {
      const { revision, turn } = event.at;
      const doubtful = sent && isWriting(sent) ? { input: sent, revision, turn } : state.doubtful;
      const held = holdBack(state);
      const edits = held.queue.filter(isWriting);
      return { ...held, inFlight: undefined, queue: [], returned: [...held.returned, ...edits], doubtful };
    }
    case 'recovered': {
      const { unsent, at } = event;
      const boxed = state.typed === '' || state.typed === unsent.typed;
      const back = [...unplayed(unsent, at), ...unsent.returned, ...(boxed ? [] : [lineOf(unsent.typed)])];
      return giveBack(boxed ? { ...state, typed: unsent.typed } : state, back);
    }
    case 'taken': {
      const input = returned[event.index];
      const rest = { ...state, returned: returned.filter((_, index) => index !== event.index) };
      if (input?.type === 'line') return intoBox(rest, input.text);
      return input ? { ...rest, queue: [...queue, input] } : state;
    }
  }
}

/** A button's command can be tapped again, but the name in a save's was typed. */
function isWriting(input: Input): boolean {
  if (input.type !== 'line') return input.label !== undefined;
  return input.text.trim() !== '' && (!input.unlisted || input.text.startsWith('/save '));
}

function lineOf(text: string): Input {
  return { type: 'line', text };
}

/** A line that meets a key prompt was meant for another. */
function advance(state: InputQueue, wantsKey: boolean): InputQueue {
  const isMisplaced = (input: Input): boolean => wantsKey && input.type === 'line' && !input.text.startsWith('/');
  const found = state.queue.findIndex((input) => !isMisplaced(input));
  const next = found < 0 ? state.queue.length : found;
  const advanced = { ...state, inFlight: state.queue[next], queue: state.queue.slice(next + 1) };
  return giveBack(advanced, state.queue.slice(0, next));
}

/** A line that was entered before a menu was shown is no answer to it, and a second Enter turns no page. */
function withholdFrom(prompt: Prompt, state: InputQueue): InputQueue {
  const isMenu = prompt.type === 'choice' || (prompt.type === 'key' && prompt.beforeChoice);
  if (!isMenu && !('pause' in prompt)) return state;
  const spelt = spellKeys(state);
  const isEarly = (input: Input): boolean =>
    input.type === 'line' && (isMenu ? !input.text.startsWith('/') : input.text.trim() === '');
  return giveBack({ ...spelt, queue: spelt.queue.filter((input) => !isEarly(input)) }, spelt.queue.filter(isEarly));
}

/** What was typed ahead assumed that the move before it would work. What a panel has to say did not, and goes on. */
function holdBack(state: InputQueue): InputQueue {
  const { queue, returned, ...rest } = spellKeys(state);
  return {
    ...rest,
    queue: queue.filter(({ type }) => type === 'panel'),
    returned: [...returned, ...queue.filter((input) => input.type === 'line' && isWriting(input))],
  };
}

/** Keys that no key prompt will take become the lines that they spell. */
function spellKeys(state: InputQueue): InputQueue {
  const queue: Input[] = [];
  let letters: string[] = [];
  for (const input of state.queue) {
    if (input.type !== 'key') queue.push(input);
    else if ([...input.key].length === 1) letters.push(input.key);
    else if (input.key === 'backspace') letters.pop();
    else if (input.key === 'enter' && letters.length > 0) {
      queue.push(lineOf(letters.join('')));
      letters = [];
    }
  }
  return letters.length > 0 ? intoBox({ ...state, queue }, letters.join('')) : { ...state, queue };
}

function intoBox(state: InputQueue, typed: string): InputQueue {
  return { ...state, typed, returned: [...state.returned, ...[lineOf(state.typed)].filter(isWriting)] };
}

/** The first line takes the box, if that is empty. */
function giveBack(state: InputQueue, inputs: Input[]): InputQueue {
  const writing = inputs.filter(isWriting);
  const [first, ...rest] = writing;
  if (!first) return state;
  if (first.type !== 'line' || state.typed !== '') return { ...state, returned: [...writing, ...state.returned] };
  return { ...state, typed: first.text, returned: [...rest, ...state.returned] };
}

/** Another tab raises the revision too, and a line that was stopped is in the history too, but took no turn. */
function unplayed({ doubtful }: Unsent, now: Standing): Input[] {
  if (!doubtful) return [];
  const { input, revision, turn } = doubtful;
  const since = now.revision - revision;
  const played =
    since > 0 && (input.type !== 'line' || (now.turn !== turn && now.history.slice(-since).includes(input.text)));
  return played ? [] : [input];
}
