/** Plays each Twine file in the folders in Chromium: does it show its first passage, resume, and undo? */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../scripts/programs.ts';
import { diskFolder } from '../src/cli/disk-folder.ts';
import { decodeText } from '../src/engine/formats/text-file.ts';
import { gather } from '../src/engine/games/web/gather.ts';
import { formatNameIn, keptFormatIn } from '../src/engine/games/web/markup.ts';
import { isTwine } from '../src/engine/games/web/signature.ts';
import type { Bench } from './benches.ts';
import { serve } from './site.ts';

const PATIENCE_MS = 10_000;
/** A link that has made no move by then changes only its own passage. */
const MOVE_MS = 1500;
const SELECTORS = {
  passage: '#passages .passage, tw-passage, #page > article, #passage, .passage',
  link: 'a[data-passage], a.link-internal, tw-link, a[data-cb-go], passage-link',
  menuLink: 'a[data-passage]',
  /** Chapbook 1 shows the passage before until this is gone. */
  leaving: '#page > article > .fade-out',
  error: 'tw-error, .error, #error',
};

type Verdict =
  'needs the network' | 'fails' | 'shows' | 'resumes, with no move' | 'loses its place' | 'resumes and undoes';
type Judged = [Verdict, why?: string];

interface Screen {
  words: string;
  errors: string[];
  /** The middle of the passage's last link or, if it has none, of one beside it. */
  link?: [x: number, y: number];
}

export const twine: Bench = {
  name: 'twine',
  async run(folders) {
    const paths = folders
      .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
      .filter((path) => /\.html?$/i.test(path) && isTwine(readFileSync(path)))
      .sort();
    if (paths.length === 0) return console.log('  Give it a folder of Twine stories, such as the Twine Cookbook.');
    const site = await serve('dist/web', new Uint8Array());
    const args = [
      '--disable-background-networking',
      // A story may be run by itself, to tell its own errors from ours. It must not reach the network then either.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      // A process for each frame would take most of the time.
      '--disable-site-isolation-trials',
    ];
    const browser = await chromium.launch({ executablePath: findChromium(), args });
    const context = await browser.newContext({ serviceWorkers: 'block', viewport: { width: 640, height: 640 } });
    const page = await context.newPage();
    const errors = errorsOf(page);
    await page.goto(site.origin);
    const counts: Record<string, Partial<Record<Verdict, number>>> = {};
    for (const path of paths) {
      errors.length = 0;
      const [verdict, why = ''] = await judge(page, path, errors).catch((error): Judged => ['fails', `${error}`]);
      const format = /^\D+\d*/.exec(formatNameIn(decodeText(readFileSync(path))) ?? '')?.[0] ?? 'Twine 1';
      counts[format] = { ...counts[format], [verdict]: (counts[format]?.[verdict] ?? 0) + 1 };
      console.log(`  ${basename(path)} (${format}): ${verdict}. ${why.replace(/\s+/g, ' ').slice(0, 240)}`);
    }
    await browser.close();
    site.stop();
    console.table(counts);
  },
};

async function judge(page: Page, path: string, errors: string[]): Promise<Judged> {
  const bytes = readFileSync(path);
  const whole = (await gather('index.html', bytes, diskFolder(dirname(path))))?.bytes ?? bytes;
  const first = await screenAfter(page, () => drop(page, whole));
  const banner = await page.evaluate(() => document.querySelector('.web-stage + .banner')?.textContent ?? '');
  if (/scripts|data/.test(banner)) return ['needs the network'];
  const seen = [...errors, ...(first?.errors ?? [])];
  if (!first || seen.length > 0) {
    const alone = await page.context().newPage();
    const own = errorsOf(alone);
    await alone.goto(`file://${path}`);
    await sleep(MOVE_MS);
    const shown = await alone.evaluate(readScreen, SELECTORS);
    await alone.close();
    if (seen.length > own.length + (shown?.errors.length ?? 0) || (shown && !first))
      return ['fails', seen.join() || 'It is blank.'];
    return ['shows', `By itself too: ${seen.join() || 'it is blank.'}`];
  }
  return keptFormatIn(decodeText(bytes)) ? goBackAndForth(page, first) : ['shows'];
}

/** Follows a link, opens the playthrough afresh from the library's storage, and takes the move back. */
async function goBackAndForth(page: Page, first: Screen): Promise<Judged> {
  const { link } = first;
  const top = await page.evaluate(() => document.querySelector('.web-stage')?.getBoundingClientRect().top ?? 0);
  if (link) await page.mouse.click(link[0], link[1] + top);
  const hasMoved = (): Promise<boolean> => page.evaluate(() => !document.querySelector('.web-stage[data-turn="0"]'));
  const moved = link !== undefined && (await until(hasMoved, MOVE_MS));
  // A change within a passage is not kept.
  const second = moved ? await settledScreen(page) : first;
  const resumed = await screenAfter(page, () => page.reload());
  if (resumed?.words !== second?.words)
    return ['loses its place', `Resumed “${resumed?.words}” for “${second?.words}”`];
  if (!moved) return ['resumes, with no move'];
  const undo = (): void => document.querySelector<HTMLElement>('[aria-label="Undo"]')?.click();
  const undone = await screenAfter(page, () => page.evaluate(undo));
  if (undone?.words !== first.words) return ['loses its place', `Undid to “${undone?.words}” for “${first.words}”`];
  return ['resumes and undoes'];
}

function drop(page: Page, bytes: Uint8Array): Promise<void> {
  return page.evaluate((base64) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'story.html'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, Buffer.from(bytes).toString('base64'));
}

/** Of the new frame that an action leads to. */
async function screenAfter(page: Page, action: () => Promise<unknown>): Promise<Screen | undefined> {
  const before = page.frames()[2];
  await action();
  const isNew = await until(async () => ![before, undefined].includes(page.frames()[2]), 3 * PATIENCE_MS);
  if (!isNew) throw new Error('The story was not started.');
  return settledScreen(page);
}

/** Once two looks agree, or a passage that keeps changing has been given its time. */
async function settledScreen(page: Page): Promise<Screen | undefined> {
  const look = async (): Promise<Screen | undefined> =>
    page
      .frames()[2]
      ?.evaluate(readScreen, SELECTORS)
      .catch(() => undefined);
  let screen = await until(look, PATIENCE_MS);
  await until(async () => {
    const before = screen;
    await sleep(200);
    screen = await look();
    return JSON.stringify(screen) === JSON.stringify(before);
  }, MOVE_MS);
  return screen;
}

function readScreen(selectors: typeof SELECTORS): Screen | undefined {
  const passage = [...document.querySelectorAll<HTMLElement>(selectors.passage)].at(-1);
  if (!passage?.hasChildNodes() || passage.getClientRects().length === 0) return undefined;
  if (document.querySelector(selectors.leaving)) return undefined;
  const link = [...passage.querySelectorAll(selectors.link)].at(-1) ?? document.querySelector(selectors.menuLink);
  link?.scrollIntoView({ block: 'nearest' });
  const box = link?.getClientRects()[0];
  return {
    // biome-ignore lint/performance/useDomNodeTextContent: it is what can be seen that counts
    words: passage.innerText.replace(/\s+/g, ' ').trim(),
    errors: Array.from(document.querySelectorAll(selectors.error), ({ textContent }) => textContent),
    link: box && [box.x + box.width / 2, box.y + box.height / 2],
  };
}

async function until<Found>(look: () => Promise<Found>, patience: number): Promise<Found> {
  const end = performance.now() + patience;
  for (;;) {
    const found = await look();
    if (found || performance.now() > end) return found;
    await sleep(100);
  }
}

function errorsOf(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('dialog', (dialog) => {
    if (/error/i.test(dialog.message())) errors.push(dialog.message());
    void dialog.accept().catch(() => {});
  });
  return errors;
}
