/** Makes what is heard follow what a game's view says is playing, and times each sound's end. It knows no kind. */
import type { Fade, Playing } from '../../engine/sound/protocol.ts';
import { Stopwatch } from './stopwatch.ts';

/** A sound that is ready to play. */
export interface Clip {
  ms: number;
  /** From so far into all its repeats, for so much longer. */
  play(fromMs: number, forMs: number): Sounding;
}

export interface Sounding {
  glide(from: number, to: number, ms: number): void;
  stop(): void;
}

export interface Situation {
  sounds: readonly Playing[];
  fades: readonly Fade[];
  /** The player came here by a reload, an undo or a jump, and not by playing the move. */
  hasArrived: boolean;
  /** Time stands still for a tab that nobody is playing in. */
  isRunning: boolean;
  isAudible: boolean;
}

/** A sound that is over sooner is an effect, which belongs to its move and is not heard again on arriving there. */
export const LONGEST_EFFECT_MS = 10_000;
/** How long a sound that cannot be decoded is taken to last. */
export const UNDECODED_MS = 3000;
/** A story that starts a sound as each one ends could otherwise keep the engine busy. */
const SHORTEST_MS = 50;

interface Voice {
  playing: Playing;
  watch: Stopwatch;
  wasArrivedAt: boolean;
  /** Null if it cannot be decoded. */
  clip?: Clip | null;
  sounding?: Sounding;
  /** The volume, and any fade, that `sounding` was last given. */
  aim?: string;
}

interface Fading {
  fade: Fade;
  watch: Stopwatch;
  from: number;
}

export class Conductor {
  readonly #load: (number: number) => Promise<Clip | null>;
  readonly #onEnd: () => void;
  readonly #reported = new WeakSet<Stopwatch>();
  #voices = new Map<string, Voice>();
  /** By channel. */
  #fades = new Map<number, Fading>();
  #isRunning = false;
  #isAudible = false;

  constructor(load: (number: number) => Promise<Clip | null>, onEnd: () => void) {
    this.#load = load;
    this.#onEnd = onEnd;
  }

  follow({ sounds, fades, hasArrived, isRunning, isAudible }: Situation): void {
    [this.#isRunning, this.#isAudible] = [isRunning, isAudible];
    this.#followFades(fades, hasArrived);
    const before = this.#voices;
    const begun: Voice[] = [];
    this.#voices = new Map();
    for (const playing of sounds) {
      const key = `${playing.channel} ${playing.number} ${playing.start}`;
      const voice = before.get(key) ?? { playing, watch: new Stopwatch(), wasArrivedAt: hasArrived };
      if (!before.delete(key)) begun.push(voice);
      voice.playing = playing;
      this.#voices.set(key, voice);
    }
    for (const { watch, sounding } of before.values()) {
      watch.pause();
      sounding?.stop();
    }
    if (begun.length > 0) void this.#begin(begun);
    this.#conduct();
  }

  /** The `start` of a sound or a fade that is over, and whose end the game awaits. Each is given once. */
  takeEnded(): number | undefined {
    const all = [
      ...Array.from(this.#fades.values(), ({ fade, watch }) => ({ ...fade, watch })),
      ...Array.from(this.#voices.values(), ({ playing, watch }) => ({ ...playing, watch })),
    ];
    const ended = all.find(({ awaited, watch }) => awaited && watch.hasRunOut && !this.#reported.has(watch));
    if (ended) this.#reported.add(ended.watch);
    return ended?.start;
  }

  /** Sounds that one move starts begin together, however long each takes to decode. */
  async #begin(voices: Voice[]): Promise<void> {
    const clips = await Promise.all(voices.map(({ playing }) => this.#load(playing.number)));
    for (const [index, voice] of voices.entries()) voice.clip = clips[index];
    this.#conduct();
  }

  #followFades(fades: readonly Fade[], hasArrived: boolean): void {
    const before = this.#fades;
    this.#fades = new Map();
    for (const fade of fades) {
      const last = before.get(fade.channel);
      if (last?.fade.start === fade.start && last.fade.to === fade.to) {
        this.#fades.set(fade.channel, { ...last, fade });
        before.delete(fade.channel);
      } else {
        const from = hasArrived ? fade.to : (fade.from ?? (last ? levelOf(last) : fade.to));
        this.#fades.set(fade.channel, { fade, watch: new Stopwatch(), from });
      }
    }
    for (const { watch } of before.values()) watch.pause();
  }

  #conduct(): void {
    for (const { fade, watch } of this.#fades.values()) {
      if (this.#isRunning) watch.run(Math.max(fade.ms, SHORTEST_MS), this.#onEnd);
      else watch.pause();
    }
    for (const voice of this.#voices.values()) if (voice.clip !== undefined) this.#conductVoice(voice);
  }

  #conductVoice(voice: Voice): void {
    const { playing, clip, watch, wasArrivedAt } = voice;
    const wholeMs = playing.repeats === 'for ever' ? Infinity : playing.repeats * (clip?.ms ?? UNDECODED_MS);
    const isRunning = this.#isRunning && !playing.paused;
    if (isRunning) watch.run(Math.max(wholeMs, SHORTEST_MS), this.#onEnd);
    else watch.pause();
    if (!clip || !isRunning || !this.#isAudible || (wasArrivedAt && wholeMs < LONGEST_EFFECT_MS)) {
      voice.sounding?.stop();
      [voice.sounding, voice.aim] = [undefined, undefined];
      return;
    }
    const { ms } = watch;
    if (ms >= wholeMs) return;
    voice.sounding ??= clip.play(ms, wholeMs - ms);
    const fading = this.#fades.get(playing.channel);
    const aim = `${playing.volume} ${fading?.fade.start}`;
    if (aim === voice.aim) return;
    voice.aim = aim;
    if (fading) voice.sounding.glide(levelOf(fading), playing.volume, Math.max(fading.fade.ms - fading.watch.ms, 0));
    else voice.sounding.glide(playing.volume, playing.volume, 0);
  }
}

function levelOf({ fade, watch, from }: Fading): number {
  return watch.ms >= fade.ms ? fade.to : from + ((fade.to - from) * watch.ms) / fade.ms;
}
