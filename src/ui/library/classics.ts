export interface Classic {
  title: string;
  author: string;
  blurb: string;
  address: string;
}

const INFOCOM = 'Marc Blank and Dave Lebling';
const zork = (part: number): string =>
  `https://raw.githubusercontent.com/historicalsource/zork${part}/master/COMPILED/zork${part}.z3`;
const archive = (file: string): string => `https://ifarchive.org/if-archive/games/zcode/${file}`;

/** Free to download. Inglenook ships none of their bytes, and fetches one only when the player asks for it. */
export const CLASSICS: readonly Classic[] = [
  {
    title: 'Lost Pig',
    author: 'Admiral Jota',
    blurb: 'An orc looks for a pig. Funny, kind and fair.',
    address: archive('LostPig.z8'),
  },
  {
    title: '9:05',
    author: 'Adam Cadre',
    blurb: 'The phone is ringing, and you are late. Ten minutes long.',
    address: archive('905.z5'),
  },
  {
    title: 'The Dreamhold',
    author: 'Andrew Plotkin',
    blurb: 'A wizard’s house, with a voice that teaches you to play.',
    address: archive('dreamhold.z8'),
  },
  {
    title: 'Adventure',
    author: 'Will Crowther and Don Woods',
    blurb: 'The cave where text games began.',
    address: archive('Advent.z5'),
  },
  {
    title: 'Zork I',
    author: INFOCOM,
    blurb: 'Treasure, a thief, and an empire under a white house.',
    address: zork(1),
  },
  { title: 'Zork II', author: INFOCOM, blurb: 'Deeper down, with a wizard at your heels.', address: zork(2) },
  { title: 'Zork III', author: INFOCOM, blurb: 'The quiet, strange end of the trilogy.', address: zork(3) },
];
