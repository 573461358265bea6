import { concatBytes } from '../bytes.ts';
import { Problem } from '../problem.ts';
import { checkGameSize } from './game-file.ts';

const ADVICE = 'You can download the file yourself, and open it here.';

const REFUSALS: Record<number, string> = {
  401: 'it needs a password',
  403: 'the site forbids it',
  404: 'there is no file at that address',
  410: 'the file has been removed',
  451: 'the site blocks it in your country for legal reasons',
};

/** `total` is 0 if the server does not say. */
export type DownloadProgress = (received: number, total: number) => void;

export async function download(url: URL, onProgress: DownloadProgress, signal?: AbortSignal): Promise<Uint8Array> {
  if (!/^(https?|blob|data):$/.test(url.protocol))
    throw new Problem('A story’s address must begin with https or http.');
  const response = await fetch(url, { signal, referrerPolicy: 'no-referrer' }).catch(() =>
    signal?.aborted ? cutOff(signal) : unreachable(url),
  );
  if (!response.ok || !response.body) {
    const why = REFUSALS[response.status] ?? 'the site answered with an error';
    throw new Problem(`The story could not be downloaded: ${why} (${response.status}).`);
  }
  const total = Number(response.headers.get('Content-Length'));
  const reader = response.body.getReader();
  const parts: Uint8Array[] = [];
  try {
    checkGameSize(total);
    for (let received = 0; ; ) {
      const { value } = await reader.read().catch(() => cutOff(signal));
      if (!value) return concatBytes(parts);
      parts.push(value);
      received += value.length;
      checkGameSize(received);
      onProgress(received, total);
    }
  } finally {
    // A browser would go on downloading a file that has been refused.
    reader.cancel().catch(() => {});
  }
}

/** A browser does not say why a request failed. But one that CORS refused succeeds if it does not ask to be read. */
async function unreachable(url: URL): Promise<never> {
  if (navigator.onLine === false) throw new Problem('The story could not be downloaded: you are offline.');
  const answers = await fetch(url, { method: 'HEAD', mode: 'no-cors', referrerPolicy: 'no-referrer' }).then(
    Boolean,
    () => false,
  );
  const why = answers ? 'does not let other sites read its files (CORS)' : 'could not be reached, or you are offline';
  throw new Problem(`The story could not be downloaded: ${url.host} ${why}. ${ADVICE}`);
}

function cutOff(signal?: AbortSignal): never {
  if (signal?.aborted) throw new Problem('The download was stopped.');
  throw new Problem('The story could not be downloaded: the connection was lost part-way.');
}
