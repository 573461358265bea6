import { expect, test } from 'vitest';
import { bytesOf } from '../../../../testing/world-player.ts';
import { loadStory } from './load.ts';

const HALL = `title: Test
scenes: { fog: {} }
snippets: { swell: It rolls. }
rooms:
  hall:
    things:
      lamp:
`;
const messagesFor = (more: string) => loadStory(bytesOf(HALL + more)).mistakes.map(({ message }) => message);

test.each([
  ['intro: x{swel}', 'Did you mean “{swell}”?'],
  ['intro: x{one of}a{or}b{cycling}', 'Did you mean “{in turn}”?'],
  ['intro: x{if lamp.on}a{otherwise}b{end}', 'Did you mean “{else}”?'],
  ['intro: x{if lamp.on}a{end if}', 'Did you mean “{end}”?'],
  ['intro: x{wait for any key}y', 'Did you mean “{pause}”?'],
  ['dead_ends: fog', "Did you mean “during('fog')”?"],
  ['dead_ends: over(fog)', "Did you mean “'fog'”?"],
  ["dead_ends: turns == '3'", '== cannot be used between a whole number and text.'],
  ['variables:\n  password:', '“password” needs a first value'],
  ['cover: cover.png', 'The keys here are: file, alt.'],
  ['instead: { jump: { say: Up, up. } }', 'Text with a comma or a colon in it may need quotes.'],
  ['        kind: light', 'Did you mean “is”?'],
  ['instead: { jump: { repeat: true, choose: { Hum: La. } } }', 'This menu comes back for ever.'],
  ['    exits: { up: atic }\n  attic:', 'Did you mean “attic”?'],
])('%j is one mistake, which says: %s', (wrong, advice) => {
  expect(messagesFor(wrong)).toEqual([expect.stringContaining(advice)]);
});

test.each(['{ Hum: { once: true, say: La. } }', '{ Hum: La., More: { choose: { Stop: { leave: true } } } }'])(
  'a repeating menu of %s can be left',
  (options) => expect(messagesFor(`instead: { jump: { repeat: true, choose: ${options} } }`)).toEqual([]),
);
