import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
} from '@codemirror/autocomplete';
import type { EditorState, Extension } from '@codemirror/state';
import type { Suggestion } from '../../../engine/studio/editing/protocol.ts';
import type { Source } from '../../../engine/studio/protocol.ts';
import { studio } from '../../../store/studio/link.ts';
import { useProject } from '../../../store/studio/project.ts';
import { textsOf } from '../../../store/studio/story-files.ts';

/** The source, with one file as the editor has it. */
export function sourceWith(file: string, { doc }: EditorState): Source | undefined {
  const { source } = useProject.getState();
  return source && textsOf({ ...source, files: { ...source.files, [file]: doc.toString() } });
}

export function suggesting(file: string): Extension {
  const leading = new WeakSet<Completion>();
  const completionOf = (
    { label, insert = label, caret, sort, about, leadsOn }: Suggestion,
    rank: number,
  ): Completion => {
    const completion: Completion = {
      label,
      detail: sort,
      info: about,
      // Among equal matches the kind's order holds, and not the alphabet's.
      sortText: String(rank).padStart(6, '0'),
      apply(view, _, from, to) {
        const [indent = ''] = /^[\s-]*/.exec(view.state.sliceDoc(view.state.doc.lineAt(from).from, from)) ?? [];
        const indented = (text: string): string => text.replaceAll('\n', `\n${' '.repeat(indent.length)}`);
        view.dispatch({
          changes: { from, to, insert: indented(insert) },
          selection: {
            anchor: from + indented(insert.slice(0, caret)).length + Math.max(0, (caret ?? 0) - insert.length),
          },
          annotations: pickedCompletion.of(completion),
          scrollIntoView: true,
          userEvent: 'input.complete',
        });
        isLedOn = leading.has(completion);
      },
    };
    if (leadsOn) leading.add(completion);
    return completion;
  };
  let isLedOn = false;
  const suggest = async ({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> => {
    const source = sourceWith(file, state);
    const isAsked = explicit || isLedOn;
    isLedOn = false;
    const found = source && (await studio().suggest(source, { file, offset: pos }, isAsked));
    if (!found) return null;
    // A word that is already whole needs no list, which would take the Enter that ends its line.
    const whole = new Set(found.options.filter(({ insert }) => !insert).map(({ label }) => label));
    if (!explicit && whole.has(state.sliceDoc(found.from, pos))) return null;
    const validFor = (text: string): boolean => /^\w+$/.test(text) && !whole.has(text);
    return { from: found.from, options: found.options.map(completionOf), validFor };
  };
  return autocompletion({
    override: [suggest],
    icons: false,
    filterStrict: true,
    activateOnCompletion: (completion) => leading.has(completion),
  });
}
