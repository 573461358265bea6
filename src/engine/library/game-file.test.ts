import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { hugoDice, workshop } from '../../testing/glk-stories.ts';
import { published, Reader, testBench } from '../../testing/reader.ts';
import { concatBytes } from '../bytes.ts';
import { writeForm } from '../formats/iff.ts';
import { listZip } from '../formats/zip.ts';
import { MemoryStorage } from '../storage/memory-storage.ts';
import { readGameFile } from './game-file.ts';

const text = (words) => new TextEncoder().encode(words);
const patched = (bytes, changes) => Uint8Array.from(bytes, (byte, index) => changes[index] ?? byte);
const word32 = (value) => Uint8Array.of(value >> 24, value >> 16, value >> 8, value);

function blorb(story, metadata = '', usage = 'Exec') {
  const index = concatBytes([word32(1), text(usage), word32(0), word32(36)]);
  return writeForm('IFRS', [
    { id: 'RIdx', data: index },
    { id: 'ZCOD', data: story },
    { id: 'IFmd', data: text(metadata) },
  ]);
}

describe('a file that cannot be played names the cause, and stores nothing', () => {
  it.each([
    ['empty', new Uint8Array(), 'empty'],
    ['shorter than a header', testBench().slice(0, 20), 'truncated'],
    ['cut in half', published('advent.z5').slice(0, 70_000), 'truncated'],
    ['an error page', text('\uFEFF\n<!DOCTYPE html><title>404</title>'), 'web page'],
    ['version 6', patched(testBench(), { 0: 6 }), 'version 6'],
    ['zeros after a version', patched(new Uint8Array(4000), { 0: 5 }), 'corrupt'],
    ['overwritten code', published('advent.z5').fill(0, 20_000), 'corrupt'],
    ['a saved game', writeForm('IFZS', []), 'saved game'],
    ['a Blorb of pictures', blorb(testBench(), '', 'Pict'), 'no story'],
    ['a truncated Blorb', blorb(testBench()).slice(0, 900), 'truncated'],
    [
      'a Blorb of nothing but empty chunks',
      concatBytes([text('FORM'), word32(2 ** 21), text('IFRS'), new Uint8Array(2 ** 21)]),
      '100,000 chunks',
    ],
    ['comments that lead to no web page', text('<!---->'.repeat(280)), 'not a story'],
    ['a TADS story', text('TADS2 bin\n\r\x1a\0'), 'TADS'],
    ['nothing known', Uint8Array.of(200, 0, 17, 0), 'not a story'],
  ])('%s', async (_name, bytes, cause) => {
    const storage = new MemoryStorage();
    await expect(Reader.begin(bytes, 1, storage)).rejects.toThrow(cause);
    expect([storage.progress, storage.game, storage.moments.size]).toEqual([undefined, undefined, 0]);
  });
});

describe('a file as it is really found plays', () => {
  it.each([
    ['padded', concatBytes([testBench(), new Uint8Array(999).fill(0x1a)])],
    ['with no stated length or checksum', patched(testBench(), { 26: 0, 27: 0, 28: 0, 29: 0 })],
    ['in a Blorb', blorb(testBench())],
  ])('%s', async (_name, bytes) => {
    const reader = await Reader.begin(bytes);
    expect(reader.text).not.toContain('checksum');
    expect(await reader.type('count')).toBe('The count is 1.');
  });

  it('with a warning, if its checksum is wrong', async () => {
    expect((await Reader.begin(patched(testBench(), { 28: 1, 29: 1 }))).text).toContain('may be corrupt');
  });
});

it('reads a Blorb’s title, author and blurb', () => {
  const metadata =
    '<title>Tea &amp; Toast</title><author>Caf&#233;</author><description>One.<br/>\n  Two.</description>';
  expect(readGameFile(blorb(testBench(), metadata)).about).toMatchObject({
    title: 'Tea & Toast',
    author: 'Café',
    blurb: 'One.\nTwo.',
  });
});

it.each([
  ['Z-code', published('minizork.z3'), 'Release 34 / 871124'],
  ['Z-code with no serial number', published('minizork.z3').fill(0, 0x12, 0x18), 'Release 34'],
  ['Glulx', Buffer.from(workshop()).fill('\x01\x02260101', 52, 60), 'Release 258 / 260101'],
  ['Glulx that Inform did not compile', workshop().fill(0, 36, 40), undefined],
  ['Hugo', hugoDice(), 'Serial 01-01-26'],
  ['a world story', text('title: T\nversion: "1.10"\nrooms: { hall: {} }'), 'Version 1.10'],
  ['a world story with no version', text('title: T\nrooms: { hall: {} }'), undefined],
])('two releases can be told apart by what a file says of itself: %s', async (_name, bytes, release) => {
  expect((await readGameFile(bytes).open({ seed: 1, options: {} })).release).toBe(release);
});

describe('a zip', () => {
  it('gives its files, without an operating system’s litter', () => {
    const zip = zipSync({ 'games/a.z5': testBench(), '__MACOSX/games/._a.z5': text('x'), '.DS_Store': text('x') });
    expect(listZip(zip).map(({ path }) => path)).toEqual(['games/a.z5']);
  });

  it('is refused unopened if it would unpack past the limit', () => {
    const zip = zipSync({ 'a.z5': testBench() }, { level: 0 });
    const directory = Buffer.from(zip).indexOf('PK\x01\x02');
    new DataView(zip.buffer).setUint32(directory + 24, 2 ** 30, true);
    expect(() => listZip(zip)).toThrow('512 MB');
  });

  it('is refused if it is cut short', () => {
    expect(() => listZip(zipSync({ 'a.z5': testBench() }).slice(0, 200))).toThrow('truncated');
  });
});

it('takes no description of a cover or a feelie for the story’s blurb', () => {
  const record = `<cover><description>The cover art.</description></cover>
    <resources><auxiliary><description>A map.</description></auxiliary></resources>
    <bibliographic><title>Tea</title><headline>A brew</headline></bibliographic>`;
  expect(readGameFile(blorb(testBench(), record)).about).toMatchObject({ title: 'Tea', blurb: 'A brew' });
});
