import { on } from 'node:events';
import { clearLine, createInterface, cursorTo, emitKeypressEvents, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import { keyNamed } from '../engine/parser-games/protocol.ts';
import type { Listener } from '../engine/playthrough/exchange.ts';
import type { Playthrough } from '../engine/playthrough/playthrough.ts';
import { effectOf, type PlayerInput } from '../engine/protocol.ts';
import { takesAsKey } from '../engine/scripts/typed-input.ts';
import { withoutControlCodes } from '../engine/text.ts';
import type { Reporter } from './report.ts';

const PROMPTS = {
  line: '> ',
  choice: '> ',
  file: 'File name: ',
  key: '[press a key] ',
  pause: '[Enter to continue] > ',
  ended: '[the end: /undo, /restart or /quit] > ',
};

const BELL = '\x07';
const CLEAR_SCREEN_AND_SCROLLBACK = '\x1b[2J\x1b[3J\x1b[H';
/** A timer's tick joins the queue of keys as this one. */
const TICK: Key = {};

let showsPrivateText = false;

/** A new page wipes the screen only if something private is on it, such as the last player's cards. */
export const TERMINAL: Listener = {
  bleep: () => process.stdout.write(BELL),
  text: (_turn, { role, newPage }) => {
    if (newPage && showsPrivateText) process.stdout.write(CLEAR_SCREEN_AND_SCROLLBACK);
    showsPrivateText = role === 'private' || (showsPrivateText && !newPage);
  },
};

/**
 * Plays at a terminal, with line editing, single keys and timers, until `/quit`, Ctrl-C or Ctrl-D. Keys are taken one
 * at a time and handed to the story or the editor, so that typing ahead goes to whichever prompt has come by then.
 */
export async function playInteractively(playthrough: Playthrough, reporter: Reporter): Promise<void> {
  const { stdin, stdout } = process;
  const recalled = (): string[] => playthrough.history.map(withoutControlCodes).reverse();
  const history = recalled();
  const editor = createInterface({ input: new PassThrough(), output: stdout, terminal: true, history });
  const lines: string[] = [];
  editor.on('line', (line) => lines.push(line));
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);

  // Ctrl-C does not wait its turn: it stops a slow reply, and then leaves.
  let working: AbortController | undefined;
  stdin.on('keypress', (_character, { ctrl, name }: Key) => ctrl && name === 'c' && working?.abort());

  let timer: NodeJS.Timeout | undefined;
  const showPrompt = (): void => {
    const { prompt } = playthrough.view();
    editor.setPrompt(PROMPTS['pause' in prompt ? 'pause' : prompt.type]);
    editor.prompt(true);
    clearTimeout(timer);
    if ('tickMs' in prompt && prompt.tickMs) timer = setTimeout(() => stdin.emit('keypress', '', TICK), prompt.tickMs);
  };
  const inputOf = (character: string | undefined, key: Key): PlayerInput | undefined => {
    if (key === TICK) return { type: 'tick' };
    const pressed = keyNamed(key.name ?? '') ?? character;
    if (takesAsKey(editor.line || (character ?? ''), playthrough))
      return pressed ? { type: 'key', key: pressed } : undefined;
    editor.write(character ?? null, key);
    const text = lines.shift();
    return text === undefined ? undefined : { type: 'line', text };
  };

  showPrompt();
  for await (const [character, key] of on(stdin, 'keypress', { close: ['end'] }) as AsyncIterable<[string, Key]>) {
    if (key.ctrl && (key.name === 'c' || (key.name === 'd' && editor.line === ''))) break;
    const input = inputOf(character, key);
    if (!input) continue;
    working = new AbortController();
    const reply = await playthrough.submit(input, working.signal);
    // The editor works on this very list, and the next person must not find the last one's lines in it.
    if (playthrough.device?.isShared) history.splice(0, Infinity, ...recalled());
    cursorTo(stdout, 0);
    clearLine(stdout, 0);
    await reporter.report(reply, input.type !== 'line');
    if (effectOf(reply, 'quit')) break;
    showPrompt();
  }
  clearTimeout(timer);
  editor.close();
  stdin.setRawMode(false);
  stdout.write('\n');
}
