import puppeteer from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { serveApp } from '../serve-app.ts';

it('plays, undoes and resumes offline in Firefox', async () => {
  const { url, stop } = await serveApp();
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findProgram('firefox-esr', 'firefox') });
  onTestFinished(() => Promise.all([browser.close(), stop()]));
  const page = await browser.newPage();
  const shows = (selector, text) =>
    page.waitForFunction((at, wanted) => document.querySelector(at)?.textContent.includes(wanted), {}, selector, text);
  const type = async (line, place) => {
    await page.type('[aria-label="Command"]', `${line}\n`);
    await shows('[aria-label="Status"]', place);
  };

  await page.goto(url);
  await (await page.waitForSelector('input[type="file"]')).uploadFile('node_modules/glkote-term/tests/minizork.z3');
  await shows('[aria-label="Offers"]', 'small mailbox');
  await type('north', 'North of House');
  await type('east', 'Behind House');
  await page.click('[aria-label="Undo"]');
  await shows('[aria-label="Status"]', 'North of House');

  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await stop();
  await page.reload();
  await shows('[aria-label="Status"]', 'North of House');
  expect(await page.$eval('[role="log"]', (log) => log.textContent)).toMatch(/mailbox.*north side/s);
});
