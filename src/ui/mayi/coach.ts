/** Explains each kind of decision to each person when it first comes up. */
import { useEffect, useRef } from 'react';
import { contractInFull, type Panel } from '../../engine/games/mayi/protocol.ts';
import type { Reply } from '../../engine/protocol.ts';
import { deviceChoices } from '../../store/device-choices.ts';
import type { Moves } from './use-moves.ts';

interface Coaching {
  /** Unset until a game has been set up on this device. */
  coached?: boolean;
  /** Each is a seat and a lesson's name. */
  learnt: string[];
}

const [useCoaching, change] = deviceChoices<Coaching>('inglenook-may-i-coach', 0, { learnt: [] });

export { useCoaching };

export const COACHING = 'Coach me: explain each choice the first time';

/** The lessons begin again. */
export function setCoached(coached: boolean): void {
  change({ coached, learnt: [] });
}

interface Lesson {
  name: string;
  applies(panel: Panel, moves: Moves): boolean;
  words(panel: Panel): string;
}

const offers =
  (...actions: Parameters<Moves['offered']>[0]): Lesson['applies'] =>
  (_, moves) =>
    moves.offered(actions).length > 0;

/** The first that applies and is not yet learnt is given. */
const LESSONS: Lesson[] = [
  {
    name: 'call',
    applies: offers('no'),
    words: () => 'Tap “May I?” to ask for the discard out of turn. If you get it, you take an extra card too.',
  },
  {
    name: 'answer',
    applies: offers('allow'),
    words: () => 'You come before the caller. Tap “Claim it” to have the card yourself, or “Allow it” to let it go.',
  },
  {
    name: 'draw',
    applies: offers('draw-stock'),
    words: ({ contract }) => `Tap a lit pile to draw. You are collecting ${contractInFull(contract)}.`,
  },
  {
    name: 'lay',
    applies: offers('lay'),
    words: () => 'Tap “Lay down” to see your melds, or tap the cards that you want in them first.',
  },
  {
    name: 'swap',
    applies: offers('swap'),
    words: () => 'A card marked “fits” can win you a joker. Tap it, then tap “Swap” on the run.',
  },
  {
    name: 'layoff',
    applies: offers('layoff', 'layoff-low', 'layoff-high'),
    words: () =>
      'Tap a card marked “fits”, then a lit meld, to be rid of it. An empty hand scores nothing, and low wins.',
  },
  {
    name: 'discard',
    applies: offers('discard'),
    words: () => 'Tap a card, then “Discard”. Keep three of a rank for a set, four in a row of one suit for a run.',
  },
  {
    name: 'end',
    applies: offers('layoff-low'),
    words: () => 'A wild can go on either end of a run. Tap the wild, then “Low” or “High”.',
  },
  {
    name: 'every card',
    applies: ({ contract }, moves) => contract.everyCard && moves.offered(['discard']).length > 0,
    words: () => 'In this last hand, “Lay down” must use every card, so your melds may be longer.',
  },
];

/** A lesson is learnt once it is put away, or a move is made while it is on show. */
export function useLesson(
  panel: Panel,
  moves: Moves,
  reply: Reply | undefined,
): { words: string; learn(): void } | undefined {
  // A guest has been through no set-up screen, and may never have played.
  const { coached = panel.apart !== undefined, learnt } = useCoaching();
  const keyOf = ({ name }: Lesson): string => `${panel.seat} ${name}`;
  const lesson =
    coached && moves.current
      ? LESSONS.find((each) => !learnt.includes(keyOf(each)) && each.applies(panel, moves))
      : undefined;
  const key = lesson && keyOf(lesson);

  const shown = useRef<string>(undefined);
  useEffect(() => {
    if (reply?.type === 'turn') learn(shown.current);
    if (reply?.type === 'turn' || reply?.rewound) shown.current = undefined;
  }, [reply]);
  useEffect(() => {
    shown.current = key ?? shown.current;
  });
  return lesson && { words: lesson.words(panel), learn: () => learn(key) };
}

function learn(key: string | undefined): void {
  const { learnt } = useCoaching.getState();
  if (key && !learnt.includes(key)) change({ learnt: [...learnt, key] });
}
