/** What a player does, in any browser. It finds things by their roles and names, and waits for them. */
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { scratchFolder } from '../../../src/testing/command-line.ts';
import { GAP_MS } from '../../finger.ts';
import type { Browser } from './browser.ts';

/** Generous, so that a busy machine never fails a test. */
const PATIENCE = { timeout: 60_000 };

export const LOG = '//*[@role="log"]';
export const labelled = (name: string): string => `//*[@aria-label="${name}"]`;
export const field = (name: string): string =>
  `//input[@id=//label[normalize-space()="${name}"]/@for or ancestor::label[normalize-space()="${name}"]]`;

/** One with any of these names, which can be pressed. */
export function button(...names: string[]): string {
  const named = names.map((name) => `@aria-label="${name}" or normalize-space()="${name}"`).join(' or ');
  return `//button[${named}][not(@disabled or @aria-disabled="true")]`;
}

export class Player {
  readonly browser: Browser;
  readonly #site: string;

  constructor(browser: Browser, site: string) {
    this.browser = browser;
    this.#site = site;
  }

  /** The text of each such element or attribute that is there now. */
  read(element: string): Promise<string[]> {
    return this.browser.run((path) => {
      const found = document.evaluate(path, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
      return Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index)?.textContent ?? '');
    }, element);
  }

  async sees(element: string, words: string | RegExp = ''): Promise<void> {
    const shown = async (): Promise<string> => `${element}, in a page that says: ${(await this.read('//body'))[0]}`;
    try {
      await expect.poll(async () => (await this.read(element))[0], PATIENCE).toMatch(words);
    } catch (cause) {
      throw new Error(`Waited for “${words}” in ${await shown()}`, { cause });
    }
  }

  async until(condition: () => boolean): Promise<void> {
    await expect.poll(() => this.browser.run(condition), { ...PATIENCE, message: String(condition) }).toBe(true);
  }

  /** The last reply has been shown and stored. */
  idle(): Promise<void> {
    return this.sees('//*[@data-busy="false"]');
  }

  /** A driver would leave within milliseconds of a move, while the page is still reading the library. */
  async goToLibrary(pause: number = GAP_MS.deliberate): Promise<void> {
    await setTimeout(pause);
    await this.browser.visit(this.#site);
  }

  /**
   * Opens an address as a bookmark does, in a fresh page. Within one page the last game would still be on the screen
   * for a moment, and a sheet that has just closed would still be going back off its entry in the history.
   */
  async goToBookmark(address: string): Promise<void> {
    await this.until(() => !history.state?.sheets);
    await setTimeout(GAP_MS.deliberate);
    await this.browser.visit('about:blank');
    await this.browser.visit(address);
  }

  /** Gives the library a story or a backup. */
  async open(path: string): Promise<void> {
    await this.goToLibrary();
    await this.sees(field('Open a story'));
    await this.browser.chooseFile(field('Open a story'), resolve(path));
  }

  /** A driver presses faster than a person, and two such presses close together would be one double tap. */
  async press(...names: string[]): Promise<void> {
    await this.sees(button(...names));
    await setTimeout(GAP_MS.deliberate);
    await this.sees(button(...names));
    await this.browser.click(button(...names));
  }

  /** Waits for a web story to show an element with just these words, and clicks it. */
  async touch(words: string): Promise<void> {
    const element = `//body//*[not(self::tw-passagedata)][normalize-space()="${words}"][not(*)]`;
    await expect.poll(() => this.browser.clickInStory(element), { ...PATIENCE, message: words }).toBe(true);
  }

  /** Follows a web story's link, and waits until that is stored as this turn. */
  async follow(link: string, turn: number): Promise<void> {
    await this.touch(link);
    await this.sees(`//*[@class="web-stage"][@data-turn="${turn}"]`);
    await this.idle();
  }

  async fill(name: string, text: string): Promise<void> {
    await this.sees(field(name));
    await this.browser.type(field(name), text);
  }

  /** Types a command, and waits for a reply with these words. */
  async type(line: string, reply: string | RegExp): Promise<void> {
    await this.idle();
    await this.browser.type(labelled('Command'), `${line}\n`);
    await this.sees(LOG, reply);
    await this.idle();
  }

  /**
   * Presses a button that hands over a file, and gives its path. The file is taken from the page's link to it, because
   * MiniBrowser asks where to save in a window that no driver can reach.
   */
  async download(name: string): Promise<string> {
    await this.browser.run(() => {
      const blobs = new Map<string, Blob>();
      const addressOf = URL.createObjectURL;
      URL.createObjectURL = (blob: Blob) => {
        const address = addressOf(blob);
        blobs.set(address, blob);
        return address;
      };
      HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => document.body.setAttribute('data-download', String(reader.result));
        reader.readAsDataURL(blobs.get(this.href) as Blob);
      };
    });
    await this.press(name);
    await this.sees('//body/@data-download');
    const [dataUrl = ''] = await this.read('//body/@data-download');
    const path = join(scratchFolder(), 'download');
    writeFileSync(path, dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');
    return path;
  }
}
