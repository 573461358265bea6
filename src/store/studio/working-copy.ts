/** One tab's copy of a story. It never merges: it hands its edits to the library, and takes what comes back. */
import {
  type Clash,
  type Content,
  type Edit,
  HEAD,
  isSameContent,
  type Saving,
  type Standing,
  type Step,
  spliceBetween,
} from '../../engine/studio/keeping/protocol.ts';
import { messageOf } from '../explained.ts';
import { dropEdit, dropIfAbandoned, notedEdits, noteEdit, waitingEdits } from './journal.ts';

interface Pending {
  edit: Edit;
  begun: number;
  /** All of it is in the journal. */
  isNoted: boolean;
}

let lastBegun = 0;

export class WorkingCopy {
  readonly id: string;
  /** By path, with the head. Replaced whole at each change. */
  contents: ReadonlyMap<string, Content> = new Map();
  title = '';
  clashes: Clash[] = [];
  /** Writing in it takes it out. */
  isInBin = false;
  /** Why the last try failed, if it did. */
  trouble?: string;
  /** The library does not have the story. Writing in it puts it back. */
  isGone = false;
  readonly #save: (saving: Saving) => Promise<Standing | undefined>;
  readonly #tags = new Map<string, string>();
  readonly #pending = new Map<string, Pending>();
  /** What other tabs, or this one before a reload, had not stored when it was opened. */
  #inherited: Edit[];
  #turn = Promise.resolve();

  constructor(id: string, save: (saving: Saving) => Promise<Standing | undefined>) {
    this.id = id;
    this.#save = save;
    this.#inherited = notedEdits().get(id) ?? [];
  }

  get isStored(): boolean {
    return this.#pending.size + this.#inherited.length === 0;
  }

  /** Something would be lost if the tab were closed now. */
  get isAtRisk(): boolean {
    return [...this.#pending.values()].some(({ isNoted }) => !isNoted);
  }

  /** With no content, a file is deleted. */
  write(changes: [path: string, content: Content | undefined][]): void {
    if (this.isGone) this.#writeAfresh();
    // A file is renamed by writing one and deleting another, which must not outlive the tab by itself.
    for (const [path, content] of changes.toSorted(
      ([, a], [, b]) => Number(a === undefined) - Number(b === undefined),
    )) {
      const before = this.contents.get(path);
      if (isSameContent(before, content)) continue;
      const isText = typeof before === 'string' && typeof content === 'string';
      this.#add(path, isText ? spliceBetween(before, content) : { whole: content });
      this.#set(path, content);
    }
  }

  /** Stores what is waiting, with any `others`, and takes in what else has been written. Says whether all was stored. */
  sync(others: Edit[] = []): Promise<boolean> {
    const done = this.#turn.then(async () => {
      try {
        await this.#exchange(others);
      } catch (error) {
        this.trouble = messageOf(error);
      }
      return !this.trouble && !this.isGone;
    });
    this.#turn = done.then(() => {});
    return done;
  }

  async #exchange(others: Edit[]): Promise<void> {
    const sent = [...this.#pending.values()].map(({ edit }) => edit);
    const known = Object.fromEntries([...this.#tags].filter(([path]) => !this.#pending.has(path)));
    const standing = await this.#save({
      edits: [...this.#inherited, ...sent, ...others],
      known,
      waiting: waitingEdits(),
    });
    this.trouble = standing?.unsaved;
    if (!standing) {
      for (const { id } of this.#inherited.splice(0)) dropEdit(id);
      this.isGone = true;
      if (this.#pending.size === 0) return;
      this.#writeAfresh();
      return this.#exchange(others);
    }
    // Such an edit was shown as if it were stored, and the next try will not have it.
    if (standing.unsaved && others.length > 0) return;
    this.isGone = false;
    if (!standing.unsaved) this.#markStored(sent);
    this.#takeIn(standing);
  }

  #markStored(sent: Edit[]): void {
    for (const edit of this.#inherited.splice(0)) dropIfAbandoned(edit);
    for (const { id, path, steps } of sent) {
      const pending = this.#pending.get(path);
      if (pending?.edit.id !== id) continue;
      pending.edit = { ...pending.edit, stored: steps.length };
      if (pending.edit.steps.length > steps.length) continue;
      this.#pending.delete(path);
      dropEdit(id);
    }
  }

  /** A file that is being typed in stays as it is until all of that is stored. */
  #takeIn({ title, files, clashes, isInBin }: Standing): void {
    const key = (all: Clash[]): string => JSON.stringify(all.map(({ path, tag }) => [path, tag]));
    if (key(clashes) !== key(this.clashes)) this.clashes = clashes;
    this.title = title;
    this.isInBin = isInBin;
    const theirs = new Map(Object.entries(files));
    for (const path of new Set([...this.contents.keys(), ...this.#tags.keys(), ...theirs.keys()])) {
      if (this.#pending.has(path)) continue;
      const file = theirs.get(path);
      if (file) this.#tags.set(path, file.tag);
      else this.#tags.delete(path);
      if (!file || file.content !== undefined) this.#set(path, file?.content);
    }
  }

  #add(path: string, step: Step): void {
    const pending = this.#pending.get(path) ?? this.#begin(path);
    pending.edit = { ...pending.edit, steps: [...pending.edit.steps, step] };
    const isDeletion = !Array.isArray(step) && step.whole === undefined;
    pending.isNoted = !(isDeletion && this.isAtRisk) && noteEdit(this.id, pending.edit, pending.begun);
    this.#pending.set(path, pending);
  }

  #begin(path: string): Pending {
    const id = String(crypto.getRandomValues(new BigUint64Array(1)));
    const tag = this.#tags.get(path);
    lastBegun = Math.max(Date.now(), lastBegun + 1);
    return {
      edit: { id, path, tag, base: tag && this.contents.get(path), steps: [] },
      begun: lastBegun,
      isNoted: true,
    };
  }

  #writeAfresh(): void {
    if (!this.contents.has(HEAD)) return;
    const former = [...this.#pending.values()];
    this.#pending.clear();
    this.#tags.clear();
    this.isGone = false;
    for (const [path, whole] of this.contents) this.#add(path, { whole });
    for (const { edit } of former) dropEdit(edit.id);
  }

  #set(path: string, content: Content | undefined): void {
    if (isSameContent(this.contents.get(path), content)) return;
    const contents = new Map(this.contents);
    if (content === undefined) contents.delete(path);
    else contents.set(path, content);
    this.contents = contents;
  }
}
