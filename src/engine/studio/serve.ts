import { expose } from 'comlink';
import { answersOf } from './answers.ts';
import { Workshop } from './workshop.ts';

export function serve(port: MessagePort): void {
  expose(answersOf(new Workshop()), port);
}
