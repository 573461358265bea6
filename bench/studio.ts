/** An edit to Borrowed Light in the built page, 80 moves in. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readScript } from '../src/engine/scripts/script.ts';
import type { Bench } from './benches.ts';
import { launchChromium } from './browser.ts';
import { untilQuiet } from './quiet.ts';
import { serve } from './site.ts';
import { quantile } from './stories.ts';

const MOVES = 80;
const EDITS = 15;
const GOAL_MS = 300;
const PROSE = 'and the rain keeps on at the shutters, as it has done since noon ';
/** A quick typist, and one who stops after each key for long enough that it is checked. */
const KEY_GAPS_MS = [80, 250];

/** In the page: times from a check being sent to its answer, and to the transcript being drawn with a mark. */
const WATCH_EDIT = `void (window.edited = new Promise((resolve, reject) => {
  setTimeout(reject, 10000, new Error('The edit changed no reply.'));
  const { postMessage } = MessagePort.prototype;
  const asked = {};
  MessagePort.prototype.postMessage = function (message, ...rest) {
    asked[message?.path?.[0]] ??= performance.now();
    return postMessage.call(this, message, ...rest);
  };
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-changed]')) return;
    observer.disconnect();
    MessagePort.prototype.postMessage = postMessage;
    requestAnimationFrame(() => setTimeout(() => resolve([asked.play - asked.check, performance.now() - asked.check])));
  }).observe(document.querySelector('.trying-log'), { subtree: true, characterData: true, childList: true });
}))`;

/** In the page: notes the longest that a timer is kept waiting. */
const WATCH_THREAD = `{
  let last = performance.now();
  window.longest = 0;
  clearInterval(window.ticking);
  window.ticking = setInterval(() => {
    window.longest = Math.max(window.longest, performance.now() - last);
    last = performance.now();
  }, 4);
}`;

export const studio: Bench = {
  name: 'studio',
  run: async () => {
    const [browser, site] = await Promise.all([launchChromium(), serve('dist/web', new Uint8Array())]);
    const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await tab.goto(site.origin);
    await tab.getByRole('button', { name: 'New story' }).click();
    await tab.getByRole('button', { name: /^A copy of Borrowed Light/ }).click();
    await play(tab);
    await tab.getByRole('button', { name: 'Make a test', exact: true }).click();
    // The caret goes to the first room's description, which many of the replies hold.
    await tab.locator('.cm-line', { hasText: 'A little room' }).click();
    await tab.keyboard.press('End');

    const samples: [check: number, all: number][] = [];
    for (let edit = 0; edit < EDITS; edit++) {
      await untilQuiet();
      await tab.evaluate(WATCH_EDIT);
      await tab.keyboard.press('a');
      samples.push(await tab.evaluate('window.edited'));
    }
    const [checks, wholes] = [samples.map(([check]) => check), samples.map(([, all]) => all)];
    const ms = (all: number[], share: number): string => quantile(all, share).toFixed(0);
    console.log(
      `  Borrowed Light, ${MOVES} moves in, with a test of them. ${await tab.innerText('.trying-changes span')}.`,
    );
    console.log(
      `    checked, replayed and drawn: median ${ms(wholes, 0.5)} ms, worst ${Math.max(...wholes).toFixed(0)} (goal ${GOAL_MS})`,
    );
    console.log(`    of which checking: median ${ms(checks, 0.5)} ms`);

    for (const delay of KEY_GAPS_MS) {
      await untilQuiet();
      await tab.evaluate(WATCH_THREAD);
      await tab.keyboard.type(PROSE, { delay });
      await untilQuiet();
      const longest = await tab.evaluate<number>('window.longest');
      console.log(`    the page’s thread, at a key every ${delay} ms: held for at most ${longest.toFixed(0)} ms`);
    }
    await browser.close();
    site.stop();
  },
};

/** The walkthrough, after enough LOOKs to make up the number. */
async function play(tab: Page): Promise<void> {
  const { steps } = readScript(readFileSync('public/games/borrowed-light.walkthrough.txt', 'utf8'));
  const commands = steps.flatMap(({ command }) => command ?? []).slice(0, MOVES);
  const box = tab.getByRole('textbox', { name: 'Command' });
  for (const line of [...Array<string>(MOVES - commands.length).fill('look'), ...commands]) {
    await box.fill(line);
    await box.press('Enter');
  }
  await tab.locator(`[data-step="${MOVES}"]`).waitFor();
}
