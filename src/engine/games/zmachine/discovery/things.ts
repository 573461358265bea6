/** Finds the things that the player has been shown and can refer to now, and the words for them. */
import type { DescribedTarget, Withheld } from '../../../offers/task.ts';
import { NOT_THINGS, wordsIn } from '../../../parser-games/english.ts';
import type { Machine } from '../machine.ts';
import { nameOrNothing } from '../place.ts';
import type { Entry, Lexicon } from './lexicon.ts';
import type { Probe } from './probe.ts';
import type { Surroundings } from './surroundings.ts';

/** How many nouns that are not in sight are tried, to learn how the story says "you can't see that". */
const ABSENT_SAMPLES = 5;

export type Thing = Required<DescribedTarget>;

export interface Sight {
  /** What LOOK, INVENTORY and the last few replies say. A noun here may be scenery that is no object in the room. */
  fresh: string;
  /** All that the player is known to have read. */
  remembered: string;
}

export class ThingFinder {
  readonly things: Thing[] = [];
  readonly withheld: Withheld[] = [];
  readonly #machine: Machine;
  readonly #probe: Probe;
  readonly #lexicon: Lexicon;
  readonly #verb: string;
  /** The words that the player has read, by the entry that each stands for. */
  readonly #shown = new Map<Entry, Set<string>>();
  readonly #named = new Set<number>();
  #absentReply = '';

  constructor(machine: Machine, probe: Probe, lexicon: Lexicon) {
    this.#machine = machine;
    this.#probe = probe;
    this.#lexicon = lexicon;
    this.#verb = ['examine', 'x'].find((verb) => lexicon.find(verb)) ?? 'take';
  }

  *find({ near, held, player }: Surroundings, sight: Sight): Generator<undefined> {
    for (const word of new Set(wordsIn(`${sight.fresh}\n${sight.remembered}`))) {
      const entry = this.#lexicon.find(word);
      if (entry) this.#shown.set(entry, (this.#shown.get(entry) ?? new Set<string>()).add(word));
    }
    yield* this.#learnAbsentReply(near);
    this.#named.add(player);
    for (const object of near) {
      if (object !== player) this.#considerObject(object, held.has(object));
      yield;
    }
    const words = wordsIn(sight.fresh);
    // A heading may have "House" before the text has "white house", which is the better name.
    for (const qualifiedOnly of [true, false]) {
      for (const [index, word] of words.entries()) {
        if (this.#considerWord(word, words[index - 1] ?? '', words[index + 1] ?? '', qualifiedOnly)) yield;
      }
    }
  }

  *#learnAbsentReply(near: Set<number>): Generator<undefined> {
    const unseen = this.#lexicon.entries.filter(
      (entry) =>
        this.#lexicon.isNoun(entry) &&
        /^[a-z]{3,}$/.test(entry.text) &&
        !this.#shown.has(entry) &&
        !entry.objects.some((object) => near.has(object)),
    );
    const replies: string[] = [];
    for (let sample = 0; sample < ABSENT_SAMPLES; sample++) {
      const entry = unseen[Math.floor(((sample + 0.5) * unseen.length) / ABSENT_SAMPLES)];
      if (entry) replies.push(this.#replyTo(entry.text));
      yield;
    }
    const votes = (reply: string): number => replies.filter((other) => other === reply).length;
    this.#absentReply = replies.toSorted((a, b) => votes(b) - votes(a))[0] ?? '';
  }

  /** An object is named only by words that the player has read, so a hidden one is never given away. */
  #considerObject(object: number, held: boolean): void {
    const nouns = [...this.#shown.keys()].filter(
      (entry) => entry.objects.includes(object) && !NOT_THINGS.has(entry.text),
    );
    const name = nameOrNothing(this.#machine, object).trim();
    const nameWords = wordsIn(name);
    const entries = nameWords.map((word) => this.#lexicon.find(word));
    // In "pair of candles" the last noun is the one to use. In "brass key on a chain" it would not be.
    const headAt = entries.findLastIndex((entry) => entry && nouns.includes(entry));
    const [printed] = nouns.flatMap((noun) => [...(this.#shown.get(noun) ?? [])]);
    const head = nameWords[headAt] ?? printed;
    // Where the object has no name of its own, the words around its noun in the text serve better.
    if (head === undefined || name === '' || name.startsWith('(')) return;

    const isShown = (entry: Entry | undefined): boolean => entry === undefined || this.#shown.has(entry);
    const adjective = entries[headAt - 1];
    const modifier = nameWords[headAt - 1];
    const qualified =
      adjective && modifier && isShown(adjective) && !NOT_THINGS.has(modifier) ? [`${modifier} ${head}`] : [];
    const typed = [...qualified, head].find((phrase) => this.#isPresent(phrase));
    if (typed === undefined) return;
    this.#named.add(object);
    const label = headAt >= 0 && entries.every(isShown) ? name : typed;
    // Inform lists adjectives among an object's names, and a clipped entry matches "contains" as well as "container".
    const tappable = nouns.filter((noun) => noun === entries[headAt] || !(entries.includes(noun) || noun.maybeClipped));
    this.#add({
      id: `object ${object}`,
      label,
      typed,
      held,
      nouns: tappable.flatMap((noun) => [...(this.#shown.get(noun) ?? [])]),
    });
  }

  /** Tells whether the story had to be asked. */
  #considerWord(word: string, before: string, after: string, qualifiedOnly: boolean): boolean {
    const entry = this.#lexicon.find(word);
    if (!entry || !this.#lexicon.isNoun(entry) || NOT_THINGS.has(word) || word.length < 3) return false;
    const names = (other: Entry | undefined): boolean =>
      other?.objects.some((object) => entry.objects.includes(object)) ?? false;
    const known =
      this.things.some(({ nouns }) => nouns.includes(word)) || this.withheld.some(({ command }) => command === word);
    const onlyQualifies = !NOT_THINGS.has(after) && after !== word && names(this.#lexicon.find(after));
    if (known || onlyQualifies || entry.objects.some((object) => this.#named.has(object))) return false;

    const adjective = NOT_THINGS.has(before) ? undefined : this.#lexicon.find(before);
    const qualifies = this.#lexicon.signedByInform ? names(adjective) : adjective && isInfocomAdjective(adjective);
    if (qualifiedOnly && !qualifies) return false;
    const typed = [...(qualifies ? [`${before} ${word}`] : []), word].find((phrase) => this.#isPresent(phrase));
    if (typed !== undefined) {
      if (entry.objects.length === 1) this.#named.add(entry.objects[0] ?? 0);
      this.#add({ id: `word ${word}`, label: typed, typed, held: false, nouns: [word] });
    } else this.withheld.push({ command: word, reason: 'the story says that it cannot be seen here' });
    return true;
  }

  #add(thing: Thing): void {
    if (!this.things.some(({ typed }) => typed === thing.typed)) this.things.push(thing);
  }

  #isPresent(phrase: string): boolean {
    return this.#replyTo(phrase) !== this.#absentReply;
  }

  /** The first line of the reply to examining something, without its name or an article. */
  #replyTo(phrase: string): string {
    const [line = ''] = this.#probe.try(`${this.#verb} ${phrase}`).text.trim().split('\n');
    const named = new Set(phrase.split(' ').map((word) => this.#lexicon.find(word)));
    const isName = (word: string): boolean => /^(a|an|any|the|some)$/.test(word) || named.has(this.#lexicon.find(word));
    return wordsIn(line)
      .filter((word) => !isName(word))
      .join(' ');
  }
}

const INFOCOM_ADJECTIVE_FLAG = 0x20;

function isInfocomAdjective({ data: [flags = 0] }: Entry): boolean {
  return (flags & INFOCOM_ADJECTIVE_FLAG) !== 0;
}
