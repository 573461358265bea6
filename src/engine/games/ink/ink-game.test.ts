import { describe, expect, it } from 'vitest';
import { bytesOf, compiled, LIGHTHOUSE } from '../../../testing/ink-stories.ts';
import { fileBytes, Reader } from '../../../testing/reader.ts';
import { gathered, picture } from '../../../testing/story-folder.ts';
import { runsToString } from '../../text.ts';
import { runsOf } from './markup.ts';

const FAIRGROUND = fileBytes('src/testing/fixtures/fairground.ink');
const begin = (source: string, seed = 1) => Reader.begin(bytesOf(`VAR unused = 0\n${source}`), seed);
const stylesIn = ({ reply }: Reader) => reply.texts.flatMap(({ runs }) => runs.flatMap(({ style }) => style ?? []));

describe('choices', () => {
  const DOORS = 'Two doors.\n* [<b>Red</b> door] Fire. -> END\n* [Undo] A knot comes loose. -> END';

  it.each(['1', 'Red door', 'red DOOR.'])('takes “%s”, and echoes its label', async (line) => {
    const reader = await begin(DOORS);
    expect(reader.prompt).toEqual({ type: 'choice', choices: ['Red door', 'Undo'] });
    expect(await reader.type(line)).toBe('Fire.');
    expect(await reader.transcript('echo')).toBe('> Red door');
    expect(reader.prompt).toEqual({ type: 'ended' });
  });

  it('says how to choose, and takes no turn, for a line that names none', async () => {
    const reader = await begin(DOORS);
    expect(await reader.type('3')).toBe('Choose by a number from 1 to 2, or by all of a choice’s words.');
    expect([reader.reply.type, reader.turn]).toEqual(['refused', 0]);
  });

  it.each([
    ['toll', 'To choose “Don’t pay the toll”, type 1.'],
    ['swim river', 'To choose “Swim the river”, type 2.'],
    ['the', 'Choose by a number from 1 to 2, or by all of a choice’s words.'],
    ['', 'Choose by a number from 1 to 2, or by all of a choice’s words.'],
  ])('points to the one choice that “%s” is part of, and takes none', async (line, advice) => {
    const reader = await begin('* [Don’t pay the toll] -> END\n* [Swim the river] -> END');
    expect([await reader.type(line), reader.turn]).toEqual([advice, 0]);
  });

  it('takes a player command without its slash, unless a choice has those words', async () => {
    const reader = await begin(DOORS);
    expect(await reader.type('save porch', 'undo')).toBe('A knot comes loose.');
    expect(await reader.type('1')).toContain('The story has ended.');
    await reader.type('undo');
    expect(reader.turn).toBe(0);
    await reader.type('1', 'restore porch');
    expect([reader.turn, reader.prompt.type]).toEqual([0, 'choice']);
  });

  it('keeps a fallback choice hidden after a reload', async () => {
    const first = await begin('-> hub\n== hub\n* [Only] -> hub\n* -> \n  Nothing is left. -> END');
    const reader = await Reader.resume(first.storage);
    expect(reader.prompt).toEqual({ type: 'choice', choices: ['Only'] });
    expect(await reader.type('1')).toBe('Nothing is left.');
  });
});

describe('the state', () => {
  const rolls = async (seed: number) => {
    const reader = await Reader.begin(FAIRGROUND, seed);
    await reader.type('Roll the dice', 'Roll the dice');
    return reader.transcript();
  };

  it('takes its chance from the seed', async () => {
    expect(await rolls(7)).toBe(await rolls(7));
    expect(new Set(await Promise.all([0, 1, 2, 2 ** 32 - 9].map(rolls))).size).toBe(4);
  });

  it('rolls the same after an undo, and after a reload', async () => {
    const reader = await Reader.begin(FAIRGROUND);
    const roll = await reader.type('Roll the dice');
    expect(await reader.type('/undo', 'Roll the dice')).toBe(roll);
    await reader.type('/undo');
    expect(await (await Reader.resume(reader.storage)).type('Roll the dice')).toBe(roll);
  });

  it('keeps a whole decimal a decimal', async () => {
    const first = await begin(
      'VAR a = 0.5\nVAR b = 0.5\n~ a = 3.0\n~ b = -3.0\n~ temp c = a\n* [On] {a/2} {b/2} {c/2}',
    );
    expect(await (await Reader.resume(first.storage)).type('1')).toContain('1.5 -1.5 1.5');
  });

  it('reads decimals in compiled JSON, and leaves those in its prose alone', async () => {
    const json = compiled('Pay 1, 2.0 or, 2.05: {7 / 2.5}').replace('2.5,', '2.0,');
    expect((await Reader.begin(bytesOf(json))).text).toBe('Pay 1, 2.0 or, 2.05: 3.5');
  });

  it('refuses a state that is damaged, and stays where it was', async () => {
    const { game } = (await Reader.begin(FAIRGROUND)).playthrough;
    const [state, view] = [game.capture(), game.view()];
    const broken = Buffer.from(state);
    broken.write('}', broken.indexOf('"flows"'));
    for (const bytes of [broken, state.subarray(0, 40)]) await expect(game.restore(bytes)).rejects.toThrow('damaged');
    expect(game.view()).toEqual(view);
  });
});

describe('tags', () => {
  it('clears the page and shows a picture, with its description', async () => {
    const reader = await Reader.begin(await gathered(LIGHTHOUSE));
    expect(reader.status).toBe('The Lighthouse    by A Tester');
    expect(await reader.type('1')).toBe('[The great lamp]\n\nThe lamp turns.');
    expect(reader.reply.texts.at(-1)?.newPage).toBe(true);
    const [{ picture: shown }] = stylesIn(reader);
    expect(shown).toMatchObject({ width: 720, aspect: 2, alt: 'The great lamp' });
    expect(reader.playthrough.game.picture?.(shown.number)).toEqual({
      type: 'image/png',
      bytes: new Uint8Array(LIGHTHOUSE['art/light.png']),
    });
  });

  it('sounds what the position calls for, through undo and a reload', async () => {
    const reader = await Reader.begin(await gathered(LIGHTHOUSE));
    const heard = ({ playthrough }: Reader) =>
      playthrough.view().sounds?.map(({ number, repeats }) => [playthrough.game.sound?.(number)?.type, repeats]);
    const [loop, bell] = [
      ['audio/ogg', 'for ever'],
      ['audio/mpeg', 1],
    ];
    expect(heard(reader)).toEqual([loop]);
    await reader.type('1', '1');
    expect(heard(reader)).toEqual([bell]);
    await reader.type('/undo');
    expect(heard(await Reader.resume(reader.storage))).toEqual([loop, bell]);
  });

  it('lists its sounds while it is silent too, so that the mute stays put', async () => {
    const { 'parts/lamp.ink': _, ...files } = LIGHTHOUSE;
    const reader = await Reader.begin(
      await gathered({ ...files, 'main.ink': 'Hush.\n* [Ring] Ding. # audio: sound/bell.mp3\n-> END' }),
    );
    expect(reader.playthrough.view().sounds).toEqual([]);
  });

  it('starts a sound again each time, and lets a loop play on', async () => {
    const source = '- (top) Ring. # audio: sound/bell.mp3 # audioloop: sound/waves.ogg\n+ [Again] -> top';
    const { 'parts/lamp.ink': _, ...files } = LIGHTHOUSE;
    const reader = await Reader.begin(await gathered({ ...files, 'main.ink': source }));
    await reader.type('1');
    expect(reader.playthrough.view().sounds).toMatchObject([
      { repeats: 'for ever', start: 2 },
      { repeats: 1, start: 3 },
    ]);
  });

  it('finds a picture whose name is worked out, and names one that is missing', async () => {
    const source = 'VAR mood = "sad"\nAnn. # image: faces/{mood}.png\nBob. # image: bob.png';
    const reader = await Reader.begin(await gathered({ 'a.ink': source, 'Faces/sad.png': picture(9, 9) }));
    expect(reader.text).toBe('[Picture: faces/sad.png]\n\nAnn.\n\n[Picture: bob.png]\n\nBob.');
    expect(stylesIn(reader).map((style) => style.picture?.width)).toEqual([9, undefined]);
  });

  it('restarts with its variables as they were, which undo takes back', async () => {
    const reader = await Reader.begin(FAIRGROUND);
    expect(await reader.type('Halve the purse', 'Go round again')).toContain('The gates are open.');
    expect(await reader.type('Halve the purse')).toContain('holds -2.');
    expect(await reader.type('/undo 2', 'Halve the purse')).toContain('holds -1.');
  });

  it('prints a link, styles the end, and ignores any other', async () => {
    const reader = await begin('Fin. # class: end # mood: grim # link: https:\\/\\/example.org');
    expect(reader.text).toBe('[Link: https://example.org]\n\nFin.');
    expect(stylesIn(reader)).toEqual([{ bold: true, align: 'center' }]);
  });
});

it('understands simple markup, and leaves all else as text', () => {
  expect(runsOf('a <I>b <b>c</b></i><br/>1 < 2 &amp; <script>x</script> &#8212; <a door>')).toEqual([
    { text: 'a ' },
    { text: 'b ', style: { italic: true } },
    { text: 'c', style: { italic: true, bold: true } },
    { text: '\n' },
    { text: '1 < 2 & <script>x</script> — <a door>' },
  ]);
});

it.each([
  ['<p class="logo"><svg width="9"><path d="M4,1"/></svg></p><p>The end</p>', 'The end'],
  ['<style>p color: red</style>Red', 'Red'],
  ['<h1>Kit</h1> <ul><li>Rope</li> <li>A <b>big</b> <i>lamp</i></li></ul>', 'Kit\nRope\nA big lamp'],
  ['One<p>Two</p><br>Three', 'One\nTwo\nThree'],
])('lays out %j for reading', (line, text) => {
  expect(runsToString(runsOf(line))).toBe(text);
});

describe('a story that goes wrong', () => {
  it('says so if it ends before it shows anything', async () => {
    expect((await begin('== hall\nHello.\n-> END')).text).toMatch(/^This story ends before it shows anything\./);
    expect((await begin('* [Go] -> END')).text).toBe('');
  });

  const storyWith = (knot: string) => `* [Wrong] -> wrong\n* [Right] Safe. -> END\n== wrong\n${knot}`;

  it.each([
    ['fails', 'Lost.\n{RANDOM(6, 1)}\n-> END', /The story failed at line 6: RANDOM was called/],
    ['prints for ever', 'Again.\n-> wrong', /over 5,000 lines without a choice/],
    ['loops in silence', '-> wrong', /over 2,000,000 steps without a choice/],
    ['never ends a line', 'Again <>\n-> wrong', /over 2,000 pieces/],
    ['calls itself', '{f()}\n-> END\n== function f\n~ return f()', /over 1,000 calls deep/],
    ['doubles a string', '~ unused = "ab"\n- (more)\n~ unused += unused\n{more < 22: -> more}\n-> END', /past 4 MB/],
  ])('is rolled back if it %s', async (_, knot, message) => {
    const reader = await begin(storyWith(knot));
    expect(await reader.type('Wrong')).toMatch(message);
    expect([reader.reply.type, reader.turn]).toEqual(['failed', 0]);
    expect(await reader.transcript('story')).toBe('');
    expect(await reader.type('Right')).toBe('Safe.');
  });

  it('can be stopped in a silent loop', async () => {
    const reader = await begin(storyWith('~ unused++\n-> wrong'));
    const reply = await reader.playthrough.submit({ type: 'line', text: '1' }, AbortSignal.timeout(10));
    expect(reply.type).toBe('failed');
    expect(await reader.type('Right')).toBe('Safe.');
  });

  it('shows its last words if it runs out, and ends', async () => {
    const reader = await begin(storyWith('Last words.'));
    expect(await reader.type('1')).toBe('Last words.\n\nThe story runs out at line 5, with no choice and no ending.');
    expect(reader.prompt.type).toBe('ended');
  });

  it('is refused if it fails as it opens', async () => {
    await expect(begin('{RANDOM(6, 1)}')).rejects.toThrow('The story failed at line 2');
  });
});
