/** Keys that the editor does not leave to the browser. */
import { acceptCompletion, completionStatus } from '@codemirror/autocomplete';
import { indentLess, indentMore } from '@codemirror/commands';
import { EditorSelection, type Extension, Prec, type StateCommand } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

/** Keeps the indent. In YAML it goes one step in after a key with no value, and a list of plain items goes on. */
export function newLine(isYaml: boolean): StateCommand {
  return ({ state, dispatch }) => {
    const change = state.changeByRange(({ from, to }) => {
      const line = state.doc.lineAt(from);
      const before = line.text.slice(0, from - line.from);
      const [spaces = ''] = /^ */.exec(state.sliceDoc(to, state.doc.lineAt(to).to)) ?? [];
      const isAtEnd = to + spaces.length === state.doc.lineAt(to).to;
      const [, indent = '', dashes = '', rest = ''] =
        (isYaml ? /^(\s*)((?:- +)*)(.*)/s : /^(\s*)()(.*)/s).exec(before) ?? [];
      const put = (start: number, insert: string) => ({
        changes: { from: start, to: to + spaces.length, insert },
        range: EditorSelection.cursor(start + insert.length),
      });
      if (rest === '' && dashes !== '' && isAtEnd) return put(line.from, indent);
      if (before.trim() === '') return put(line.from, `\n${indent}${spaces}`);
      const opens = isYaml && !rest.startsWith('#') && /(:|(^|: +)[>|][+-]?) *$/.test(rest);
      const hasKey = /^[^"'{[][^:]*:( |$)/.test(rest);
      // What is cut from a value must stand further in than its key, to go on being that value.
      const goesIn = isYaml && hasKey && (opens || !isAtEnd);
      const lead = hasKey || opens || !isAtEnd ? ' '.repeat(dashes.length) : dashes;
      return put(line.from + before.trimEnd().length, `\n${indent}${lead}${goesIn ? '  ' : ''}`);
    });
    dispatch(state.update(change, { scrollIntoView: true, userEvent: 'input' }));
    return true;
  };
}

/** Tab indents for someone who is editing. It moves on for someone who has just tabbed in, or has pressed Escape. */
export function tabbing(): Extension {
  let isPassing = true;
  return [
    Prec.highest(
      EditorView.domEventObservers({
        keydown({ key }) {
          if (key !== 'Tab' && !MODIFIERS.includes(key)) isPassing = key === 'Escape';
        },
        pointerdown() {
          isPassing = false;
        },
        blur() {
          isPassing = true;
        },
      }),
    ),
    EditorView.updateListener.of(({ transactions }) => {
      if (transactions.some(({ selection }) => selection)) isPassing = false;
    }),
    keymap.of([
      {
        key: 'Tab',
        // A list that has only just opened accepts nothing, and the key must not indent the line instead.
        run: (view) =>
          !isPassing && (acceptCompletion(view) || completionStatus(view.state) === 'active' || indentMore(view)),
        shift: (view) => !isPassing && indentLess(view),
      },
    ]),
  ];
}

/** Left to itself, Chromium keeps the colour of what is typed over in an inline style, which the page's policy blocks. */
export const typingOver: Extension = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== 'insertText' || !data || !cancelable || view.composing || view.state.selection.main.empty)
      return false;
    typeMark(view, data);
    return true;
  },
});

/** Around the selection, if it is one of a pair. */
export function typeMark(view: EditorView, text: string, closer: string = ''): void {
  const { from, to } = view.state.selection.main;
  const kept = closer && view.state.sliceDoc(from, to);
  const anchor = from + text.length;
  view.dispatch({
    changes: { from, to, insert: text + kept + closer },
    selection: { anchor, head: anchor + kept.length },
    scrollIntoView: true,
    userEvent: 'input.type',
  });
}
