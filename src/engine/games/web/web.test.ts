import { describe, expect, it } from 'vitest';
import { inglenook, scratchFolder } from '../../../testing/command-line.ts';
import { type Files, writeFolder } from '../../../testing/story-folder.ts';
import { Tab } from '../../../testing/tab.ts';
import { lighthouse, move, twine, zipOf } from '../../../testing/web-stories.ts';
import { readGameFile } from '../../library/game-file.ts';
import { foldersOf } from '../../library/gather.ts';
import { siteIn } from './bundle.ts';
import { about, gather } from './index.ts';

const begin = (html: string) => new Tab().begin(Buffer.from(html), 'story.html');
const consult = async (tab: Tab, ...asked: unknown[]) => (await tab.ask('consult', tab.snapshot.id, asked)).answer;
const gatherIn = (files: Files, name = 'index.html') => {
  const readers = new Map(Object.entries(files).map(([path, content]) => [path, () => Buffer.from(content)]));
  return gather(name, Buffer.from(files[name]), foldersOf(readers)(''));
};

const TWINE_1 = `<html><head><title>Sugarcane</title><script>main()</script></head><body><div id="storeArea">
<div tiddler="StoryTitle" tags="">Salt &amp; Tar</div><div tiddler="StoryAuthor" tags="">Bo</div></div></body></html>`;

describe('a web story’s file', () => {
  it('gives its title, author and IFID', () => {
    expect(about(Buffer.from(twine({ title: 'Tom&#39;s &lt;b> light' })))).toEqual({
      title: "Tom's <b> light",
      author: 'Ada Keeper',
      ifid: '0F8E2A1C-5B7D-4C3E-9A60-1D2E3F4A5B6C',
    });
    expect(about(Buffer.from(TWINE_1))).toEqual({ title: 'Salt & Tar', author: 'Bo' });
  });

  it.each([
    ['with a byte-order mark', Buffer.from(`\uFEFF${twine()}`)],
    ['in UTF-16', Buffer.from(`\uFEFF${twine()}`, 'utf16le')],
  ])('plays %s', async (_, bytes) => {
    expect((await new Tab().begin(bytes)).snapshot).toMatchObject({ kind: 'web', title: 'The Lighthouse' });
  });

  it.each([
    ['SugarCube 2.18.0', 'passages'],
    ['Harlowe 3.3.9', 'passages'],
    ['Chapbook 2.3.0', 'passages'],
    ['Harlowe 2.1.0', 'saves'],
    ['SugarCube 1.0.35', 'saves'],
    ['Snowman 2.0.2', 'saves'],
    ['Homemade 9', 'saves'],
  ])('in %s keeps its %s', async (format, keeps) => {
    expect((await begin(twine({ format }))).snapshot.view.panel).toMatchObject({ keeps });
  });

  it.each([
    ['cut short', twine().split('</tw-storydata>')[0], /cut short/],
    ['an archive', /<tw-storydata.*<\/tw-storydata>/s.exec(twine())[0], /Publish to File/],
    ['an error page', '<!doctype html><title>404 Not Found</title><script>track()</script>', /error page/],
  ])('is refused if it is %s', (_, html, cause) => expect(begin(html)).rejects.toThrow(cause));

  it('is not a story that only mentions Twine’s tag', () => {
    expect(readGameFile(Buffer.from('rooms:\n  hall: { description: "<tw-storydata name=a>" }')).kind.id).toBe('world');
  });
});

describe('a web story’s folder', () => {
  it('is one game, the same from a folder as from a zip', async () => {
    const tab = new Tab();
    const files = Object.entries(lighthouse()).map(([path, it]) => ({ path, file: new Blob([it]) }));
    const { added, skipped } = await tab.ask('takeIn', files.reverse());
    expect({ added, skipped }).toMatchObject({ added: [{ title: 'The Lighthouse' }], skipped: [] });
    expect((await tab.ask('takeIn', [{ path: 'a.zip', file: new Blob([zipOf(lighthouse())]) }])).added).toEqual(added);
  });

  it('takes files that nothing names, and leaves another Twine story to be its own game', async () => {
    const files = { 'index.html': twine(), 'other.html': twine({ title: 'Other' }), 'a/b/c.bin': 'x' };
    expect((await gatherIn(files)).paths).toEqual(['index.html', 'a/b/c.bin']);
  });

  it.each(['404 Not Found', 'Error 503', 'Page not found · GitHub', 'Just a moment...', 'Index of /games'])(
    'is no story if its index is called “%s”',
    async (title) => expect(await gatherIn({ 'index.html': `<title>${title}</title>`, 'a.css': '' })).toBeUndefined(),
  );

  it.each(['500 Apocalypses', 'Forbidden Fruit', 'Lost and Not Found'])('may be called “%s”', async (title) => {
    expect(about((await gatherIn({ 'index.html': `<title>${title}</title>` })).bytes)).toEqual({ title });
  });

  it('is refused past its limit, by name', async () => {
    const list = () => Array.from({ length: 20_001 }, (_, index) => `${index}.png`);
    const { bytes } = await gather('index.html', Buffer.from(twine()), { list, read: async () => new Uint8Array() });
    await expect(new Tab().begin(bytes)).rejects.toThrow('may hold 250 MB, in 20,000 files');
  });

  it('on a site gives the files that are named, and is asked for none outside it', async () => {
    const asked: string[] = [];
    const html = twine({
      head: '<link href="css/a.css"><img src="../up.png"><img src="/root.png"><img src="//far/x.png">',
      passages: { Start: '<img src="art/a%20b.png"> [img[gone.png]]' },
    });
    const read = async (path: string) => {
      asked.push(path);
      if (path === 'gone.png') throw new Error('404');
      return Buffer.from('p { background: url(../art/c.png) }');
    };
    const { bytes } = await gather('s.html', Buffer.from(html), { read });
    expect(asked).toEqual(['css/a.css', 'art/a b.png', 'gone.png', 'art/c.png']);
    expect([...siteIn(bytes).files.keys()]).toEqual(['art/a b.png', 'art/c.png', 'css/a.css', 's.html']);
  });
});

describe('playing a web story', () => {
  it('a move is a turn, and no player command, stray line or forged input is', async () => {
    const tab = await begin(twine());
    await tab.input({ type: 'panel', data: { type: 'opening', id: 'a', text: 'Dark.' } });
    await tab.input(move('Climb'));
    await tab.type('/help', '/save top', '/nonsense', 'north');
    await tab.input(move('Away', 'elsewhere.html'));
    await tab.input({ type: 'panel', data: { type: 'move', bookmark: 7 } });
    expect(tab.snapshot).toMatchObject({ turn: 1, view: { panel: { bookmark: { id: 'Climb' } } } });
    expect(await tab.transcript()).toMatch(/^Dark\.\n\n> Climb\n\nYou chose Climb\./);
    expect(await tab.type('/undo')).toBe('Took back “Climb”.');
    expect(tab.snapshot.view.panel).toMatchObject({ bookmark: { id: '', session: '[]' } });
  });

  it('a story whose place cannot be kept is never said to be saved', async () => {
    const tab = await begin(TWINE_1);
    expect(await tab.type('/save here')).toMatch(/cannot be kept/);
    await expect(tab.ask('nameMoment', 0, 'here')).rejects.toThrow(/cannot be kept/);
    expect(await tab.saves()).toEqual([]);
  });

  it('each page says what it keeps', async () => {
    const tab = await new Tab().begin(
      (await gatherIn({ 'index.html': '<a href="play.html">Go</a>', 'play.html': twine() })).bytes,
    );
    expect(tab.snapshot.view.panel).toMatchObject({ keeps: 'pages' });
    await tab.input(move('Go', 'play.html'));
    expect(tab.snapshot.view.panel).toMatchObject({ keeps: 'passages' });
  });

  it('its own saves outlive undo, and two devices’ slots meet through a backup', async () => {
    const [one, other] = [await begin(twine()), await begin(twine())];
    const odd = ['storage', '../(Saved Game) é%0041 ', 'half a character: \ud800'];
    await one.input(move('Climb'));
    await consult(one, 'changeSaves', [odd, ['cookie', 'gone', '1'], ['cookie', 'gone', null]]);
    await one.type('/undo');
    await consult(other, 'changeSaves', [['cookie', 'slot', '2']]);
    await other.import(await one.backUp());
    expect((await consult(other, 'saves')).sort()).toEqual([['cookie', 'slot', '2'], odd]);
  });

  it('a save that comes after its story has closed goes to no other', async () => {
    const tab = await begin(twine());
    const { id } = tab.snapshot;
    await tab.begin(Buffer.from(twine({ title: 'Other' })));
    await expect(tab.ask('consult', id, ['changeSaves', [['storage', 'a', 'b']]])).rejects.toThrow('no longer open');
    expect(await consult(tab, 'saves')).toEqual([]);
  });
});

it.each([
  ['play', 'needs the page'],
  ['check', 'needs the page'],
  ['pack', 'is not packed'],
])('inglenook %s says why it cannot take a web story', async (verb, cause) => {
  const folder = writeFolder(scratchFolder(), lighthouse());
  const { status, stderr } = await inglenook([verb, `${folder}/lighthouse/index.html`]);
  expect(stderr).toContain(cause);
  expect(status).not.toBe(0);
});
