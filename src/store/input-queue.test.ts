import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reduceQueue } from './input-queue.ts';

const EMPTY = { typed: '', queue: [], returned: [] };
const START = { revision: 5, turn: 2, history: ['look'] };
const EDIT = { type: 'panel', data: 'Be brief.', label: 'your edit' };

const line = (text, more?) => ({ type: 'line', text, ...more });
const keys = (...names) => names.map((key) => ({ type: 'key', key }));
const ready = { type: 'ready', wantsKey: false };
const answered = { type: 'answered', at: START };
const after = (state, ...events) => events.reduce(reduceQueue, state);
const busyWith = (...inputs) => after(EMPTY, ...inputs.map((input) => ({ type: 'entered', input })), ready);

it('sends lines typed ahead one at a time, in order', () => {
  const state = busyWith(line('north'), line('east'), line('up'));
  expect(after(state, ready)).toMatchObject({ inFlight: line('north'), queue: [line('east'), line('up')] });
  expect(after(state, answered, ready)).toMatchObject({ inFlight: line('east'), queue: [line('up')] });
});

it('takes keys typed past the end of a key prompt as the lines that they spell', () => {
  const state = busyWith(...keys(...'upx', 'backspace', 'enter', 'left', ...'do'));
  expect(state).toMatchObject({ inFlight: line('up'), queue: [], typed: 'do' });
});

it('hands back lines that meet a key prompt, each by itself, and lets a player command through', () => {
  const state = { ...EMPTY, queue: [line('north'), line('east'), line('/undo')] };
  expect(after(state, { type: 'ready', wantsKey: true })).toMatchObject({
    typed: 'north',
    returned: [line('east')],
    inFlight: line('/undo'),
  });
});

it('hands back what was typed before a menu was shown, and lets a player command through', () => {
  const state = busyWith(line('talk to ann'), line('1'), line('/undo'), ...keys('2', 'enter'));
  const atMenu = { ...answered, prompt: { type: 'choice', choices: ['Yes', 'No'] } };
  expect(after(state, atMenu, ready)).toMatchObject({ typed: '1', returned: [line('2')], inFlight: line('/undo') });
});

it('hands back a line that would pass through a pause to a menu', () => {
  const atPause = { ...answered, prompt: { type: 'key', pause: true, beforeChoice: true } };
  expect(after(busyWith(line('1'), line('2')), atPause, ready)).toMatchObject({ typed: '2', inFlight: undefined });
});

it('sends a line that was typed ahead of a pause, but not a second Enter', () => {
  const state = busyWith(line('read letter'), line(''), line('north'));
  const atPause = { ...answered, prompt: { type: 'key', pause: true } };
  expect(after(state, atPause, ready)).toMatchObject({ inFlight: line('north'), queue: [], typed: '', returned: [] });
});

it('hands back a line that failed and what was typed after it, and still makes a queued edit', () => {
  const state = busyWith(line('north'), line('east'), EDIT, line('/undo', { unlisted: true }), ...keys('u', 'enter'));
  expect(after(state, { type: 'failed' }, ready)).toMatchObject({
    typed: 'north',
    returned: [line('east'), line('u')],
    inFlight: EDIT,
    queue: [],
  });
});

it('leaves what is being typed in the box when a line comes back', () => {
  const state = after({ ...busyWith(line('north')), typed: 'ta' }, { type: 'failed' });
  expect(state).toMatchObject({ typed: 'ta', returned: [line('north')] });
  expect(after(state, { type: 'taken', index: 0 })).toMatchObject({ typed: 'north', returned: [line('ta')] });
});

it('plays nothing after Stop, and puts the stopped line first', () => {
  const state = after(busyWith(line('north'), line('east')), { type: 'stopped' }, { type: 'failed' }, ready);
  expect(state).toMatchObject({ typed: 'north', returned: [line('east')], inFlight: undefined, queue: [] });
});

it('keeps an edit that failed until the player sends it again', () => {
  const state = after(busyWith(EDIT), { type: 'failed' }, ready);
  expect(state).toMatchObject({ returned: [EDIT], inFlight: undefined });
  expect(after(state, { type: 'taken', index: 0 }, ready)).toMatchObject({ returned: [], inFlight: EDIT });
});

describe('a line whose answer was never heard', () => {
  const unsent = after(busyWith(line('north')), { type: 'interrupted', at: START });
  it.each([
    ['comes back if nothing was stored', START, 'north'],
    ['stays away if it was played', { revision: 6, turn: 3, history: ['look', 'north'] }, ''],
    ['comes back if it was stopped', { revision: 6, turn: 2, history: ['look', 'north'] }, 'north'],
    ['comes back if another tab played instead', { revision: 6, turn: 3, history: ['north', 'east'] }, 'north'],
  ])('%s', (_, at, typed) => {
    expect(after(EMPTY, { type: 'recovered', unsent, at }).typed).toBe(typed);
    expect(after(unsent, { type: 'answered', at }).typed).toBe(typed);
  });
});

it('has every piece of writing either played or kept, and only once, whatever happens', () => {
  const steps = [
    'type',
    'line',
    'edit',
    'ready',
    'ready at key',
    'play',
    'menu',
    'fail',
    'stop',
    'reload',
    'crash',
    'take',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...steps), { maxLength: 40, size: 'max' }), (sequence) => {
      let [state, at] = [EMPTY, { revision: 0, turn: 0, history: [] }];
      const written = [];
      const write = () => `w${written.push(`w${written.length + 1}`)}`;
      const wordOf = (input) => input.text ?? input.data;
      for (const step of sequence) {
        if (step === 'type') state = { ...state, typed: state.typed || write() };
        if (step === 'line') state = after(state, { type: 'entered', input: line(write()) });
        if (step === 'edit') state = after(state, { type: 'entered', input: { ...EDIT, data: write() } });
        if (step.startsWith('ready')) state = after(state, { type: 'ready', wantsKey: step !== 'ready' });
        if (step === 'stop') state = after(state, { type: 'stopped' });
        if (step === 'take') state = after(state, { type: 'taken', index: 0 });
        if (step === 'fail') state = after(state, { type: 'failed' });
        const interrupted = after(state, { type: 'interrupted', at });
        if (['play', 'menu', 'crash'].includes(step) && state.inFlight) {
          at = { revision: at.revision + 1, turn: at.turn + 1, history: [...at.history, wordOf(state.inFlight)] };
          const prompt = step === 'menu' ? { type: 'choice', choices: ['w1'] } : { type: 'line' };
          state = after(step === 'crash' ? interrupted : state, { type: 'answered', at, prompt });
        }
        if (step === 'reload') state = after(EMPTY, { type: 'recovered', unsent: interrupted, at });
        const kept = [state.inFlight ?? [], state.queue, state.returned].flat().map(wordOf);
        expect([...at.history, ...kept, state.typed].filter(Boolean).sort()).toEqual(written.toSorted());
      }
    }),
    { seed: 9, numRuns: 500 },
  );
});
