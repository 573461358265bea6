import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SILENT, Tracer } from './instrumentation.ts';
import { formatBatch } from './stage.ts';

const POOL = [{ id: 'k', label: 'brass key', typed: 'key', held: true }, 'door', 'coin'];
const run = (...tasks) => formatBatch({ stage: 'test', tasks, sharedTargets: POOL });
const commands = (...tasks) => run(...tasks).offers.map(({ command }) => command);
const give = { id: 'give', template: 'give {gift} to {person}' };
const slots = [{ name: 'gift' }, { name: 'person' }];

describe('strategies', () => {
  it('take own targets before shared ones, and shared ones before a single one', () => {
    const action = { id: 'rub', template: 'rub {thing}' };
    const own = { slots: [{ name: 'thing' }], combinations: [{ targets: { thing: 'lamp' } }] };
    expect(commands({ action, own, shared: [{ ids: ['door'] }], target: 'nose' })).toEqual(['rub lamp']);
    expect(commands({ action, shared: [{ ids: ['door'] }], target: 'nose' })).toEqual(['rub door']);
    expect(commands({ action, target: 'nose' })).toEqual(['rub nose']);
  });

  it('drop no combination, and give each a stem for a second step', () => {
    const { offers } = run({ action: give, shared: 'every' });
    expect(offers).toHaveLength(6);
    expect(offers[0]).toEqual({
      command: 'give key to door',
      label: 'give brass key to door',
      stem: 'give brass key to',
      action: 'give',
      group: 'thing',
      targets: [
        { id: 'k', label: 'brass key', nouns: ['key'], held: true },
        { id: 'door', label: 'door', nouns: ['door'], held: false },
      ],
    });
  });

  it('leave a target whose name looks like a slot as it is', () => {
    const combinations = [{ targets: { gift: '{person}\n$&', person: 'Bob' } }];
    expect(commands({ action: give, own: { slots, combinations } })).toEqual(['give {person} $& to Bob']);
  });
});

describe('a missing second target', () => {
  const own = { slots, combinations: [{ targets: { gift: 'coin' } }, { targets: { gift: 'coin', person: ' ' } }] };

  it('falls back to the single-target form', () => {
    expect(run({ action: { ...give, fallback: 'offer {gift}' }, own })).toMatchObject({
      offers: [{ command: 'offer coin' }],
      fallbacks: 2,
      errors: [],
    });
  });

  it('is otherwise an error, and never a dangling command', () => {
    expect(run({ action: give, own })).toMatchObject({
      offers: [],
      failed: 1,
      errors: [{ code: 'missing-target' }, {}],
    });
  });
});

it('lets one bad action cost only itself', () => {
  const throwing = { action: give, own: { slots, combinations: [null] } };
  const tally = run({ action: { id: 'blank', template: ' ' } }, throwing, { action: { id: 'wait', template: 'wait' } });
  expect(tally).toMatchObject({ offers: [{ command: 'wait' }], succeeded: 1, failed: 2 });
  expect(tally.errors.map(({ code }) => code)).toEqual(['invalid-task', 'unexpected']);
});

it.each([
  [{ text: 'white', background: 'rgb(0, 0, 128)' }, { text: '#ffffff', background: '#000080' }, undefined],
  [{ text: '#777', background: '#888' }, undefined, 'contrast'],
  [{ text: 'url(x)', background: 'black' }, undefined, 'not an opaque CSS colour'],
])('judges the colours %j', (colours, kept, fault) => {
  const { offers, errors } = run({ action: { id: 'wait', template: 'wait', colours } });
  expect(offers[0].colours).toEqual(kept);
  expect(errors.map(({ message }) => message)).toEqual(fault ? [expect.stringContaining(fault)] : []);
});

describe('in any mixed batch', () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const target = fc.constantFrom('lamp', 'Bob', '', { id: 'x', label: 'red ball', typed: 'red' });
  const task = fc.record({
    action: fc.record({
      id: fc.constantFrom('a', 'b', 'c'),
      template: fc.constantFrom('wait', 'take {gift}', give.template, ''),
      fallback: maybe(fc.constant('offer {gift}')),
      colours: maybe(fc.constantFrom({ text: 'red', background: 'red' }, { text: 'black', background: 'white' })),
    }),
    own: maybe(
      fc.record({
        slots: fc.subarray(slots),
        combinations: fc.array(fc.record({ targets: fc.record({ gift: maybe(target), person: maybe(target) }) }), {
          maxLength: 3,
        }),
      }),
    ),
    shared: maybe(
      fc.oneof(
        fc.constant('every'),
        fc.array(fc.record({ ids: fc.subarray(['k', 'door', 'absent']) }), { maxLength: 3 }),
      ),
    ),
    target: maybe(target),
  });
  const holds = (check) => fc.assert(fc.property(fc.array(task, { maxLength: 8 }), check), { seed: 4, numRuns: 300 });

  it('an action formats as it does alone', () => {
    holds((tasks) => {
      const { offers, errors } = run(...tasks);
      expect(offers).toEqual(tasks.flatMap((one) => run(one).offers));
      expect(errors).toEqual(tasks.flatMap((one) => run(one).errors));
      for (const { command } of offers) expect(command).not.toMatch(/ to$|[{}]|^$/);
    });
  });

  it('tracing changes no result', () => {
    holds((tasks) => {
      expect(formatBatch({ stage: 'test', tasks, sharedTargets: POOL }, new Tracer())).toEqual(run(...tasks));
    });
  });

  it('instrumentation is told of each step exactly once', () => {
    holds((tasks) => {
      const told = [];
      formatBatch(
        { stage: 'test', tasks, sharedTargets: POOL },
        Object.fromEntries(Object.keys(SILENT).map((name) => [name, () => told.push(name)])),
      );
      expect(told.join(' ')).toMatch(
        new RegExp(`^stageStarted (actionStarted action(Succeeded|Failed) ){${tasks.length}}stageEnded$`),
      );
    });
  });
});
