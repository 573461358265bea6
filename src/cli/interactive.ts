import { clearLine, createInterface, cursorTo, type Key } from 'node:readline';
import type { Listener } from '../engine/playthrough/exchange.ts';
import type { Playthrough } from '../engine/playthrough/playthrough.ts';
import type { PlayerInput } from '../engine/protocol.ts';
import type { Reporter } from './report.ts';
import { keyNamed } from './typed-input.ts';

const PROMPTS = {
  line: '> ',
  file: 'File name: ',
  key: '[press a key] ',
  ended: '[the end: /undo, /restart or /quit] > ',
};

const BELL = '\x07';
const CLEAR_SCREEN_AND_SCROLLBACK = '\x1b[2J\x1b[3J\x1b[H';

let showsPrivateText = false;

/** A new page wipes the screen only if something private is on it, such as the last player's cards. */
export const TERMINAL: Listener = {
  bleep: () => process.stdout.write(BELL),
  text: (_turn, { role, newPage }) => {
    if (newPage && showsPrivateText) process.stdout.write(CLEAR_SCREEN_AND_SCROLLBACK);
    showsPrivateText = role === 'private' || (showsPrivateText && !newPage);
  },
};

/** Plays at a terminal, with line editing, single keys and timers, until `/quit`, Ctrl-C or Ctrl-D. */
export function playInteractively(playthrough: Playthrough, reporter: Reporter): Promise<void> {
  const { stdin, stdout } = process;
  const editor = createInterface({ input: stdin, output: stdout, history: playthrough.progress.history.toReversed() });
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let takingKey = false;
  let closed = false;

  const showPrompt = (): void => {
    const { prompt } = playthrough.view();
    editor.setPrompt(PROMPTS[prompt.type]);
    editor.prompt(true);
    if ('tickMs' in prompt && prompt.tickMs) timer = setTimeout(() => submit({ type: 'tick' }), prompt.tickMs);
  };

  const submit = (input: PlayerInput): void => {
    queue = queue.then(async () => {
      clearTimeout(timer);
      const reply = await playthrough.submit(input);
      cursorTo(stdout, 0);
      clearLine(stdout, 0);
      await reporter.report(reply);
      if (reply.quit) editor.close();
      if (!closed) showPrompt();
    });
  };

  // The editor hears every key too. One that the story takes is wiped from its line afterwards.
  stdin.prependListener('keypress', (character: string | undefined, { name = '', ctrl }: Key) => {
    const key = keyNamed(name) ?? character;
    takingKey = playthrough.view().prompt.type === 'key' && !ctrl;
    if (takingKey && key) submit({ type: 'key', key });
  });
  stdin.on('keypress', () => takingKey && editor.write('', { ctrl: true, name: 'u' }));
  editor.on('line', (text) => takingKey || submit({ type: 'line', text }));

  showPrompt();
  return new Promise((resolve) => {
    editor.on('close', () => {
      closed = true;
      clearTimeout(timer);
      stdout.write('\n');
      resolve(queue);
    });
  });
}
