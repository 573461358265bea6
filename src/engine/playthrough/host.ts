/** What a game may do during one step. Whatever it is told is recorded, whether it comes from the device or a replay. */
import { explain } from '../explain.ts';
import type { Host } from '../game.ts';
import type { Model } from '../language-model/model.ts';
import { Problem } from '../problem.ts';
import { plain } from '../text.ts';
import type { Exchange, Listener } from './exchange.ts';
import type { RecordedAnswer } from './records.ts';

/** The part of a host that has answers. */
export type Outside = Pick<Host, 'clock' | 'files' | 'model' | 'request'> & { hasSound?: boolean };

/** Names a call, so that a replay can find what came of it. */
export function callOf(...parts: string[]): string {
  return parts.join(' ');
}

export function createHost(exchange: Exchange, outside: Outside, listener?: Listener): Host {
  const recorded = async <Result>(
    call: string,
    ask: () => Promise<Result>,
    answerOf?: (result: Result) => RecordedAnswer,
  ): Promise<Result> => {
    try {
      const result = await ask();
      if (answerOf) exchange.record(answerOf(result));
      return result;
    } catch (error) {
      const message = explain(error);
      exchange.record({ type: 'failure', call, message });
      throw new Problem(message);
    }
  };
  const { files, model } = outside;
  const narrator: Model | undefined = model && {
    name: model.name,
    contextTokens: model.contextTokens,
    replyTokens: model.replyTokens,
    complete: (completion, ...rest) => {
      const onNotice = (notice: string): void => {
        exchange.record({ type: 'notice', notice });
        if (completion.onNotice) completion.onNotice(notice);
        else exchange.print(plain('system', notice));
      };
      return recorded(
        'model',
        () => model.complete({ ...completion, onNotice }, ...rest),
        (reply) => ({ type: 'model', reply }),
      );
    },
  };
  let narratorIsRecorded = false;
  return {
    print: (text) => exchange.print(text),
    draft: (text) => listener?.draft?.(text),
    bleep: (pitch) => listener?.bleep?.(pitch),
    hasSound: () => {
      if (outside.hasSound) exchange.record({ type: 'sound' });
      return !!outside.hasSound;
    },
    report: (event) => exchange.report(event),
    attach: (attachment) => exchange.cause({ type: 'download', attachment }),
    get model() {
      const { name, contextTokens, replyTokens } = narrator ?? {};
      if (!narratorIsRecorded) exchange.record({ type: 'narrator', name, contextTokens, replyTokens });
      narratorIsRecorded = true;
      return narrator;
    },
    clock: () => {
      const reading = outside.clock();
      if (reading) exchange.record({ type: 'clock', ...reading });
      return reading;
    },
    request: async (what) => {
      const { ok, message } = await outside.request(what);
      exchange.record({ type: 'request', request: what.type, ok, message });
      return { ok, message };
    },
    files: {
      list: (use) =>
        recorded(
          callOf('files', use),
          () => files.list(use),
          (names) => ({ type: 'files', use, names }),
        ),
      read: (use, name) =>
        recorded(
          callOf('file', use, name),
          () => files.read(use, name),
          (bytes) => ({ type: 'file', use, name, bytes: bytes ? new Uint8Array(bytes) : null }),
        ),
      write: (use, name, bytes) => recorded(callOf('write', use, name), () => files.write(use, name, bytes)),
      append: (use, name, bytes) => recorded(callOf('write', use, name), () => files.append(use, name, bytes)),
      remove: (use, name) => recorded(callOf('write', use, name), () => files.remove(use, name)),
    },
  };
}
