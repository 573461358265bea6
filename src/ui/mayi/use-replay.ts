import { useEffect, useState } from 'react';
import type { Happening, Panel } from '../../engine/games/mayi/protocol.ts';
import type { Reply } from '../../engine/protocol.ts';
import { type EndedHand, type Frame, framesOf, sheetOf } from './frames.ts';
import { BEAT_MS, usePace } from './pace.ts';

/** The table stops by itself, and new buttons appear where Skip was. A tap that was on its way gets this long to pass. */
const SETTLING_MS = 350;

/** Of moves not yet shown, at a table where others may be waiting. */
const LONGEST_BACKLOG = 16;

export interface Replay {
  /** The table as it should be drawn now. */
  panel: Panel;
  /** What has been shown of this turn so far. */
  seen: Happening[];
  /** What is still to be shown of it. */
  unseen: Happening[];
  /** Present while the end of a hand, or of the game, is on show. */
  ended?: EndedHand;
  /** `scoring` waits at the end of a hand until `skip` is called. */
  stage: 'playing' | 'scoring' | 'settling' | 'ready';
  /** Goes on to the next end of a hand, or else to the present. */
  skip(): void;
}

interface Reel {
  reply: Reply | undefined;
  final: Panel;
  frames: Frame[];
  /** The frame on show. At the last frame the table is settling, and past it, ready. */
  at: number;
}

/** Shows a reply's events one by one. The engine is already at the last of them, and has stored it. */
export function useReplay(final: Panel, reply: Reply | undefined): Replay {
  const beat = BEAT_MS[usePace(({ pace }) => pace)];
  const [stored, setReel] = useState(() => reelOf(undefined, final, reply, beat));
  const reel = stored.reply === reply ? stored : reelOf(stored, final, reply, beat);
  if (reel !== stored) setReel(reel);

  const { frames, at } = reel;
  const frame = frames[at];
  const stage = stageOf(reel);
  const wait = stage === 'playing' && frame ? beat * weightOf(frame.happening, final) : SETTLING_MS;
  useEffect(() => {
    if (stage === 'ready' || stage === 'scoring') return;
    const timer = setTimeout(() => setReel({ ...reel, at: reel.at + 1 }), wait);
    return () => clearTimeout(timer);
  }, [reel, stage, wait]);

  const panel = frame && (stage === 'playing' || stage === 'scoring') ? frame.panel : final;
  const happenings = frames.map(({ happening }) => happening);
  const seen = happenings.slice(0, at + 1);
  const isPast = (each: Happening): boolean => each.type === 'handEnded' && each.handNumber < panel.handNumber;
  return {
    panel,
    seen: seen.slice(seen.findLastIndex(isPast) + 1),
    unseen: happenings.slice(at + 1),
    ended: stage === 'scoring' || panel.winners.length > 0 ? (panel.lastHand ?? undefined) : undefined,
    stage,
    skip: () =>
      setReel({
        ...reel,
        at: stage === 'scoring' && beat > 0 && !(final.apart && isLong(frames, at)) ? at + 1 : nextStop(frames, at + 1),
      }),
  };
}

function reelOf(before: Reel | undefined, final: Panel, reply: Reply | undefined, beat: number): Reel {
  const happenings = (reply?.events ?? []) as Happening[];
  if (happenings.length > 0 && (before || reply?.type === 'start')) {
    const frames = framesOf(reply?.type === 'start' ? undefined : before?.final, happenings, final);
    if (final.apart && before && ['playing', 'scoring'].includes(stageOf(before)))
      return { ...extended(before, frames), reply, final };
    return { reply, final, frames, at: beat > 0 ? 0 : nextStop(frames, 0) };
  }
  const isElsewhere = !before || reply?.rewound || before.final.seat !== final.seat;
  if (isElsewhere) {
    // Whoever has just taken the device, or passed it on, has been through the sheet already.
    const isPassing = before !== undefined && (reply?.type === 'turn' || !reply?.rewound);
    return { reply, final, frames: isPassing ? [] : sheetOf(final), at: 0 };
  }
  // A hint, an option or a refusal leaves the table where it was.
  return { ...before, reply, final, at: reply?.type === 'turn' ? before.frames.length : before.at };
}

/** Other people's moves come unasked. They wait for what is on show, the scores above all, but not without end. */
function extended(before: Reel, more: Frame[]): Reel {
  const frames = [...before.frames, ...more];
  const isStale =
    stageOf(before) === 'scoring'
      ? more.some(({ happening }) => happening.type === 'handEnded')
      : isLong(frames, before.at);
  return { ...before, frames, at: isStale ? nextStop(frames, before.at + 1) : before.at };
}

function isLong(frames: readonly Frame[], at: number): boolean {
  return frames.length - at > LONGEST_BACKLOG;
}

function stageOf({ frames, at }: Reel): Replay['stage'] {
  if (at >= frames.length) return 'ready';
  if (waitsAt(frames, at)) return 'scoring';
  return at === frames.length - 1 ? 'settling' : 'playing';
}

/** The last hand does not wait, since the end of the game shows it. */
function waitsAt(frames: readonly Frame[], index: number): boolean {
  return frames[index]?.happening.type === 'handEnded' && frames[index + 1]?.happening.type !== 'gameEnded';
}

function nextStop(frames: readonly Frame[], from: number): number {
  const stop = frames.findIndex((_, index) => index >= from && waitsAt(frames, index));
  return stop < 0 ? Math.max(frames.length - 1, from) : stop;
}

/** A lay-down takes longer to read than a draw, and a player's own move needs no reading. */
function weightOf(happening: Happening, { seat }: Panel): number {
  if ('seat' in happening && happening.seat === seat && happening.type !== 'won') return 0.6;
  const weights: Partial<Record<Happening['type'], number>> = { drew: 0.7, laidDown: 2, won: 1.5, dealt: 1.5 };
  return weights[happening.type] ?? 1;
}
