/** Sounds beyond the bleeps: Standard 9, as the Blorb specification revises it. */
import { viewOf } from '../../bytes.ts';
import type { Playing } from '../../sound/protocol.ts';
import type { Sounds } from '../../sound/sounds.ts';
import type { Machine } from './machine.ts';
import type { Flags2, Header } from './story.ts';

/** Stored, so its shape is a promise to players. */
export interface SoundState {
  starts: number;
  /** How many of those came before the player's last input. */
  startsBeforeInput: number;
  /** The first on each channel is playing, and any others wait for it. */
  started: (Playing & { routine: number })[];
}

/** Repeated, because importing any value would split the Z-machine into two downloads for every story. */
const FLAGS_2: typeof Header.flags2 = 0x10;
const SOUND_FLAG: typeof Flags2.sound = 0x80;

const Effect = { start: 2, stop: 3, finishWith: 4 } as const;
/** Blorb: effects interrupt effects and music interrupts music, but neither interrupts the other. */
const Channel = { effect: 0, music: 1 } as const;
const EVERY_SOUND = 0;
const LOUDEST = 8;
const FOR_EVER = 255;
const MOST_WAITING = 8;
/** An entry of Blorb's `Loop` chunk is a sound's number, then 0 if it repeats for ever. */
const LOOP = { entrySize: 8, repeats: 4 };

/** It does nothing until `switchOn`, so that moves which were played without sound replay without it. */
export class Speaker {
  readonly #machine: Machine;
  readonly #sounds: Sounds;
  readonly #looped = new Set<number>();

  constructor(machine: Machine, sounds: Sounds, loops: Uint8Array = new Uint8Array()) {
    this.#machine = machine;
    this.#sounds = sounds;
    const view = viewOf(loops);
    for (let entry = 0; entry + LOOP.entrySize <= loops.length; entry += LOOP.entrySize) {
      if (view.getUint32(entry + LOOP.repeats) === 0) this.#looped.add(view.getUint32(entry));
    }
  }

  get playing(): Playing[] {
    const started = this.#machine.sound?.started ?? [];
    return Object.values(Channel)
      .flatMap((channel) => started.find((sound) => sound.channel === channel) ?? [])
      .map(({ routine: _routine, ...sound }) => sound);
  }

  switchOn(): void {
    this.#machine.sound = { starts: 0, startsBeforeInput: 0, started: [] };
    this.declare();
  }

  /** Standard 9.1.2: a story that asks for sound keeps its flag. Needed whenever its memory has been replaced. */
  declare(): void {
    const { sound, story, memory } = this.#machine;
    if (sound && viewOf(story.bytes).getUint16(FLAGS_2) & SOUND_FLAG) memory.setFlag2(SOUND_FLAG, true);
  }

  /** Standard 15, `sound_effect`. A sound that is not there is ignored, and so is an effect with no meaning. */
  effect(number: number, effect: number, volumeAndRepeats: number, routine: number): void {
    const { operandCount, version } = this.#machine;
    if (effect === Effect.stop || effect === Effect.finishWith) this.stop(number);
    else if (effect === Effect.start || operandCount === 1) {
      const [level, times] = operandCount < 3 ? [LOUDEST, 1] : [volumeAndRepeats & 0xff, volumeAndRepeats >> 8];
      const volume = Math.min(level, LOUDEST) / LOUDEST;
      if (version < 5) this.#start(number, volume, this.#looped.has(number) ? 'for ever' : 1, 0);
      else this.#start(number, volume, times === FOR_EVER ? 'for ever' : times || 1, routine);
    }
  }

  stop(number: number = EVERY_SOUND): void {
    const { sound } = this.#machine;
    if (sound) sound.started = sound.started.filter((each) => number !== EVERY_SOUND && each.number !== number);
  }

  noteInput(): void {
    const { sound } = this.#machine;
    if (sound) sound.startsBeforeInput = sound.starts;
  }

  /** Gives the routine to call, which may be 0, or nothing if no such sound can end. */
  finish(start: number): number | undefined {
    const { sound } = this.#machine;
    const ended = sound?.started.find((each) => each.start === start && each.repeats !== 'for ever');
    if (sound) sound.started = sound.started.filter((each) => each !== ended);
    return ended?.routine;
  }

  /**
   * The remarks on Standard 9: a version 3 story may start several effects in one move, and expects each to be heard
   * once through before the next.
   */
  #start(number: number, volume: number, repeats: Playing['repeats'], routine: number): void {
    const { sound, version } = this.#machine;
    const type = this.#sounds.typeOf(number);
    if (!sound || !type) return;
    const channel = Channel[type];
    const ahead = sound.started
      .filter((each) => version < 5 && type === 'effect' && each.channel === channel)
      .filter((each) => each.start > sound.startsBeforeInput && each.number !== number)
      .slice(-MOST_WAITING);
    sound.started = [
      ...sound.started.filter((each) => each.channel !== channel),
      ...ahead.map((each) => ({ ...each, repeats: 1 })),
      { channel, number, start: ++sound.starts, volume, repeats, routine },
    ];
  }
}
