import { bocfel } from './bocfel.ts';
import { builder } from './builder.ts';
import { competition } from './competition.ts';
import { editor } from './editor.ts';
import { glk } from './glk.ts';
import { longGlk } from './long-glk.ts';
import { longPage } from './long-page.ts';
import { map } from './map.ts';
import { mayI } from './mayi.ts';
import { page } from './page.ts';
import { playtest } from './playtest.ts';
import { relay } from './relay.ts';
import { shelf } from './shelf.ts';
import { studio } from './studio.ts';
import { taps } from './taps.ts';
import { timeline } from './timeline.ts';
import { sync, table } from './together.ts';
import { twine } from './twine.ts';
import { world } from './world.ts';
import { zcode } from './zcode.ts';
import { zcodeOffers } from './zcode-offers.ts';

export interface Bench {
  name: string;
  /** Prints its own figures. `folders` are the command line's arguments: folders of outside stories. */
  run(folders: string[]): Promise<void>;
}

export const BENCHES: readonly Bench[] = [
  page,
  longPage,
  competition,
  shelf,
  timeline,
  builder,
  bocfel,
  zcode,
  zcodeOffers,
  taps,
  map,
  world,
  playtest,
  studio,
  editor,
  mayI,
  relay,
  table,
  sync,
  glk,
  longGlk,
  twine,
];
