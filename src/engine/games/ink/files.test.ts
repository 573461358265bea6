import { describe, expect, it } from 'vitest';
import { bytesOf, compiled, LIGHTHOUSE, webExport, zipOf } from '../../../testing/ink-stories.ts';
import { fileBytes, Reader } from '../../../testing/reader.ts';
import { type Files, gathered } from '../../../testing/story-folder.ts';
import { listingOf } from '../../formats/folder.ts';
import { onlyGameIn } from '../../library/archive.ts';
import { about, check, gather } from './index.ts';
import { looksLikeInk } from './signature.ts';

const STORY = '# title: Tiny\nHello.\n* [Wave] Bye. -> END\n';
const folderOf = (files: Files) => ({
  list: listingOf(Object.keys(files)),
  read: async (path: string) => Buffer.from(files[path]),
});
const gatherIn = (files: Files, main: string) => gather(main, Buffer.from(files[main]), folderOf(files));
const versioned = (version: number) => bytesOf(compiled(STORY).replace(':21,', `:${version},`));

describe('a file by itself', () => {
  it.each([
    ['source', bytesOf(STORY)],
    ['source from Notepad', Buffer.from(`\uFEFF${STORY.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['JSON with a byte-order mark', bytesOf(`\uFEFF${compiled(STORY)}`)],
    ['JSON that is laid out', bytesOf(JSON.stringify(JSON.parse(compiled(STORY)), null, 2))],
    ['JSON of the oldest version', versioned(18)],
    ['an export’s script', bytesOf(`var storyContent = ${compiled(STORY)};\n`)],
  ])('plays as %s', async (_, bytes) => {
    const reader = await Reader.begin(bytes);
    expect([reader.playthrough.game.title, reader.text, await reader.type('wave')]).toEqual(['Tiny', 'Hello.', 'Bye.']);
  });

  it('has its tags read in the form that they had before version 21', () => {
    const root = [[{ '#': 'author: Old Hand' }, '^Hello.', '\n', null], 'done', null];
    expect(about(bytesOf(JSON.stringify({ inkVersion: 19, root })))).toEqual({ author: 'Old Hand' });
  });

  it.each([
    '=== Part One ===\n* go north -> the kitchen\n* take lamp\n',
    '# Changes\n* [Fixed] a typo\n* [ ] more\n* [a link](x)\n',
    'How to end:\n```\n-> END\n```\n',
    '<!doctype html>\n<pre>\n-> END\n</pre>',
    'title: Ink\nrooms:\n  a:\n    description: >\n      -> END\n',
  ])('is not taken for Ink: %j', (text) => {
    expect(looksLikeInk(bytesOf(text))).toBe(false);
  });

  it.each([
    [versioned(11), 'too old. It is in version 11 of the format, and Inglenook reads 18 to 21.'],
    [versioned(22), 'too new'],
    [bytesOf(compiled(STORY).slice(0, 60)), 'damaged or incomplete'],
    [bytesOf('{"inkVersion":21,"root":["what"]}'), 'damaged or incomplete'],
    [bytesOf('INCLUDE two.ink\n-> two'), 'Line 1: This story includes “two.ink”, which did not come with it.'],
    [bytesOf('EXTERNAL rumble(x)\n{rumble(1)}\n-> END'), 'Line 1: The story calls the external function “rumble”'],
    [bytesOf(compiled('EXTERNAL rumble()\n{rumble()}')), /^The story calls the external function “rumble”/],
    [bytesOf(`VAR a = 1\n${' '.repeat(16 * 2 ** 20)}`), 'at most 16 MB'],
  ])('is refused with the cause (%#)', async (bytes, cause) => {
    await expect(Reader.begin(bytes)).rejects.toThrow(cause);
  });

  it('may have a decimal with nothing after its point', async () => {
    const source = 'VAR health = 5.\n{health / 2} {5 / 2} {-3. / 2} {1. Go|2. Stop}\n-> END';
    expect((await Reader.begin(bytesOf(source))).text).toBe('2.5 2 -1.5 1. Go');
  });

  it('falls back on an Ink function for an external one', async () => {
    const source = 'EXTERNAL luck()\n{luck()}\n-> END\n== function luck()\n~ return 7';
    for (const text of [source, compiled(source)]) expect((await Reader.begin(bytesOf(text))).text).toBe('7');
  });
});

describe('a folder', () => {
  it('is one game of the files that are named, whatever else lies there', async () => {
    const found = await gatherIn({ ...LIGHTHOUSE, 'notes.txt': 'Later.' }, 'main.ink');
    expect(found?.paths.toSorted()).toEqual(Object.keys(LIGHTHOUSE).sort());
    expect(await gathered(LIGHTHOUSE)).toEqual(found?.bytes);
    expect(about(found.bytes)).toMatchObject({
      title: 'The Lighthouse',
      author: 'A Tester',
      cover: { type: 'image/png' },
    });
  });

  it('takes a .ink file that is only prose', async () => {
    expect((await Reader.begin(await gathered({ 'a.ink': 'Just this.' }))).text).toBe('Just this.');
  });

  it('finds includes from the main file’s folder, in any case, and not in comments', async () => {
    const files = {
      'z.ink': 'INCLUDE Parts\\one.ink // first\n/*\nINCLUDE gone.ink\n*/\n-> two',
      'parts/one.ink': 'INCLUDE a.ink',
      'a.ink': '== two\nFound.\n-> END',
    };
    expect((await Reader.begin(await gathered(files))).text).toBe('Found.');
  });

  it.each([
    ['INCLUDE lmap.ink', 'a.ink, line 1: There is no file called “lmap.ink” in this story. Did you mean “lamp.ink”?'],
    ['INCLUDE ../lamp.ink', 'could lead out of the story'],
    ['INCLUDE %2E%2E/lamp.ink', 'could lead out of the story'],
    ['INCLUDE a.ink', 'is the main file'],
    ['INCLUDE ring.ink', 'ring.ink, line 1: Recursive INCLUDE'],
  ])('names what is wrong with “%s”', async (line, cause) => {
    const found = await gatherIn(
      { 'a.ink': `${line}\nHello.`, 'lamp.ink': '', 'ring.ink': 'INCLUDE ring.ink' },
      'a.ink',
    );
    await expect(Reader.begin(found?.bytes ?? bytesOf(line))).rejects.toThrow(cause);
  });

  it.each([
    ['my%20b%C3%A9ll.mp3', 'my béll.mp3'],
    ['my%20{1}.mp3', 'my 1.mp3'],
    ['a%20b.mp3', 'a%20b.mp3'],
    ['100%.mp3', '100%.mp3'],
  ])('finds the sound that is named as the address “%s”', async (name, path) => {
    const bell = LIGHTHOUSE['sound/bell.mp3'];
    const { playthrough } = await Reader.begin(await gathered({ 'a.ink': `Dong. # audio: ${name}`, [path]: bell }));
    expect(playthrough.game.sound(playthrough.view().sounds[0].number)?.bytes).toEqual(bell);
  });

  it('warns of a picture or a sound that cannot be used', async () => {
    const source = 'A. # image: a.svg\nB. # audio: b.mp3\nC. # image: https:\\/\\/example.org/c.png';
    expect(await check(await gathered({ 'a.ink': source, 'a.svg': '<svg/>', 'b.mp3': 'no' }))).toMatchObject([
      { file: 'a.ink', line: 1, column: 13, severity: 'warning', message: expect.stringContaining('not a PNG') },
      { line: 2, message: expect.stringContaining('not an MP3') },
      { line: 3, message: expect.stringContaining('reads nothing from the network') },
    ]);
    expect(await check(fileBytes('src/testing/fixtures/fairground.ink'))).toEqual([]);
  });
});

describe('Inky’s web export', () => {
  const unzipped = async (files: Files) => (await onlyGameIn({ name: 'a.zip', bytes: zipOf(files) }, '')).file.bytes;

  it('is one Ink story, with its pictures and sounds', async () => {
    const reader = await Reader.begin(await unzipped(webExport()));
    expect(await reader.type('1')).toContain('The lamp turns.');
    expect(reader.playthrough.view().sounds).toHaveLength(2);
    expect(reader.reply.texts.at(-1)?.runs[0].style?.picture).toBeDefined();
  });

  it.each([
    ['<audio src="sound/waves.ogg" autoplay loop></audio>', true],
    ["<AUDIO loop autoplay>\n<source src='gone.mp3'>\n<source src='sound/waves.ogg'></AUDIO>", true],
    ['<audio src="sound/waves.ogg" loop></audio>', false],
    ['<!-- <audio src="sound/waves.ogg" autoplay loop></audio> -->', false],
  ])('has the music that its page would play, even after a restart: %j', async (element, plays) => {
    const files = webExport('Hello.\n+ [Again] # restart\n-> END');
    const reader = await Reader.begin(await unzipped({ ...files, 'index.html': files['index.html'] + element }));
    const { playthrough } = reader;
    const heard = () => (playthrough.view().sounds ?? []).map(({ number }) => playthrough.game.sound(number)?.type);
    expect(heard()).toEqual(plays ? ['audio/ogg'] : []);
    await reader.type('1');
    expect(heard()).toEqual(plays ? ['audio/ogg'] : []);
  });

  it('has its page’s title if it gives none of its own', async () => {
    expect(about(await unzipped(webExport('Hello. # BACKGROUND: art/light.png')))).toEqual({ title: 'Rock & Light' });
  });

  it.each(['EXTERNAL shake()\n{shake()}', 'Look. # video: storm.mp4', '<img src="art/light.png">'])(
    'is left as a web page if it needs its own scripts, as for %j',
    async (source) => {
      expect(await gatherIn(webExport(source), 'index.html')).toBeUndefined();
    },
  );
});
