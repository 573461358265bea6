/** A long line wraps under its own first word, so that the indents still show the story's shape. */
import type { Extension, Range } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';

const indent = Decoration.mark({ class: 'indent' });

function hangingIndents({ state, viewportLineBlocks }: EditorView): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  for (const { from } of viewportLineBlocks) {
    const line = state.doc.lineAt(from);
    const spaces = line.text.search(/[^ ]|$/);
    ranges.push(Decoration.line({ attributes: { style: `--spaces: ${spaces}` } }).range(line.from));
    if (spaces > 0) ranges.push(indent.range(line.from, line.from + spaces));
  }
  return Decoration.set(ranges, true);
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      decorations: hangingIndents(view),
      update({ view, docChanged, viewportChanged }: ViewUpdate): void {
        if (docChanged || viewportChanged) this.decorations = hangingIndents(view);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  ),
];
