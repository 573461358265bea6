/** All that the editor does in one file. */
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { indentUnit } from '@codemirror/language';
import { search } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  type KeyBinding,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { EditingTraits } from '../../../engine/studio/editing/protocol.ts';
import { helping } from './helping.ts';
import { highlighting } from './highlighting.ts';
import { newLine, tabbing, typingOver } from './keys.ts';
import { suggesting } from './suggesting.ts';
import { theme } from './theme.ts';
import { wrapping } from './wrapping.ts';

export function extensionsFor(path: string, { syntax, has }: EditingTraits, keys: readonly KeyBinding[]): Extension {
  const isSource = new RegExp(syntax.files, 'i').test(path);
  return [
    theme,
    wrapping,
    history(),
    lineNumbers(),
    highlightActiveLine(),
    highlightSpecialChars(),
    indentUnit.of('  '),
    // Matches are marked only while its panel is open. The bar that is seen is the page's own.
    search({
      createPanel: () => ({ dom: document.createElement('div') }),
      scrollToMatch: (range) => EditorView.scrollIntoView(range, { y: 'center' }),
    }),
    EditorView.contentAttributes.of({
      'aria-label': path,
      'aria-description': 'Tab indents. To leave, press Escape and then Tab.',
      tabindex: '0',
      // With spelling checks off, iOS also leaves quotes and dashes as they are typed.
      ...{ spellcheck: 'false', autocapitalize: 'off', autocorrect: 'off' },
    }),
    isSource ? highlighting(syntax) : [],
    isSource && has.completion ? suggesting(path) : [],
    isSource && has.help ? helping(path) : [],
    isSource && syntax.comment ? EditorState.languageData.of(() => [{ commentTokens: { line: syntax.comment } }]) : [],
    tabbing(),
    typingOver,
    keymap.of([...keys, { key: 'Enter', run: newLine(isSource && !!syntax.yaml) }, ...defaultKeymap, ...historyKeymap]),
  ];
}
