import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { By, Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { onTestFinished } from 'vitest';
import type { Browser } from './browser.ts';

const LOOPBACK = '127.0.0.1';
const PATIENCE_MS = 60_000;

/** WebKitGTK, which shares its engine with Safari. Asked for no browser, its driver starts `MiniBrowser --automation`. */
export async function startWebKit(): Promise<Browser> {
  const driver = WebDriver.createSession(new Executor(new HttpClient(await startDriver())), {});
  await driver.getSession();
  onTestFinished(() => driver.quit());
  const find = (element: string) => driver.findElement(By.xpath(element));
  return {
    visit: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    click: (element) => find(element).click(),
    type: (element, text) => find(element).sendKeys(text.replaceAll('\n', Key.ENTER)),
    chooseFile: (element, path) => find(element).sendKeys(path),
    clickInStory: async (element) => {
      try {
        await driver.switchTo().frame(0);
        await driver.switchTo().frame(0);
        const [found] = await driver.findElements(By.xpath(element));
        await found?.click();
        return Boolean(found);
      } finally {
        await driver.switchTo().defaultContent();
      }
    },
    run: (script, argument = '') => driver.executeScript(script, argument),
  };
}

async function startDriver(): Promise<string> {
  const port = await findFreePort(LOOPBACK);
  // A signal to xvfb-run would leave the driver and the display running, so they last until their input is closed.
  const script = `WebKitWebDriver --host=${LOOPBACK} --port=${port} & read line; kill $!`;
  const display = spawn('xvfb-run', ['--auto-servernum', 'sh', '-c', script], { stdio: ['pipe', 'ignore', 'inherit'] });
  await once(display, 'spawn');
  const ended = once(display, 'exit');
  onTestFinished(async () => {
    display.stdin.end();
    await ended;
  });
  const url = `http://${LOOPBACK}:${port}`;
  await waitForServer(url, PATIENCE_MS);
  return url;
}
