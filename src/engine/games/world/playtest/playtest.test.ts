import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { begin, bytesOf } from '../../../../testing/world-player.ts';
import { type Finding, isFault, type PlaytestRequest } from '../../../playtest/protocol.ts';
import { readScript } from '../../../scripts/script.ts';
import { playtest } from './world-playtest.ts';

const VAULT = `title: Vault
variables: { rung: false, count: 0 }
rooms:
  hall:
    exits: { east: { to: vault, door: gate }, west: shed }
    things:
      key: {}
  shed:
    exits: { east: hall }
  vault:
    exits: { west: { to: hall, door: gate } }
    things:
      gold: { after: { take: { win: Rich. } } }
things:
  gate: { is: [scenery, locked], key: key }
`;
const WAY = 'take key | east | take gold';

const vault = (key = '{}', more = '') => VAULT.replace('key: {}', `key: ${key}`) + more;
const run = (story: string, way = WAY, request: Partial<PlaytestRequest> = {}, watcher = {}) =>
  playtest(
    bytesOf(story),
    { walkthrough: way.split(' | '), seed: 1, seconds: Infinity, moves: 20_000, ...request },
    watcher,
  );
const faults = async (story: string, way?: string) => (await run(story, way)).findings.filter(isFault);
const ofType = async (type: Finding['type'], story: string, way?: string) =>
  (await run(story, way)).findings.filter((finding) => finding.type === type);

describe('a dead end', () => {
  test('is not found in a story that has none, and all of that story is reached', async () => {
    expect(await run(VAULT)).toMatchObject({
      findings: [],
      stopped: 'finished',
      untried: [],
      coverage: { percent: 100 },
    });
  });

  test('is one finding, with the fewest commands, the move to blame, its place and the effort spent', async () => {
    const [finding, ...others] = await faults(vault('{ is: edible }'), `west | east | ${WAY}`);
    expect(others).toEqual([]);
    expect(finding).toMatchObject({ type: 'stuck', commands: ['eat key'], line: 7, column: 7 });
    expect(finding?.message).toMatch(
      /^A win was not found after “eat key”.*out of play.*Tried [\d,]+ moves in \d+ positions/,
    );
  });

  test.each([
    [
      'given away',
      vault('{}', '  troll: { in: shed, is: [person, accepting] }'),
      ['take key', 'west', 'give key to troll'],
    ],
    ['left behind a one-way exit', VAULT.replace('exits: { east: hall }', 'exits: {}'), ['west']],
    [
      'lost to a timer',
      vault('{}', 'timers: { crow: { after: 3, running: true, do: { if: key.holder == hall, remove: key } } }'),
      ['wait', 'wait', 'wait'],
    ],
    [
      'shut in a box that locks',
      vault(
        '{}',
        '  box: { in: hall, is: [fixed, container, openable, open], after: { close: { make: { box: locked } } } }',
      ),
      ['put key in box', 'close box'],
    ],
  ])('is found when the key is %s', async (_, story, commands) => {
    expect(await faults(story)).toMatchObject([{ type: 'stuck', commands }]);
  });

  test('is found where only the count of turns bars the way', async () => {
    const story = `title: Late
rooms:
  quay: { exits: { east: { to: ship, if: turns < 3, else: It has sailed. } } }
  ship: { instead: { sing: { win: Away. } } }`;
    expect(await faults(story, 'east | sing')).toMatchObject([{ commands: ['wait', 'wait', 'wait'] }]);
  });

  test('is found where the walkthrough itself passes a point of no return', async () => {
    const story = `title: Drop
rooms:
  top: { exits: { down: pit }, things: { rope: {} } }
  pit: { instead: { jump: { if: rope.carried, win: Out. } } }`;
    expect(await faults(story, 'take rope | down | jump')).toMatchObject([{ commands: ['down'], line: 3 }]);
  });

  test('is not found where there is another way that the walkthrough does not take', async () => {
    const spare = `  bell: { in: shed, instead: { pull: { set: { rung: true } } } }
  lever: { in: hall, instead: { push: { if: rung && bell.carried, make: { gate: unlocked } } } }`;
    expect(await faults(vault('{ is: edible }', spare))).toEqual([]);
  });

  test('is not found where another character has been played, and holds the key', async () => {
    const cast = `  ann: { in: hall, is: female }
  bob: { in: shed, is: male }
player: ann
verbs: { swap: { do: [{ if: player == ann, become: bob }, { become: ann }] } }
before: { take gold: { if: player == bob, refuse: Not his. } }`;
    const { stopped, findings } = await run(vault('{}', cast), WAY, { moves: 3000 });
    expect({ stopped, faults: findings.filter(isFault) }).toEqual({ stopped: 'finished', faults: [] });
  });

  test.each([
    [
      'a thing has changed its name',
      `  safe:
    in: hall
    is: fixed
    name: "{if rung}strongbox{else}odd shape{end}"
    instead: { rub: { set: { rung: true } }, say sesame to this: { make: { gate: unlocked } } }`,
      'say sesame to odd shape | east | take gold',
    ],
    [
      'another thing of the same kind will do',
      `  red_wand: { in: hall, is: wand }
  blue_wand: { in: shed, is: wand }
  troll: { in: hall, is: [person, accepting] }
kinds: { wand: {} }
verbs: { invoke: { grammar: "invoke {noun} saying {text}", noun: { needs: hold } } }
instead: { invoke any wand saying sesame: { if: here == hall && text == 'sesame', make: { gate: unlocked } } }`,
      'take red wand | invoke red wand saying sesame | east | take gold',
    ],
  ])(
    'is not found where %s',
    async (_, things, way) => {
      const story = vault('{}', things).replace('key: key', 'description: Shut.');
      const stuck = await faults(story, way);
      // Giving away both wands is a true one.
      expect(stuck.filter(({ commands }) => commands.filter((each) => each.startsWith('give')).length < 2)).toEqual([]);
    },
    60_000,
  );

  test('is found where a ticket is left aboard, and not while it can still be picked up', async () => {
    const way = `n | take apple | s | e | give apple to horse | take key | n | take magnet | take shovel | s | d | \
put magnet in drain | u | w | n | give coin to clerk | s | s | put shovel in boiler`;
    const stuck = await faults(readFileSync('src/testing/fixtures/ticket.yaml', 'utf8'), way);
    expect(stuck.map(({ commands }) => commands.slice(-2))).toEqual([['drop ticket', 'north']]);
  }, 60_000);

  test('is not found where a thing need only be put down', async () => {
    const story = `title: Crawl
rooms:
  cave: { exits: { west: { to: nook, if: "!sack.carried", else: Too tight. } }, things: { sack: {} } }
  nook: { exits: { east: cave }, things: { gem: {} } }
instead: { put gem in sack: { win: Bagged. } }`;
    expect(await faults(story, 'west | take gem | east | put gem in sack')).toEqual([]);
  });

  test('is found beyond a danger that the player escapes', async () => {
    const story = `title: Tide
rooms:
  beach: { exits: { south: sands }, things: { flag: {} } }
  sands: { exits: { up: rock }, after: { go: { start: tide } } }
  rock: { after: { go: { stop: tide } }, instead: { wave flag: { win: Seen. } } }
timers: { tide: { after: 3, do: { lose: Drowned. } } }`;
    expect(await faults(story, 'take flag | south | up | wave flag')).toMatchObject([{ commands: ['south', 'up'] }]);
  });

  test('is not found where the other way works only by chance', async () => {
    const spare = '  lever: { in: shed, instead: { push: { chance: 25, make: { gate: unlocked } } } }';
    expect(await faults(vault('{ is: edible }', spare))).toEqual([]);
  });

  test.each([
    ['the author intends it', vault('{ is: edible }', 'dead_ends: key.holder == nothing')],
    ['it is an ending', vault('{ instead: { eat: { lose: Choked. } } }')],
    [
      'the story is about to end',
      vault('{ instead: { eat: { remove: key, start: ache } } }', 'timers: { ache: { after: 3, do: { lose: Ill. } } }'),
    ],
    ['it is a deadline', vault('{}', 'timers: { dawn: { after: 30, running: true, do: { lose: Caught. } } }')],
  ])('is not reported if %s', async (_, story) => {
    expect(await faults(story)).toEqual([]);
  });

  test('is found in a menu, past pauses, and its commands are the labels', async () => {
    const read = (ending: string) => readFileSync(`src/testing/fixtures/night-porter.${ending}`, 'utf8');
    const way = readScript(read('walkthrough.txt')).steps.flatMap(({ command }) => command ?? []);
    expect(await faults(read('yaml'), way.join(' | '))).toEqual([]);
    const planted = read('yaml').replace('Nobody: “Quite.”', 'Nobody: { set: { asked: false } }');
    const found = new AbortController();
    const watcher = { signal: found.signal, found: (finding: Finding) => isFault(finding) && found.abort() };
    const { findings } = await run(planted, way.join(' | '), {}, watcher);
    expect(findings[0]?.commands.slice(-3)).toEqual(['Ask about the guest', 'Ask to go up', 'Nobody']);
  }, 60_000);

  test('that comes by chance is reproduced by its commands and the seed', async () => {
    const story = vault('{ instead: { rub: [{ chance: 40, say: It crumbles., remove: key }, It shines.] } }');
    const { findings, seed } = await run(story, WAY, { seed: 4 });
    const { last } = await begin(story, seed);
    expect((await last(findings[0]?.commands.join(' | ') ?? '')).text).toContain('It crumbles.');
  });
});

describe('the walkthrough', () => {
  test.each([
    'take key | west | /undo | east | take gold',
    'west | undo | score | * a note | take | key | e. take gold',
    'take key | /save here | eat key | /restore here | examine gate | unlock it | east | take gold',
    'eat key | /restart | take key | west | /undo | /redo | go to hall | east | take gold',
  ])('may be “%s”', async (way) => {
    expect(await faults(vault('{ is: edible }'), way)).toMatchObject([{ type: 'stuck', commands: ['eat key'] }]);
  });

  test.each([
    ['take kye | east', /does not win or end the story.*“take kye”/],
    ['eat key', /loses the story at “eat key”/],
  ])('is an error if it is “%s”', async (way, message) => {
    const report = await run(vault('{ instead: { eat: { lose: Choked. } } }'), way);
    expect(report.findings).toMatchObject([{ type: 'error', message: expect.stringMatching(message) }]);
    expect(report.untried).toEqual(['Nothing else was tried: the walkthrough must work first.']);
  });

  test('may end a story that cannot be won', async () => {
    expect(await faults(vault('{ is: edible }').replace('win:', 'end:'))).toMatchObject([{ commands: ['eat key'] }]);
  });
});

test('a rule that fails is an error, with its place and commands that make it fail', async () => {
  const story = vault('{}', '  sum: { in: shed, instead: { push: { set: { count: 1 / count } } } }');
  const errors = await faults(story);
  expect(errors).toMatchObject([{ type: 'error', commands: ['west', 'push sum'], line: 16 }]);
  const { text } = await (await begin(story)).last('west | push sum');
  expect(text).toContain(errors[0]?.message.replace('“push sum” fails: ', ''));
});

test('what is never reached is listed once, outermost only, and counted', async () => {
  const story = vault(
    '{ description: "Iron{if rung}, and humming{end}.", instead: { rub: { if: rung, say: It sings. } } }',
  ).replace('  shed:', '  attic: { description: Dusty. }\n  shed:');
  const { findings, coverage } = await run(story);
  expect(findings.map(({ message }) => message).sort()).toEqual([
    'The room “attic” was never reached.',
    'The rule at rooms.hall.things.key.instead.rub never ran: “It sings.”',
    'This prose was never printed: “, and humming”',
  ]);
  expect(coverage).toMatchObject({ rooms: { reached: 3, total: 4 }, rules: { reached: 1, total: 2 }, percent: 54 });
});

test('a noun that cannot be examined is reported where it is printed', async () => {
  const story = VAULT.replace('  shed:', '  shed:\n    description: A rake leans by the hall, as thin as a heron.');
  expect(await ofType('unknown-noun', story)).toMatchObject([
    { commands: ['west', 'examine rake'], line: 9, column: 20 },
  ]);
});

describe('a playtest', () => {
  const story = vault('{ is: edible }');

  test('is the same each time for one seed, and tells each finding as it comes', async () => {
    const found: Finding[] = [];
    const [one, other] = [await run(story, WAY, {}, { found: (each: Finding) => found.push(each) }), await run(story)];
    expect({ ...one, seconds: 0 }).toEqual({ ...other, seconds: 0 });
    expect(new Set(found)).toEqual(new Set(one.findings));
  });

  test('accuses nothing that it had no time to examine, and says what it left', async () => {
    const whole = await run(story);
    const untried = new Set<string>();
    for (let moves = 1; moves < whole.moves; moves = Math.ceil(moves * 1.6)) {
      const report = await run(story, WAY, { moves });
      expect(report.stopped).toBe('out-of-moves');
      expect(report.untried).not.toEqual([]);
      for (const finding of report.findings.filter(isFault)) expect(whole.findings).toContainEqual(finding);
      for (const sentence of report.untried) untried.add(sentence);
    }
    expect(untried).toContain('The search for a win after “eat key” was cut short, so nothing is said of it.');
  });

  test('reads the prose although its moves run out among the strays', async () => {
    const clutter = [...'abcdef'].map((letter) => `  ${letter}_nut: { in: hall, is: edible }`).join('\n');
    const cluttered = vault('{}', clutter).replace('  hall:', '  hall:\n    description: A rake leans here.');
    const { findings, stopped } = await run(cluttered, WAY, { moves: 100 });
    expect({ stopped, first: findings[0]?.commands }).toEqual({ stopped: 'out-of-moves', first: ['examine rake'] });
  });

  test('stops when it is cancelled, or out of time', async () => {
    expect(await run(story, WAY, {}, { signal: AbortSignal.abort() })).toMatchObject({
      stopped: 'cancelled',
      moves: 0,
    });
    expect(await run(story, WAY, { seconds: 0 })).toMatchObject({ stopped: 'out-of-time', findings: [] });
  });

  test('refuses a story that does not open', async () => {
    await expect(run(VAULT.replace('west: shed', 'west: shad'))).rejects.toThrow(/mistakes to mend first. Line 5/);
  });
});
