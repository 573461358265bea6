import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { scratchFolder } from '../../src/testing/command-line.ts';
import { belfry, type Listed, Sound, soundingBelfry } from '../../src/testing/sounds.ts';
import { tapLoudspeaker } from '../loudspeaker.ts';
import { serveApp } from '../serve-app.ts';
import { startFirefox } from './browsers/firefox.ts';
import { LOG, Player } from './browsers/player.ts';
import { startWebKit } from './browsers/webkit.ts';

const FIXTURES = 'src/testing/fixtures';

it.each([
  ['z3', '-v3', 'belfry.inf'],
  ['z5', '-v5', 'belfry.inf'],
  ['ulx', '-G', 'glulx-belfry.inf'],
] as const)('the %s belfry is what its source compiles to', (ending, target, source) => {
  const compiled = join(scratchFolder(), `belfry.${ending}`);
  execFileSync(findProgram('inform6'), [target, join(FIXTURES, source), compiled]);
  expect(new Uint8Array(readFileSync(compiled))).toEqual(belfry(ending));
});

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('in %s', { timeout: 300_000, retry: 2 }, (_, start) => {
  it('AIFF, Ogg and MP3 are each decoded, and a story hears of their ends', async () => {
    const site = await serveApp();
    onTestFinished(site.stop);
    const story = join(scratchFolder(), 'belfry.gblorb');
    const mp3: Listed = ['Snd ', Sound.tracker, { id: 'MP3 ', data: readFileSync(join(FIXTURES, 'chime.mp3')) }];
    writeFileSync(story, soundingBelfry('ulx', [mp3]));
    const player = new Player(await start(), site.url);
    await player.open(story);
    await player.sees(LOG, 'THE BELFRY');
    await player.browser.run(tapLoudspeaker);
    await player.type('tracker', 'It sounds.');
    await player.type('toll', 'Sound 3 is over');
    await player.type('tune', 'Sound 5 is over');
    // An MP3 encoder pads its sound, and not every decoder trims it.
    const lengths = [expect.closeTo(0.5, 0), expect.closeTo(0.25, 1), expect.closeTo(0.5, 1)];
    expect(await player.browser.run(() => window.loudspeaker.decoded)).toEqual(lengths);
  });
});
