/** Plays a script, and judges each reply. */
import { numbered } from '../choices.ts';
import type { Status, Text } from '../display/protocol.ts';
import type { Opened, Playthrough } from '../playthrough/playthrough.ts';
import type { Prompt, Reply } from '../protocol.ts';
import { plain, textsToString } from '../text.ts';
import { plainly, type Script, type ScriptStep } from './script.ts';
import { inputFromLine } from './typed-input.ts';

/** A story that pauses for ever must not hang its test. */
const MOST_PAUSES = 1000;

/** A reply, with the text that its pauses hold back. */
export interface Answer {
  pages: { texts: Text[]; status: Status }[];
  /** Without the echo, and with any choices on offer, as a terminal lists them. */
  said: string;
  isRefused: boolean;
  prompt: Prompt;
}

export interface Fault {
  type: 'refused' | 'forbidden' | 'different';
  why: string;
}

export async function* answersTo(
  { steps }: Script,
  { playthrough, opening }: Opened,
): AsyncGenerator<{ step: ScriptStep; answer: Answer }> {
  for (const step of steps) {
    const { command } = step;
    const first = command === undefined ? opening : await playthrough.submit(inputFromLine(command, playthrough));
    yield { step, answer: await answerInFull(first, playthrough) };
  }
}

export async function answerInFull(first: Reply, playthrough: Playthrough): Promise<Answer> {
  let view = playthrough.view();
  const pages = [{ texts: first.texts, status: view.status }];
  while (pages.length <= MOST_PAUSES && 'pause' in view.prompt) {
    const { texts, type } = await playthrough.submit({ type: 'key', key: 'enter' });
    view = playthrough.view();
    pages.push({ texts, status: view.status });
    if (type !== 'turn') break;
  }
  const { prompt } = view;
  const texts = pages.flatMap(({ texts }) => [...texts, plain('system', '')]).filter(({ role }) => role !== 'echo');
  if (prompt.type === 'choice') texts.push(plain('system', numbered(prompt.choices)));
  const isRefused = first.type === 'refused' || first.type === 'failed' || texts.some(({ role }) => role === 'error');
  return { pages, said: textsToString(texts), isRefused, prompt };
}

export function faultIn({ said, isRefused }: Answer, { expected, forbidden }: ScriptStep): Fault | undefined {
  if (isRefused && expected.length === 0) return { type: 'refused', why: 'The command was refused' };
  const reply = plainly(said);
  const unwanted = forbidden.find(({ text }) => reply.includes(plainly(text)));
  if (unwanted) return { type: 'forbidden', why: `The reply should not contain “${unwanted.text}”` };
  let from = 0;
  for (const text of expected.map(({ text }) => plainly(text))) {
    const at = reply.indexOf(text, from);
    if (at < 0) return { type: 'different', why: 'The reply is not as expected' };
    from = at + text.length;
  }
  return undefined;
}
