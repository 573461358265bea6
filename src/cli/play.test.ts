import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seal } from '../engine/storage/seal.ts';
import { BIN, inglenook, scratchFolder, startInglenook } from '../testing/command-line.ts';

const BENCH = resolve('src/testing/fixtures/test-bench.z5');
const MINI_ZORK = resolve('node_modules/glkote-term/tests/minizork.z3');

function stored() {
  const data = scratchFolder();
  const flags = ['--data', data, '--json'];
  return {
    flags,
    path: (name) => join(data, 'one', name),
    play: (lines = [], game = BENCH) => inglenook(['play', game, '--id', 'one', ...flags], lines),
    send: (command) => inglenook(['send', 'one', command, ...flags]),
  };
}

describe('play on a pipe', () => {
  it('answers the opening and each input with one object, and stores nothing', () => {
    const folder = scratchFolder();
    const { answers, status } = inglenook(
      ['play', BENCH, '--json'],
      '\uFEFFcount\r\n/ping\r\n/nope\r\nmenu\r\n<down>\r\n\r\nsave\r\n\r\nquit',
      folder,
    );
    expect(answers.map(({ type, turn, prompt }) => `${type} ${turn} ${prompt}`)).toEqual([
      ...['start 0 line', 'turn 1 line', 'meta 1 line', 'refused 1 line', 'turn 2 key', 'turn 3 key', 'turn 4 line'],
      ...['turn 5 line', 'turn 6 line', 'turn 7 ended'],
    ]);
    expect(answers[1]).toEqual({
      type: 'turn',
      text: 'The count is 1.',
      place: { id: '5', name: 'Workshop' },
      turn: 1,
      status: 'Workshop   Count: 1',
      prompt: 'line',
    });
    expect(answers[6].text).toBe('You chose toast.');
    expect([status, readdirSync(folder)]).toEqual([0, []]);
  });

  it('answers each line at once, and stops at /quit', async () => {
    const child = startInglenook(['play', BENCH, '--json']);
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    await lines.next();
    child.stdin.write('count\n');
    expect(JSON.parse((await lines.next()).value).turn).toBe(1);
    child.stdin.write('/quit\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it('repeats chance for a seed', () => {
    const roll = (seed) => inglenook(['play', BENCH, '--json', '--seed', seed], ['roll']).answers[1].text;
    expect([roll('12'), roll('12'), roll('13')]).toEqual(['You roll 156.', 'You roll 156.', 'You roll 502.']);
  });

  it('lists offers when asked', () => {
    const [{ offers, builder, place }] = inglenook(['play', MINI_ZORK, '--json', '--offers', 'all']).answers;
    expect(offers).toContainEqual({ command: 'open small mailbox', label: 'open small mailbox' });
    expect(builder.verbs).toEqual(expect.arrayContaining(['take', 'pick up', 'look under']));
    expect(builder.words).toEqual(expect.arrayContaining(['mailbox', 'with', 'north', '7']));
    expect(place).toEqual({ id: expect.any(String), name: 'West of House' });
  });

  it('lists the respelling of a typo first among the offers', () => {
    const { answers } = inglenook(['play', MINI_ZORK, '--json', '--offers', 'basic'], ['exmaine mailbox']);
    expect(answers[1].offers[0]).toEqual({ command: 'examine mailbox', label: 'examine mailbox' });
  });

  it('keeps control codes from the terminal', () => {
    const { stdout } = inglenook(['play', BENCH], ['/save \x1b[2J\x9b']);
    expect(stdout).toContain('Saved as “[2J”');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  it('refuses a command of many megabytes, and plays on', () => {
    const { answers } = inglenook(['play', BENCH, '--json'], ['a'.repeat(2 ** 25), 'count']);
    expect(answers.slice(1)).toMatchObject([
      { type: 'refused', text: 'That command is too long: the limit is 10,000 characters.' },
      { type: 'turn', turn: 1 },
    ]);
  });

  it('opens the one game in a folder, and a bundled game by its id', () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'inner'));
    copyFileSync(BENCH, join(folder, 'inner', 'STORY.DAT'));
    writeFileSync(join(folder, 'readme'), 'Enjoy.');
    expect(inglenook(['play', folder]).stdout).toContain('TEST BENCH');
    expect(inglenook(['play', 'borrowed-light']).stdout).toContain('Borrowed Light');
  });

  it('takes a typed path for a save on disk, but overwrites nothing else', () => {
    const folder = scratchFolder();
    const [save, diary] = [join(folder, 'mine.qzl'), join(folder, 'diary.txt')];
    writeFileSync(diary, 'Dear diary');
    expect(inglenook(['play', BENCH], ['count', 'save', save, 'save', diary]).stdout).toContain('not overwritten');
    expect(readFileSync(diary, 'utf8')).toBe('Dear diary');
    expect(inglenook(['play', BENCH], ['restore', save, 'count']).stdout).toContain('The count is 2.');
  });
});

describe('what cannot be opened gets exit 1 and one line', () => {
  it.each([
    [['play', 'page.z5', '--id', 'one'], 'web page'],
    [['play', 'absent.z5'], 'no such file'],
    [['play', BENCH, '--id', '../escape'], 'cannot be an id'],
    [['ply'], 'Did you mean play'],
    [['pack', 'may-i', '--out', 'no/x.zip'], 'no folder'],
    [['pack', 'may-i', '--single-file', '--out', 'page.z5'], 'not a web page'],
    [['send', 'absent', 'look'], 'no playthrough'],
  ])('%j', (args, cause) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'page.z5'), '<html><body>Not found');
    const { status, stdout, stderr } = inglenook(args, [], folder);
    expect([status, stdout, readdirSync(folder)]).toEqual([1, '', ['page.z5']]);
    expect(stderr).toMatch(new RegExp(`^[^\n]*${cause}[^\n]*\n$`));
  });
});

it.each([
  [['check', 'NAME']],
  [['test', 'NAME', 'script.txt']],
  [['test', BENCH, 'script.txt']],
  [['pack', 'NAME']],
  [['play', 'NAME', '--seed', 'NAME']],
  [['play', 'absent NAME']],
  [['NAME']],
])('%j lets no control code in a name, a story or a script reach the terminal', (args) => {
  const [folder, name] = [scratchFolder(), 'a\x1b[2J\x07\x9bz.yaml'];
  const story = 'title: "T\\e[2J"\nrooms:\n  cell:\n    description: "Bare\\e[2J"\n';
  writeFileSync(join(folder, name), args[0] === 'check' ? `${story}    "x\\e[2J": 1\n` : story);
  writeFileSync(join(folder, 'script.txt'), '> look\nnot \x1b[2J this\n');
  const { stdout, stderr } = inglenook(
    args.map((arg) => arg.replace('NAME', name)),
    [],
    folder,
  );
  expect(stdout + stderr).toContain('[2J');
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

describe('a stored playthrough', () => {
  it('is resumed by play and by send, with its log', () => {
    const { play, send, path } = stored();
    play(['count', 'count']);
    expect(send('/undo').answers).toMatchObject([{ type: 'meta', turn: 1 }]);
    expect(play(['/redo', 'count']).answers.map(({ turn }) => turn)).toEqual([1, 2, 3]);
    expect(JSON.parse(readFileSync(path('game-state.json'), 'utf8'))).toMatchObject({
      version: 2,
      gameId: expect.stringMatching(/^[0-9a-f]{64}$/),
      createdAt: expect.any(String),
      updatedAt: expect.any(String),
      position: { moment: 3 },
    });
    const log = readFileSync(path('game-log.jsonl'), 'utf8').trimEnd().split('\n');
    expect(log.map((line) => JSON.parse(line).input)).toEqual([undefined, 'count', 'count', '/undo', '/redo', 'count']);
  });

  it('keeps its own copy of the game when the file changes', () => {
    const { play } = stored();
    play(['count']);
    const { answers, stderr } = play(['count'], MINI_ZORK);
    expect(answers[1].text).toBe('The count is 2.');
    expect(stderr).toContain('its own copy');
  });

  it('shrugs off lines that a kill cut short', () => {
    const { play, send, path } = stored();
    play(['count']);
    for (const name of ['timeline.jsonl', 'game-log.jsonl']) appendFileSync(path(name), '{"version":1,"id":2,"tu');
    send('count');
    expect(send('count').answers[0].text).toBe('The count is 3.');
    for (const line of readFileSync(path('game-log.jsonl'), 'utf8').trimEnd().split('\n'))
      expect(JSON.parse(line)).toHaveProperty('at');
  });

  it('has its game back once the file is opened again', () => {
    const { play, send, path } = stored();
    play(['count']);
    rmSync(path('game.bin'));
    expect(send('count').stderr).toContain('Open its file again');
    play();
    expect(send('count').answers[0].text).toBe('The count is 2.');
  });

  it('keeps the turns on both sides of one with a changed letter', () => {
    const { play, send, path } = stored();
    play(Array(100).fill('count'));
    const timeline = readFileSync(path('timeline.jsonl'), 'utf8');
    writeFileSync(
      path('timeline.jsonl'),
      timeline.replace('count is 96.', 'mount is 96.').replace('count is 68.', 'mount is 68.'),
    );
    expect(send('/transcript').answers[0].text).toMatch(/count is 1\..*count is 67\..*count is 95\..*count is 100\./s);
    expect(send('/undo 40').answers[0].turn).toBe(60);
  });

  it('says that the disk is full, leaves no lock, and plays on when there is room', () => {
    const { play, send, flags, path } = stored();
    play(['count']);
    // No file may grow, and trying is an error and no signal.
    const limited = [
      '-c',
      'trap "" XFSZ; ulimit -f 0; exec "$@"',
      'sh',
      process.execPath,
      BIN,
      'send',
      'one',
      'count',
      ...flags,
    ];
    expect(spawnSync('sh', limited, { encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^[^\n]*disk is full[^\n]*\n$/),
    });
    expect(readdirSync(path('')).filter((name) => name.startsWith('lock'))).toEqual([]);
    expect(send('count').answers[0].text).toBe('The count is 2.');
  });

  it('is left as it is when it comes from a later release', () => {
    const { play, send, path } = stored();
    play(['count']);
    const later = JSON.stringify(seal({}, 99));
    writeFileSync(path('game-state.json'), later);
    expect(send('count')).toMatchObject({ status: 1, stderr: expect.stringContaining('newer version') });
    expect(readFileSync(path('game-state.json'), 'utf8')).toBe(later);
  });

  it('loses at most the turn in flight to a kill', { timeout: 0 }, async () => {
    const { flags, send } = stored();
    const kills = Number(process.env.INGLENOOK_KILLS ?? 6);
    for (const answersBeforeKill of fc.sample(fc.integer({ min: 1, max: 64 }), { seed: 9, numRuns: kills })) {
      const child = startInglenook(['play', BENCH, '--id', 'one', ...flags]);
      child.stdin.write('count\n'.repeat(2000));
      let [seen, answered] = [0, 0];
      for await (const line of createInterface({ input: child.stdout })) {
        answered = JSON.parse(line).turn;
        if (++seen === answersBeforeKill) child.kill('SIGKILL');
      }
      if (child.signalCode === null) await once(child, 'exit');
      const { answers, stderr } = send('count');
      expect(stderr).toBe('');
      expect([answered + 1, answered + 2]).toContain(answers[0].turn);
      expect(answers[0].text).toBe(`The count is ${answers[0].turn}.`);
    }
  });

  it('takes simultaneous sends one at a time', async () => {
    const { play, flags, send, path } = stored();
    play();
    await Promise.all([1, 2, 3, 4].map(() => once(startInglenook(['send', 'one', 'count', ...flags]), 'exit')));
    expect(send('count').answers[0].text).toBe('The count is 5.');
    expect(existsSync(path('lock'))).toBe(false);
  });
});
