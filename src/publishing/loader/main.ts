/** The one script in a single file. It starts the page, and each of its workers. */
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { CONTENTS_ID, type Contents } from './contents.ts';
import { answerFetches, modulesOf, typeOf } from './modules.ts';
import { carryIntoWorkers, startWorker, workersReadBlobs } from './workers.ts';
import { runWorkersInPage } from './workers-in-page.ts';

const DAMAGED = 'This file is incomplete or damaged. Download it again.';
const REFUSED = 'This browser could not start the game. Open the file in an up-to-date Chrome, Firefox or Safari.';

// A single file has no runtime for a model, and without this the narrator's set-up would offer to keep one.
Object.defineProperty(globalThis, 'caches', { value: undefined });

if (typeof document === 'undefined') {
  startWorker(({ contents, loader, entry }) => {
    answerFetches(contents);
    carryIntoWorkers(contents, loader);
    return modulesOf(contents).load(entry);
  });
} else {
  const loader = document.currentScript?.textContent ?? '';
  addEventListener('DOMContentLoaded', () => startPage(loader).catch((error: unknown) => giveUp(REFUSED, error)));
}

async function startPage(loader: string): Promise<void> {
  const holder = document.getElementById(CONTENTS_ID);
  holder?.remove();
  let contents: Contents;
  try {
    contents = unpack(holder?.textContent ?? '');
  } catch (error) {
    return giveUp(DAMAGED, error);
  }
  const { entry = '', styles = '' } = holder?.dataset ?? {};
  answerFetches(contents);
  if (await workersReadBlobs()) carryIntoWorkers(contents, loader);
  else runWorkersInPage(contents);
  const { blobOf, addStyle, load } = modulesOf(contents);
  document.head.append(Object.assign(document.createElement('link'), { rel: 'license', href: blobOf('notices.html') }));
  for (const path of styles.split(' ')) addStyle(path);
  await load(entry);
}

function unpack(base64: string): Contents {
  const files = Object.entries(unzipSync(strToU8(atob(base64), true)));
  return Object.fromEntries(
    files.map(([path, bytes]) => [
      path,
      /\.(js|css)$/.test(path) ? strFromU8(bytes) : new Blob([bytes], { type: typeOf(path) }),
    ]),
  );
}

function giveUp(why: string, error: unknown): void {
  console.error(error);
  const word = Object.assign(document.createElement('p'), { role: 'alert', textContent: why });
  word.style.cssText = 'max-width: 30rem; margin: 20vh auto; padding: 1rem; font: 1.125rem / 1.5 system-ui, sans-serif';
  document.body.replaceChildren(word);
}
