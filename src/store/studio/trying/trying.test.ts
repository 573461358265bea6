import { MessageChannel } from 'node:worker_threads';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { serve } from '../../../engine/studio/serve.ts';
import { forksSource, newWorkshop, worldSource } from '../../../testing/trying.ts';
import { messageOf } from '../../explained.ts';
import { useChecking } from '../checking.ts';
import { endStudioWorker, MOST_SILENT_BEATS, studio } from '../link.ts';
import { remember, useProject } from '../project.ts';
import { along, soundBranches, UNPLAYED } from './branches.ts';
import { keepTrying } from './index.ts';
import {
  afterPlay,
  isChanged,
  isPaused,
  openAsPlay,
  redo,
  removeBranch,
  restart,
  send,
  setSeed,
  setTyped,
  undo,
  usePlay,
} from './play.ts';
import { startPlaytest, stopPlaytest, usePlaytest } from './playtest.ts';
import { useSound } from './sound-source.ts';
import { accept, makeTest, runTests, useTests } from './tests.ts';
import { walkthroughsOf } from './walkthroughs.ts';

const workers = vi.hoisted(() => ({ all: [], serves: true }));
vi.stubGlobal('MessageChannel', MessageChannel);
vi.mock('../../start.ts', () => ({
  createWorker: () => {
    const worker = {
      postMessage: (_, [port]) => {
        worker.port = port;
        if (workers.serves) serve(port, newWorkshop());
      },
      terminate: () => worker.port.close(),
    };
    workers.all.push(worker);
    return worker;
  },
}));
vi.mock('../project.ts', async (original) => {
  const real = await original();
  const writeFile = (path, content) =>
    real.useProject.setState(({ source }) => ({ source: { ...source, files: { ...source.files, [path]: content } } }));
  return { ...real, writeFile };
});

const STORY = `title: T
rooms:
  hall:
    description: A hall.
    exits: {north: study}
    things:
      bell:
        instead:
          push this: Dong.
      die:
        instead:
          push this: "{one of}1{or}2{or}3{or}4{or}5{or}6{or}7{or}8{or}9{at random}"
  study:
    description: Books.
`;

let stop: (() => void) | undefined;
let stories = 0;

async function edit(story) {
  const source = typeof story === 'string' ? worldSource(story, testsOf()) : story;
  useProject.setState({ source });
  useChecking.setState({ checked: { ...(await studio().check(source)), of: source } });
  await afterPlay();
}
const testsOf = () =>
  Object.fromEntries(
    Object.entries(useProject.getState().source?.files ?? {}).filter(([path]) => path.startsWith('tests/')),
  );

async function open(story, lines = [], id = `story-${++stories}`) {
  close();
  useProject.setState({ id }, true);
  stop = keepTrying();
  await edit(story);
  for (const line of lines) void send(line);
  await afterPlay();
}
const reload = (story) => open(story, [], useProject.getState().id);

function close() {
  stop?.();
  endStudioWorker();
  useChecking.setState({ checked: undefined });
}

afterEach(() => {
  close();
  workers.serves = true;
  vi.useRealTimers();
});

const said = () =>
  usePlay
    .getState()
    .steps.map((step) => step.said)
    .slice(1);
const changed = () => [...usePlay.getState().steps.keys()].filter((index) => isChanged(usePlay.getState(), index));
const branches = () => usePlay.getState().branches.all.map(({ moves }) => moves.map(({ line }) => line).join(', '));

test('an edit marks the replies that it changed, until it is undone or the author moves on', async () => {
  await open(STORY, ['push bell', 'wait', 'x lamp']);
  setTyped('half a comm');
  await edit(STORY.replace('Dong', 'Di'));
  await edit(STORY.replace('Dong', 'Ding'));
  expect([changed(), usePlay.getState().before[1], said()[0]]).toEqual([[1], 'Dong.', 'Ding.']);
  await edit(STORY);
  expect(changed()).toEqual([]);
  await edit(STORY.replace('      bell:', '      lamp: {description: Brass., is: scenery}\n      bell:'));
  expect([changed(), said()[2], usePlay.getState().typed]).toEqual([[3], 'Brass.', 'half a comm']);
  await send('wait');
  expect(changed()).toEqual([]);
});

test('a chain that was cut short goes further once it can', async () => {
  await open(STORY, ['n. s. push bell']);
  expect(said()[0]).not.toContain('Dong');
  await edit(`${STORY}    exits: {south: hall}\n`);
  expect(said()[0]).toContain('Dong');
});

test('a pause is shown to one who plays, and adding one changes no later move', async () => {
  await open(STORY, ['push bell', 'n']);
  await edit(STORY.replace('Dong.', 'Dong.{pause}Dong again.'));
  expect([changed(), isPaused(usePlay.getState())]).toEqual([[1], false]);
  await restart();
  await send('push bell');
  expect(isPaused(usePlay.getState())).toBe(true);
  await send('');
  expect([isPaused(usePlay.getState()), branches()]).toEqual([false, ['push bell, n']]);
});

test('moves wait beyond an earlier ending, and come back when the edit is undone', async () => {
  await open(STORY, ['push bell', 'n', 'look']);
  const before = said();
  await edit(STORY.replace('Dong.', '{win: Done.}'));
  expect(said()).toHaveLength(1);
  await edit(STORY);
  expect([said(), changed()]).toEqual([before, []]);
});

test('a menu is answered by its label, wherever that has moved and if it is reworded', async () => {
  await open(forksSource('Start|Left|Right\nNext|On\nEnd'), ['2', '1']);
  await edit(forksSource('Start|Right|Up|Left\nNext|On\nEnd'));
  expect(said()).toEqual(['Right: Next\n\n1. On', 'On: End']);
  await edit(forksSource('Start|Rightwards|Left\nNext|On\nEnd'));
  expect(said()[0]).toContain('Rightwards: Next');
  await edit(forksSource('Start|Left\nNext|On\nEnd'));
  expect(said()).toEqual([]);
  await send('1');
  expect([said().at(-1), branches()]).toEqual(['On: End', ['Right, On', 'Left, On']]);
});

test('play waits at a new menu and goes on once it is answered, and passes over the answer if the menu goes', async () => {
  await open(STORY, ['push bell', 'n']);
  await edit(STORY.replace('Dong.', '{choose: {Listen: Dong., Run: Off you go.}}'));
  expect(said()).toEqual(['1. Listen\n2. Run']);
  await send('2');
  expect(said().slice(1)).toEqual(['Off you go.', 'Study\nBooks.']);
  await edit(STORY);
  expect(said()).toEqual(['Dong.', '', 'Study\nBooks.']);
});

test('undo, typed or tapped, and restart keep the way that was left as a branch, through a reload', async () => {
  await open(STORY, ['push bell', 'n', 'undo']);
  expect([said(), usePlay.getState().notice]).toEqual([['Dong.'], expect.stringContaining('Took back')]);
  await redo();
  await undo();
  await send('wait');
  await send('/restart');
  await send('push bell');
  setTyped('x be');
  await reload(STORY);
  expect([said(), branches(), usePlay.getState().typed]).toEqual([
    ['Dong.'],
    ['push bell, n', 'push bell, wait'],
    'x be',
  ]);
  await openAsPlay(usePlay.getState().branches.all[0]);
  expect(said()).toEqual(['Dong.', 'Study\nBooks.']);
});

test('undo and restart that are typed are no moves, in a story that opens with a pause', async () => {
  const story = `intro: One.{pause}Two.\n${STORY}`;
  await open(story, ['restart', 'push bell', 'n', '/restart']);
  expect([said(), branches()]).toEqual([[], ['push bell, n']]);
  await send('/redo 2');
  expect(said()).toHaveLength(2);
  await open(story, ['/version', 'undo']);
  expect([said(), branches()]).toEqual([[], ['/version']]);
});

test('a save can be restored again and again', async () => {
  await open(STORY, ['push bell', '/save rung', 'n', '/restore rung', 'wait', '/restore rung']);
  expect(usePlay.getState().notice).toBe('Restored “rung”.');
});

test('the studio does not say that it quit or gave a transcript', async () => {
  await open(STORY, ['push bell', 'quit', '/transcript']);
  expect([branches(), usePlay.getState().notice]).toEqual([['push bell'], expect.stringContaining('does nothing')]);
});

test('a line that is refused at an earlier ending leaves the later moves waiting', async () => {
  await open(STORY, ['push bell', 'n']);
  await edit(STORY.replace('Dong.', '{win: Done.}'));
  await send('look');
  expect(usePlay.getState().notice).toContain('has ended');
  await edit(STORY);
  expect([said(), branches()]).toEqual([['Dong.', 'Study\nBooks.'], ['push bell, n']]);
});

test('moves made in another tab are kept as a branch, and a deleted branch stays deleted', async () => {
  await open(STORY, ['push bell']);
  remember('branches', along(usePlay.getState().branches, { seed: 1, moves: [{ line: 'push bell' }, { line: 'n' }] }));
  await send('wait');
  await reload(STORY);
  expect([said().length, branches()]).toEqual([2, ['push bell, wait', 'push bell, n']]);
  await removeBranch(usePlay.getState().branches.all[1]);
  await send('wait');
  expect(branches()).toEqual(['push bell, wait, wait']);
});

test('a branch that is not in play becomes a test, named after a command that says something', async () => {
  await open(STORY, ['push bell', 'g', '/restart', 'n']);
  const path = await makeTest(usePlay.getState().branches.all[0]);
  expect([path, testsOf()[path], said()]).toEqual([
    'tests/push-bell.txt',
    expect.stringContaining('> g\nDong.'),
    ['Study\nBooks.'],
  ]);
});

test('the playtester tells of a dead end before it has finished, and its walkthrough outlasts opening that as play', async () => {
  await open(STORY.replace('Dong.', '{win: Done.}'), ['push bell']);
  const likeliest = () => {
    const { steps } = usePlay.getState();
    const { proven } = usePlaytest.getState();
    return walkthroughsOf({ seed: 1, steps, proven, paths: [], verdicts: {} }).find(({ ends }) => ends);
  };
  const running = startPlaytest(likeliest(), 300);
  const early = await new Promise((resolve) =>
    usePlaytest.subscribe(({ latest }) => latest?.findings.some(({ type }) => type === 'stuck') && resolve(latest)),
  );
  stopPlaytest();
  await running;
  expect([early.report, usePlaytest.getState().running]).toEqual([undefined, undefined]);
  await openAsPlay({ seed: 1, moves: [{ line: 'north' }] });
  expect(likeliest()).toMatchObject({ name: 'The play of the last run', branch: { moves: [{ line: 'push bell' }] } });
});

test('another seed replays with other luck', async () => {
  await open(STORY, ['push die', 'push die', 'push die']);
  await setSeed(2);
  expect(changed()).not.toEqual([]);
  await setSeed(1);
  expect(changed()).toEqual([]);
});

test('no way of going along a line of play loses another', () => {
  const line = fc.record({
    seed: fc.integer({ min: 1, max: 2 }),
    moves: fc.array(fc.record({ line: fc.constantFrom('a', 'b') }), { maxLength: 4 }),
  });
  const spelt = ({ seed, moves }) => moves.map(({ line }) => seed + line).join('');
  const holds = fc.property(fc.array(line), (lines) => {
    const { all } = lines.reduce((known, each) => along(known, each), UNPLAYED);
    for (const each of lines) expect(all.some((branch) => spelt(branch).startsWith(spelt(each)))).toBe(true);
  });
  fc.assert(holds, { seed: 1 });
});

test('a damaged branch costs no other', () => {
  const good = { seed: 1, moves: [{ line: 'n' }] };
  expect(soundBranches({ all: [{ seed: 1, moves: [null] }, good], current: 1, at: 9 })).toEqual({
    all: [good],
    current: 0,
    at: 1,
  });
  expect(soundBranches('rubbish')).toBe(UNPLAYED);
});

test('a story with a mistake leaves the last good one running, through a reload and a crash', async () => {
  await open(STORY, ['push bell']);
  await edit('rooms: [');
  await reload('rooms: [');
  workers.all.at(-1).onerror();
  await send('n');
  expect([said(), useSound.getState().isBehind]).toEqual([['Dong.', 'Study\nBooks.'], true]);
});

test('a test is made once, fails after an edit, and passes when that is accepted', async () => {
  await open(STORY, ['push bell']);
  const path = await makeTest();
  expect([path, await makeTest()]).toEqual(['tests/push-bell.txt', path]);
  await edit(STORY.replace('Dong', 'Ding'));
  await runTests();
  expect(useTests.getState().verdicts[path].failures).toMatchObject([{ step: 1, expected: 'Dong.', replied: 'Ding.' }]);
  await accept(path, 1);
  await runTests();
  expect(useTests.getState().verdicts[path].failures).toEqual([]);
});

test('a problem’s words cross from the worker, and no exception’s do', async () => {
  expect(await studio().template('none').catch(messageOf)).toBe('This kind of game cannot be written in the studio.');
  expect(await studio().check(undefined).catch(messageOf)).toContain('a fault of its own');
});

test('a worker that does not load is said so, and the line goes back in the box', async () => {
  await open(STORY);
  workers.all.at(-1).onerror();
  workers.serves = false;
  const count = workers.all.length;
  const sending = send('push bell');
  await vi.waitUntil(() => workers.all.length > count);
  workers.all.at(-1).onerror();
  await sending;
  expect(usePlay.getState()).toMatchObject({
    trouble: expect.stringContaining('could not be loaded'),
    typed: 'push bell',
  });
  workers.serves = true;
  await send('push bell');
  expect([said(), usePlay.getState().trouble]).toEqual([['Dong.'], undefined]);
});

test('a worker that hangs is said so, and its successor has the story', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  await studio().check(worldSource(STORY));
  workers.all.at(-1).port.removeAllListeners('message');
  const asked = studio().game().catch(messageOf);
  await vi.advanceTimersByTimeAsync(0);
  vi.advanceTimersByTime(MOST_SILENT_BEATS * 1000);
  expect(await asked).toContain('stopped answering');
  expect(new TextDecoder().decode(await studio().game())).toBe(STORY);
});
