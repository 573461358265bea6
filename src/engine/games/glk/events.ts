/** Between the player's prompts and inputs, and Glk's requests and events. */
import type { Gesture } from '../../display/protocol.ts';
import { type Key, type MachinePrompt, NAMED_KEYS, type PlayerInput } from '../../protocol.ts';
import { pathOfChoice } from './file-paths.ts';
import type { GlkEvent } from './glkote.ts';
import { FIRST_SIZE, metricsOf } from './layout.ts';
import { keyboardRequest, type Screen } from './screen.ts';

const SUPPORT = ['timer', 'graphics', 'graphicsext', 'hyperlinks', 'garglktext'];

export function openingEvent(hasSound: boolean): GlkEvent {
  return { type: 'init', metrics: metricsOf(FIRST_SIZE), support: hasSound ? [...SUPPORT, 'sounds'] : SUPPORT };
}

/** Each tick is stored, so a faster timer is slowed. A browser would fire a slower one at once. */
const TICK_MS = { least: 30, most: 2 ** 31 - 1 };
const SCREEN_SIDES = { least: 200, most: 4000 };

const GLK_KEYS: Record<Key, string | undefined> = { enter: 'return', backspace: 'delete' };

function within({ least, most }: { least: number; most: number }, value: number): number {
  return Math.min(Math.max(value, least), most);
}

function glkKey(key: Key): string {
  return NAMED_KEYS.includes(key) ? (GLK_KEYS[key] ?? key.replace(/^f(?=\d)/, 'func')) : key;
}

export function promptOf(screen: Screen): MachinePrompt {
  if (screen.ended) return { type: 'ended' };
  if (screen.filePrompt) return screen.filePrompt;
  const tickMs = screen.timerMs && within(TICK_MS, screen.timerMs);
  const request = keyboardRequest(screen);
  if (request?.type !== 'line') return { type: 'key', tickMs };
  const terminators = request.terminators?.map((name) => name.replace('func', 'f'));
  return { type: 'line', tickMs, initial: request.initial, terminators };
}

/** Undefined if the story is waiting for no such thing. */
export function eventFor(input: PlayerInput, screen: Screen): GlkEvent | undefined {
  const event = input.type === 'gesture' ? gestureEvent(input.gesture) : typedEvent(input, screen);
  return event && awaits(screen, event) ? event : undefined;
}

function awaits({ generation, ended, filePrompt, timerMs, requests }: Screen, event: GlkEvent): boolean {
  if (generation === 0) return event.type === 'init';
  if (ended || event.type === 'init') return false;
  if (filePrompt || event.type === 'specialresponse') return Boolean(filePrompt) && event.type === 'specialresponse';
  if (event.type === 'arrange' || event.type === 'sound' || event.type === 'volume') return true;
  if (event.type === 'timer') return timerMs !== undefined;
  const request = requests.find(({ id }) => id === event.window);
  return event.type === 'line' || event.type === 'char' ? request?.type === event.type : Boolean(request?.[event.type]);
}

function typedEvent(input: Exclude<PlayerInput, { type: 'gesture' }>, screen: Screen): GlkEvent | undefined {
  const request = keyboardRequest(screen);
  if (input.type === 'line' && screen.filePrompt) {
    const name = input.text.trim();
    const value = name === '' ? null : pathOfChoice(screen.filePrompt, name);
    return { type: 'specialresponse', response: 'fileref_prompt', value };
  }
  // A key hurries a story that waits only for its timer, which on the command line would never tick.
  if (input.type === 'tick' || (input.type === 'key' && !request)) return { type: 'timer' };
  if (!request || input.type === 'panel' || input.type === 'finished') return undefined;
  if (input.type === 'key') return { type: 'char', window: request.id, value: printable(glkKey(input.key)) || ' ' };
  // The library reports a line's whole length even where its buffer holds less.
  const value = [...printable(input.text)].slice(0, request.maxlen).join('');
  const terminator = request.terminators?.find((name) => name === glkKey(input.terminator ?? ''));
  return { type: 'line', window: request.id, value, terminator };
}

/** Half a surrogate pair would crash the library's reader of JSON. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/\p{Cs}/gu, '?');
}

function gestureEvent(gesture: Gesture): GlkEvent | undefined {
  const whole = (value: number): number => Math.max(value, 0) >>> 0;
  const side = (length: number): number => within(SCREEN_SIDES, whole(length));
  switch (gesture.type) {
    case 'link':
      return { type: 'hyperlink', window: gesture.window, value: whole(gesture.value) };
    case 'click':
      return { type: 'mouse', window: gesture.window, x: whole(gesture.x), y: whole(gesture.y) };
    case 'resize':
      return { type: 'arrange', metrics: metricsOf({ width: side(gesture.width), height: side(gesture.height) }) };
    default:
      return undefined;
  }
}
