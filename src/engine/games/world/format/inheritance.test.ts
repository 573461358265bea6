import { describe, expect, test } from 'vitest';
import { begin, bytesOf, last } from '../../../../testing/world-player.ts';
import { loadStory } from './load.ts';

const FARM = `
title: Farm
variables: { suspect: { thing: nothing } }
kinds:
  vessel:
    is: [container, transparent]
    aka: crockery
    values: { drink: { thing: nothing }, pints: 1 }
    description: "{if this.drink == nothing}Dry.{else}{this.pints} of {this.drink}.{end}"
    scenery: { rim: "The rim of {the this.holder}." }
    instead:
      fill: { set: { this.drink: milk }, say: Filled. }
      pour this in any vessel: { set: { second.drink: this.drink, this.drink: nothing }, say: Poured. }
      knock: Clink.
  heirloom:
    is: [vessel, fixed]
    values: { pints: 8 }
    instead: { knock: Better not. }
  treasure:
    after: { take: { once: true, score: 5, say: Yours. } }
  hen:
    topics: { eggs: "{The this} clucks." }
    instead: { touch: { say: Sure?, ask: { yes: "{The this} pecks.", no: Wise. } } }
regions:
  farm: { scenery: { sky: Grey. }, instead: { listen: Wind. } }
  fields: { is: farm, rooms: [meadow], instead: { smell: Hay. } }
rooms:
  yard:
    is: farm
    exits: { north: meadow, south: dairy, west: You would rather stay. }
    things:
      jug: { is: vessel }
      urn: { is: heirloom }
      cup: { is: [heirloom, not fixed], description: Chipped., instead: { knock: Tink. } }
      ruby: { is: treasure }
      pearl: { is: treasure, count: 2 }
      bantam: { is: hen }
      apple: { is: edible }
  meadow: { exits: { south: yard } }
  dairy: { exits: { north: yard } }
things:
  milk: {}
  sun: { in: fields, is: [scenery, distant] }
instead:
  throw any edible: Waste not.
  push anything: { set: { suspect: noun }, say: "You suspect {the suspect}." }
  sing: { move: { suspect: meadow }, say: "{The suspect} is in {the suspect.room}, with {suspect.pints}." }
`;

describe('a kind passes on', () => {
  test.each([
    ['traits', 'put apple in jug', 'You put the apple in the jug'],
    ['prose, about the thing itself', 'fill jug | x jug', '1 of milk.'],
    ['values, which each thing has for itself', 'fill jug | x urn', 'Dry.'],
    ['what its own kind has', 'fill jug | pour jug in urn | x urn', '8 of milk.'],
    ['other names', 'x crockery', 'Which do you mean'],
    ['scenery', 'x urn’s rim', 'The rim of the urn.'],
    ['rules', 'knock on jug', 'Clink.'],
    ['rules, before those of its own kind', 'knock on urn', 'Better not.'],
    ['rules, after the thing’s own', 'knock on cup', 'Tink.'],
    ['no prose that the thing has itself', 'x cup', 'Chipped.'],
    ['no trait that the thing sheds', 'take cup', 'Taken.'],
    ['topics', 'ask bantam about eggs', 'The bantam clucks.'],
    ['questions', 'touch bantam | yes', 'The bantam pecks.'],
    ['points, once for each thing', 'take ruby | drop ruby | take ruby | take pearls | score', '15 points out of 15'],
  ])('%s', async (_, commands, text) => {
    expect((await last(commands, FARM)).text).toContain(text);
  });

  test('rules that are offered', async () => {
    const { playthrough, type } = await begin(FARM);
    await type('fill jug');
    const commands = (await playthrough.offering.all('all')).map(({ command }) => command);
    expect(commands.filter((command) => command.startsWith('pour jug'))).toEqual([
      'pour jug on urn',
      'pour jug on cup',
    ]);
  });
});

test.each([
  ['a rule can be headed by a trait', 'throw apple', 'Waste not.'],
  ['and leaves other things alone', 'throw ruby', 'think better'],
  ['a variable can hold a thing, which rules can move', 'push ruby | sing | n', 'You can see a ruby'],
  ['a thing that was given no value has an empty one', 'push ruby | sing', 'with 0.'],
  ['values are undone', 'fill jug | undo | x jug', 'Dry.'],
  ['a region has rules', 'n | smell', 'Hay.'],
  ['and those of the region that it is in', 'n | listen', 'Wind.'],
  ['but not outside it', 's | listen', 'nothing unexpected'],
  ['its scenery is in all its rooms', 'x sky | n | x sky', 'Grey.'],
  ['and in no other', 's | x sky', /^(?!Grey)/],
  ['a thing can be throughout a region', 'n | touch sun', 'too far away'],
  ['an exit can be a sentence that says why not', 'w', /^You would rather stay\.$/],
])('%s', async (_, commands, text) => {
  expect((await last(commands, FARM)).text).toMatch(text);
});

describe('a heading with two readings', () => {
  const story = (rule: string) =>
    `title: T\nrooms: { hall: { things: { dial: {}, book: { is: supporter }, box: { is: container } } } }\ninstead: { ${rule}: Ruled. }`;
  test.each([
    ['set dial', 'set dial to 37', true],
    ['set dial', 'put dial on book', false],
    ['light dial', 'light dial', true],
    ['light dial', 'light dial with book', true],
    ['put dial', 'put dial on book', true],
    ['put dial', 'put dial in box', true],
    ['put dial', 'hang dial on book', false],
  ])('“%s”, on %s, runs: %s', async (rule, command, runs) => {
    expect((await last(command, story(rule))).text.includes('Ruled.')).toBe(runs);
  });
});

const HALL = 'title: Test\nrooms:\n  hall:\n    things:\n      lamp:\n';
test.each([
  ['kinds: { a: { is: b }, b: { is: a } }', /^6:\d+ .*a is b is a/],
  ['kinds: { door: {} }', /already means something else/],
  ['        is: vesel\nkinds: { vessel: {} }', /^6:13 .*Did you mean “vessel”/],
  ['        is: wild\nregions: { wild: {} }', /is a region/],
  ['regions: { wild: { rooms: [hlal] } }', /Did you mean “hall”/],
  ['kinds: { fruit: {} }\ninstead: { eat fruit: No. }', /write “any fruit”/],
  ['instead: { eat any edibel: No. }', /Did you mean “edible”/],
  ['kinds: { fruit: {} }\ninstead: { jump: { make: { lamp: fruit } } }', /never changes/],
  ['instead: { jump: { try: eat any edible } }', /leaves something open/],
  ['        values: { oil: 1 }\nthings: { can: { values: { oil: true } } }', /^7:\d+ .*int values elsewhere/],
  ['        values: { oil: 1 }\ninstead: { jump: { set: { oil: 2 } } }', /this\.oil/],
  ['instead: { jump: { set: { lamp.on: true } } }', /Change it with “make”/],
  ['variables: { who: { thing: lmap } }', /Did you mean “lamp”/],
  ['variables: { n: "0" }\ninstead: { jump: { set: { n: n + 1 }, if: n > 2 } }', /^6:17 .*without quotes/],
  ['variables: { lit: "false" }\nhints: [{ if: lit, clues: [a] }]', /^6:19 .*without quotes/],
  ['        values: { oil: "3" }\ninstead: { jump: { set: { lamp.oil: 2 } } }', /^6:24 .*without quotes/],
  ['    exits: { north: not that way }', /put it under “else”/],
  ['    exits: { north: Old Shed }\n  shed: { name: Old Shed }\nstart: shed', /Did you mean “shed”/],
  ['    exits: { fore: hall }', /Add it under “directions”/],
  ['        is: person\ninstead: { jump: { become: lamp } }', /player: their_id/],
  ['player: lmap', /Did you mean “lamp”/],
  [`hints: [{ if: "during('strom')", clues: [a] }]\nscenes: { storm: {} }`, /Did you mean “storm”/],
  ['instead: { jump: { award: hpo } }\nachievements: { hop: { name: Hop } }', /Did you mean “hop”/],
])('%j is one mistake', (more, expected) => {
  const errors = loadStory(bytesOf(HALL + more)).mistakes.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ line, column, message }) => `${line}:${column} ${message}`)).toEqual([
    expect.stringMatching(expected),
  ]);
});

test('a kind cannot be used to multiply a story past its limits', () => {
  const topics = Array.from({ length: 3000 }, (_, index) => `t${index}: x`).join(', ');
  const things = Array.from({ length: 1000 }, (_, index) => `p${index}: { is: bore }`).join(', ');
  const { mistakes } = loadStory(bytesOf(`${HALL}kinds: { bore: { topics: { ${topics} } } }\nthings: { ${things} }`));
  expect(mistakes).toMatchObject([{ message: expect.stringContaining('at most 2,000,000') }]);
});
