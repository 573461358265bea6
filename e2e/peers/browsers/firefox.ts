import puppeteer, { type ElementHandle } from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { findProgram } from '../../../scripts/programs.ts';
import type { Browser } from './browser.ts';

/** Over WebDriver BiDi, which Firefox speaks by itself: Debian has no geckodriver. */
export async function startFirefox(): Promise<Browser> {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    // Puppeteer would let a page on disk read its neighbours, which no player's Firefox does.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
  });
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  const find = async (element: string) => (await page.$(`xpath/${element}`)) as ElementHandle<HTMLInputElement>;
  return {
    visit: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    click: async (element) => (await find(element)).click(),
    type: async (element, text) => (await find(element)).type(text),
    chooseFile: async (element, path) => (await find(element)).uploadFile(path),
    clickInStory: async (element) => {
      const found = await page.frames().at(-1)?.$(`xpath/${element}`);
      await found?.click();
      return Boolean(found);
    },
    run: (script, argument = '') => page.evaluate(script, argument),
  };
}
