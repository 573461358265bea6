/** One editor for all of a story's files, each with its own history and cursor, kept in step with the source. */
import { isolateHistory } from '@codemirror/commands';
import {
  Annotation,
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
  Transaction,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { plainText } from '../../../engine/studio/editing/protocol.ts';
import type { Fix, Spot } from '../../../engine/studio/protocol.ts';
import { recall, remember, useProject, writeFile } from '../../../store/studio/project.ts';
import { leastChange } from './least-change.ts';

interface Kept {
  state: EditorState;
  /** As the source has it, with its own line ends. */
  text: string;
  scroll?: StateEffect<unknown>;
}

const fromOutside = Annotation.define<true>();
const byPath = new Compartment();
const REMEMBER_AFTER_MS = 500;

export class Documents {
  readonly view: EditorView;
  readonly #project = useProject.getState().id;
  readonly #kept = new Map<string, Kept>();
  readonly #cursors = new Map(Object.entries(recall<Record<string, number>>('cursors') ?? {}));
  readonly #extensionsFor: (path: string) => Extension;
  readonly #listeners = new Set<() => void>();
  readonly #unsubscribe: () => void;
  readonly #resizing = new ResizeObserver(() => this.#keepCursorInSight());
  #height = 0;
  #path: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** In a shadow root the editor's styles are adopted sheets. In the page they would be elements, which its policy blocks. */
  constructor(root: ShadowRoot, extensionsFor: (path: string) => Extension) {
    this.#extensionsFor = extensionsFor;
    this.view = new EditorView({ root, parent: root, dispatchTransactions: (all) => this.#dispatch(all) });
    this.#unsubscribe = useProject.subscribe(() => this.#catchUp(this.#path));
    this.#resizing.observe(this.view.scrollDOM);
  }

  /** The file that is in the editor. */
  get path(): string | undefined {
    return this.#path;
  }

  /** To any change of the editor's state. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  show(path: string): void {
    const kept = path === this.#path ? undefined : this.#catchUp(path);
    if (!kept) return;
    const left = this.#kept.get(this.#path ?? '');
    if (left) left.scroll = this.view.scrollSnapshot();
    this.#path = path;
    this.view.setState(kept.state);
    this.view.dispatch({
      effects: kept.scroll ?? EditorView.scrollIntoView(kept.state.selection.main, { y: 'center' }),
    });
  }

  /** With a `length`, that much is selected. */
  goTo(spot: Spot, length: number = 0): void {
    this.show(spot.file);
    if (spot.file !== this.#path) return;
    const anchor = offsetOf(this.view.state, spot);
    const head = Math.min(anchor + length, this.view.state.doc.length);
    this.view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  /** On a touch screen, that would bring up a keyboard over what the author has come to see. */
  offerFocus(): void {
    if (!matchMedia('(pointer: coarse)').matches) this.view.focus();
  }

  stateOf(path: string): EditorState | undefined {
    return this.#catchUp(path)?.state;
  }

  /** As one step of that file's history, whether or not it is the one shown. */
  edit(path: string, changes: ChangeSpec, more: TransactionSpec = {}): void {
    if (this.#catchUp(path)) this.#apply(path, { changes, annotations: isolateHistory.of('full'), ...more });
  }

  rewrite(path: string, text: string): void {
    this.edit(path, leastChange(this.stateOf(path)?.doc.toString() ?? '', text));
  }

  mend(path: string, { from, to, insert }: Fix): void {
    this.edit(path, { from, to, insert }, { selection: { anchor: from + insert.length }, scrollIntoView: true });
  }

  /** Before a file is renamed, so that it keeps its history. */
  carryOver(from: string, to: string): void {
    const kept = this.#catchUp(from);
    if (!kept) return;
    const { state } = kept.state.update({ effects: byPath.reconfigure(this.#extensionsFor(to)) });
    this.#kept.set(to, { ...kept, state });
  }

  destroy(): void {
    this.#unsubscribe();
    this.#resizing.disconnect();
    this.#remember();
    this.view.destroy();
  }

  /** A change from another tab, a version or the disk is no step of the history: Undo takes back the author's own. */
  #catchUp(path: string | undefined): Kept | undefined {
    const { id, source } = useProject.getState();
    const text = path === undefined || id !== this.#project ? undefined : source?.files[path];
    if (path === undefined || typeof text !== 'string') return undefined;
    const kept = this.#kept.get(path) ?? { text, state: this.#stateFor(path, plainText(text)) };
    this.#kept.set(path, kept);
    if (kept.text === text) return kept;
    kept.text = text;
    kept.scroll = undefined;
    const changes = leastChange(kept.state.doc.toString(), plainText(text));
    this.#apply(path, { changes, annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)] });
    return kept;
  }

  #stateFor(path: string, doc: string): EditorState {
    const anchor = Math.max(0, Math.min(Number(this.#cursors.get(path)) || 0, doc.length));
    return EditorState.create({ doc, selection: { anchor }, extensions: byPath.of(this.#extensionsFor(path)) });
  }

  #apply(path: string, spec: TransactionSpec): void {
    const state = this.#kept.get(path)?.state;
    if (path === this.#path) this.view.dispatch(spec);
    else if (state) this.#keep(path, state.update(spec));
  }

  #dispatch(transactions: readonly Transaction[]): void {
    this.view.update(transactions);
    for (const transaction of transactions) if (this.#path !== undefined) this.#keep(this.#path, transaction);
    for (const listener of this.#listeners) listener();
  }

  #keep(path: string, transaction: Transaction): void {
    const kept = this.#kept.get(path);
    if (!kept) return;
    // An update may itself have dispatched, so the view can be ahead of the transaction.
    kept.state = path === this.#path ? this.view.state : transaction.state;
    this.#cursors.set(path, kept.state.selection.main.head);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#remember(), REMEMBER_AFTER_MS);
    if (!transaction.docChanged || transaction.annotation(fromOutside)) return;
    const { doc } = kept.state;
    const [start = ''] = /^\uFEFF/.exec(kept.text) ?? [];
    kept.text = start + doc.sliceString(0, doc.length, /\r?\n/.exec(kept.text)?.[0] ?? '\n');
    if (useProject.getState().id === this.#project) writeFile(path, kept.text);
  }

  /** A keyboard that comes up would cover the line that was tapped. */
  #keepCursorInSight(): void {
    const { scrollDOM, hasFocus, state } = this.view;
    const hasShrunk = scrollDOM.clientHeight < this.#height;
    this.#height = scrollDOM.clientHeight;
    if (hasShrunk && hasFocus) this.view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head) });
  }

  #remember(): void {
    clearTimeout(this.#timer);
    const { id, source } = useProject.getState();
    const cursors = [...this.#cursors].filter(([path]) => source?.files[path] !== undefined);
    if (id === this.#project) remember('cursors', Object.fromEntries(cursors));
  }
}

/** As near as the text now comes to it. */
export function offsetOf({ doc }: EditorState, { line, column }: Omit<Spot, 'file'>): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(from + Math.max(0, column - 1), to);
}
