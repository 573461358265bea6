/** A few moves in a game of each kind. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../src/testing/command-line.ts';
import { ScriptedServer } from '../../../src/testing/freeform/scripted-server.ts';
import { hugoDice, WORKSHOP } from '../../../src/testing/glk-stories.ts';
import { twine } from '../../../src/testing/web-stories.ts';
import { button, LOG, labelled, type Player } from './player.ts';

/** Checks that the game stands where it was left, with a move that only that position allows where there is one. */
export type CarryOn = (player: Player) => Promise<void>;

export const MINIZORK = 'node_modules/glkote-term/tests/minizork.z3';

/** By the kind's id. */
export const GAMES: Record<string, (player: Player) => Promise<CarryOn>> = {
  async zmachine(first) {
    await first.open(MINIZORK);
    await first.type('north', 'north side');
    return (player) => player.type('east', /mailbox.*north side.*behind the white house/s);
  },

  async glulx(first) {
    await first.open(WORKSHOP);
    await first.type('wind', 'The clock strikes 1.');
    return (player) => player.type('wind', /strikes 1\..*strikes 2\./s);
  },

  async hugo(first) {
    const story = join(scratchFolder(), 'dice.hex');
    writeFileSync(story, hugoDice());
    await first.open(story);
    await first.type('north', /You roll \d+.*north.*You roll \d+/s);
    const rolls = (await first.read(LOG)).join().match(/You roll \d+/g) ?? [];
    return (player) => player.type('again', new RegExp(`${rolls.join('\\D.*')}\\D.*You roll \\d+`, 's'));
  },

  async world(first) {
    await first.open('public/games/borrowed-light.yaml');
    await first.type('read note', 'No matches in this house');
    await first.type('south', 'Mr Pell');
    return (player) => player.type('talk to Mr Pell', /No matches in this house.*find my spectacles/s);
  },

  async ink(first) {
    await first.open('src/testing/fixtures/fairground.ink');
    await first.type('Halve the purse', 'The purse holds -2.');
    return (player) => player.type('Halve the purse', /holds -2\..*holds -1\./s);
  },

  async web(first) {
    const story = join(scratchFolder(), 'story.html');
    writeFileSync(story, twine({ passages: { Climb: '<p>Step $steps</p> [[Climb]]' } }));
    await first.open(story);
    await first.follow('Climb', 1);
    return async (player) => {
      await player.follow('Climb', 2);
      await player.touch('Step 2');
    };
  },

  async freeform(first) {
    const narrator = await ScriptedServer.start();
    onTestFinished(() => narrator.stop());
    narrator.answers.push('The deckhand counts again.', 'He still makes it six.');
    const connect = async (player: Player): Promise<void> => {
      await player.press('Connect a narrator');
      await player.fill('Address', narrator.url);
      await player.fill('Model', 'teller');
      await player.press('Use this narrator');
    };
    await first.open('public/games/night-ferry.scenario.yaml');
    await connect(first);
    await first.type('wait', 'The deckhand counts again.');
    return async (player) => {
      // A backup does not carry the narrator, whose settings may hold a key.
      if (player !== first) await connect(player);
      await player.type('listen', /counts again\..*still makes it six\./s);
      expect(narrator.lastPrompt).toContain('The deckhand counts again.');
    };
  },

  async mayi(first) {
    const cards = `${labelled('Your hand')}//button`;
    const handOf = async (player: Player): Promise<string[]> =>
      (await player.read(`${cards}/@aria-label`)).map((label) => label.replace(/,.*/, '')).sort();
    await first.goToLibrary();
    await first.press('Play May I?');
    await first.press('Deal');
    // The deal is by chance, so any number of questions may come before the first draw.
    const answers = ['No, thanks', 'Allow it', 'Draw from the stock'];
    for (;;) {
      await first.sees(`${button(...answers)} | (${cards})[12]`);
      if ((await handOf(first)).length === 12) break;
      await first.press(...answers);
      await first.idle();
    }
    await first.idle();
    const hand = await handOf(first);
    return async (player) => {
      await player.sees(`(${cards})[12]`);
      expect(await handOf(player)).toEqual(hand);
      await player.browser.click(cards);
      await player.press('Discard');
      await player.sees(`${labelled('Your hand')}[count(.//button) = 11]`);
    };
  },
};
