/** Finds the things that the player has been shown and can refer to now, and the words for them. */
import type { DescribedTarget, Withheld } from '../../../offers/task.ts';
import { NOT_THINGS, wordsIn } from '../../../parser-games/english.ts';
import type { Machine } from '../machine.ts';
import { nameOrNothing } from '../place.ts';
import type { Entry, Lexicon } from './lexicon.ts';
import type { Probe } from './probe.ts';
import type { Vicinity } from './vicinity.ts';

/** How many nouns that are not in sight are tried, to learn how the story says "you can't see that". */
const ABSENT_SAMPLES = 5;

export type Thing = Required<DescribedTarget>;

export interface Sight {
  /** What LOOK, INVENTORY and the last few replies say. A noun here may be scenery that is no object in the room. */
  fresh: string;
  /** All that the player is known to have read. No other word is used. */
  read: string;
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
  readonly #read: { word: string; entry?: Entry }[] = [];
  readonly #named = new Set<number>();
  #absentReply = '';

  constructor(machine: Machine, probe: Probe, lexicon: Lexicon) {
    this.#machine = machine;
    this.#probe = probe;
    this.#lexicon = lexicon;
    this.#verb = ['examine', 'x'].find((verb) => lexicon.find(verb)) ?? 'take';
  }

  *find({ near, held, player }: Vicinity, sight: Sight): Generator<undefined> {
    const entries = new Map<string, Entry | undefined>();
    for (const word of wordsIn(sight.read)) {
      if (!entries.has(word)) entries.set(word, NOT_THINGS.has(word) ? undefined : this.#lexicon.find(word));
      const entry = entries.get(word);
      this.#read.push({ word, entry });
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
    for (const thing of [...this.things]) {
      if (this.#isAnotherByItsNoun(thing)) this.things.splice(this.things.indexOf(thing), 1);
    }
  }

  /** A hidden door may share its noun with one in sight, and "door" is then only a second name for that one. */
  #isAnotherByItsNoun({ typed }: Thing): boolean {
    const examined = (phrase: string): string => this.#probe.try(`${this.#verb} ${phrase}`).text;
    return this.things.some((other) => other.typed.endsWith(` ${typed}`) && examined(other.typed) === examined(typed));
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
    const name = nameOrNothing(this.#machine, object).trim();
    const nameWords = wordsIn(name).map((word) => ({ word, entry: this.#lexicon.find(word) }));
    const isShown = (entry: Entry | undefined): boolean => entry === undefined || this.#shown.has(entry);
    const headAt = nameWords.findLastIndex(({ entry }) => entry?.objects.includes(object));
    const [modifier, head] = [nameWords[headAt - 1], nameWords[headAt]];
    const ownName = head && isShown(head.entry);
    const qualifies = modifier?.entry && this.#shown.has(modifier.entry);
    const phrase = ownName ? [...(qualifies ? [modifier.word] : []), head.word] : this.#phraseFor(object);
    const typed = [phrase.join(' '), ...phrase.slice(1)].find((words) => words !== '' && this.#isPresent(words));
    if (typed === undefined) return;

    this.#named.add(object);
    const noun = phrase.at(-1) ?? '';
    const wholeNameShown = ownName && nameWords.every(({ word, entry }) => NOT_THINGS.has(word) || isShown(entry));
    // Inform lists adjectives among an object's names, so only a word that ends a run of them is taken for a noun.
    const synonyms = this.#runsNaming(object)
      .flatMap((run) => run.slice(-1))
      .filter(({ entry }) => !entry?.maybeClipped);
    const nouns = [...new Set([noun, ...synonyms.map(({ word }) => word)])];
    this.#add({ id: `object ${object}`, label: wholeNameShown ? name : typed, typed, held, nouns });
  }

  /** What the text calls an object whose own name it has not used: the end of the longest run of words for it. */
  #phraseFor(object: number): string[] {
    const [longest = []] = this.#runsNaming(object).sort((a, b) => b.length - a.length);
    return longest.slice(-2).map(({ word }) => word);
  }

  /** A run that goes straight on to another noun is only describing that: the "small" of "small stream". */
  #runsNaming(object: number): { word: string; entry?: Entry }[][] {
    const runs: { word: string; entry?: Entry }[][] = [];
    let start = 0;
    for (const [index, { entry }] of [...this.#read, { entry: undefined }].entries()) {
      if (entry?.objects.includes(object)) continue;
      const describesAnother = this.#lexicon.signedByInform && entry && this.#lexicon.isNoun(entry);
      if (index > start && !describesAnother) runs.push(this.#read.slice(start, index));
      start = index + 1;
    }
    return runs;
  }

  /** Tells whether the story had to be asked. */
  #considerWord(word: string, before: string, after: string, qualifiedOnly: boolean): boolean {
    const entry = this.#lexicon.find(word);
    if (
      !entry ||
      !this.#lexicon.isNoun(entry) ||
      !this.#shown.get(entry)?.has(word) ||
      word.length < 3 ||
      word.endsWith("'s")
    )
      return false;
    const names = (other: Entry | undefined): boolean =>
      other?.objects.some((object) => entry.objects.includes(object)) ?? false;
    const known =
      this.things.some(({ nouns }) => nouns.includes(word)) || this.withheld.some(({ command }) => command === word);
    const next = NOT_THINGS.has(after) || after === word ? undefined : this.#lexicon.find(after);
    const isAdjective = this.#lexicon.signedByInform || isInfocomAdjective(entry);
    const onlyQualifies = names(next) || (isAdjective && next && this.#lexicon.isNoun(next));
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
