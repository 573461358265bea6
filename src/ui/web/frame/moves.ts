/** Tells the page when the story has been shown, and of each move after that. */
import { LIMITS, UNNAMED_MOVE } from '../../../engine/games/web/protocol.ts';
import type { Chance } from './chance.ts';
import type { Format } from './formats.ts';
import type { StoryStorage } from './storage.ts';
import type { Tell } from './tell.ts';
import { isChanging, wordsShown } from './words.ts';

/** Passages that lead straight on to another, within this time, are one move. */
const SETTLING_MS = 120;
/** A move is not kept until it is told of, so it waits no longer than this for its words. */
const LONGEST_CHANGE_MS = 1500;
/** A story whose first passage has no words is taken to be shown after this long. */
const LONGEST_START_MS = 3000;

const PRESSED = 'a, button, tw-link, tw-icon, .enchantment-link, [role="link"], [role="button"], area';

export interface Moves {
  /** The format has read its state, or written it. */
  noteRead(): void;
  noteChange(): void;
  /** For one of the story's other pages. */
  leave(page: string): void;
}

export function watchMoves(format: Format | undefined, storage: StoryStorage, chance: Chance, tell: Tell): Moves {
  const began = performance.now();
  /** The state that the page knows of, once the story is shown. */
  let told: string | undefined;
  let timer: number | undefined;
  let label = '';
  let seed = chance.seed();

  const words = (): string => wordsShown(format);
  const report = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const [before, state] = [told, storage.state()];
    told = state;
    const session = state === before ? undefined : storage.session();
    if (session === undefined) return;
    if (before === undefined) tell({ type: 'shown', session, text: words() });
    else tell({ type: 'moved', session, seed, label, text: words() });
    label = '';
  };
  const reportSoon = (waited = 0): void => {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      if (isChanging() && waited < LONGEST_CHANGE_MS) reportSoon(waited + SETTLING_MS);
      else report();
    }, SETTLING_MS);
  };
  const awaitStart = (): void => {
    if (told !== undefined) return;
    const isLate = performance.now() - began > LONGEST_START_MS && (!format || storage.state() !== '');
    if (document.readyState !== 'loading' && (words() !== '' || isLate)) reportSoon();
    else setTimeout(awaitStart, SETTLING_MS / 4);
  };
  const onAct = (event: Event): void => {
    if (!event.isTrusted) return;
    if (timer !== undefined || (told === undefined && words() !== '')) report();
    const pressed = event.target instanceof Element ? event.target.closest<HTMLElement>(PRESSED) : null;
    label = (pressed && nameOf(pressed).slice(0, LIMITS.label)) || UNNAMED_MOVE;
    seed = chance.renew();
  };
  const leave = (page?: string): void => {
    storage.sendSaves();
    tell({ type: 'leaving', session: storage.session() ?? '[]', seed: chance.renew(), label, page });
  };

  addEventListener('click', onAct, true);
  addEventListener('keydown', onAct, true);
  addEventListener('pagehide', () => leave());
  awaitStart();
  // Libraries draw on chance as they load, which they did not just before the passage was first shown.
  const noteRead = (): unknown => told === undefined && chance.rewind();
  return { leave, noteRead, noteChange: () => told !== undefined && reportSoon() };
}

function nameOf(pressed: HTMLElement): string {
  const picture = pressed.querySelector('img')?.alt;
  return (pressed.getAttribute('aria-label') || pressed.title || pressed.textContent || picture || '').trim();
}
