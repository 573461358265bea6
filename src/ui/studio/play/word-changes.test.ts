import { expect, test } from 'vitest';
import { wordChanges } from './word-changes.ts';

test('neighbouring words that changed are shown as one phrase for another', () => {
  expect(wordChanges('The mill wheel is stuck fast today.', 'The mill wheel turns very sweetly today.')).toEqual([
    { gone: '', come: '', kept: 'The mill wheel ' },
    { gone: 'is stuck fast', come: 'turns very sweetly', kept: ' today.' },
  ]);
});

test('replies that share little are shown whole', () => {
  expect(wordChanges('You open the door.', 'It is not the time.')).toEqual([
    { gone: 'You open the door.\n', come: 'It is not the time.', kept: '' },
  ]);
});
