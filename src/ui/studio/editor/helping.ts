/** What a word means: under the pointer, or at the cursor when it is asked for. */
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from '@codemirror/view';
import type { Help } from '../../../engine/studio/editing/protocol.ts';
import { studio } from '../../../store/studio/link.ts';
import { goTo } from '../../../store/studio/workspace.ts';
import { sourceWith } from './suggesting.ts';

const NOTHING = 'Put the cursor on a key or a name to see what it means.';

const setHelp = StateEffect.define<Tooltip | null>();
const asked = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, docChanged, selection }) {
    const given = effects.find((effect) => effect.is(setHelp));
    if (given) return given.value;
    return docChanged || selection ? null : tooltip;
  },
  provide: (field) => showTooltip.from(field),
});

export function helping(file: string): Extension {
  const run = (work: () => Promise<void>): boolean => {
    void work();
    return true;
  };
  const goToName = async (view: EditorView): Promise<void> => {
    const spot = (await helpAt(view, file, view.state.selection.main.head, false))?.spot;
    if (spot) goTo(spot);
  };
  return [
    asked,
    hoverTooltip(
      async (view, offset) => {
        const help = view.state.field(asked) ? undefined : await helpAt(view, file, offset, false);
        return help ? tooltipOf(help) : null;
      },
      { hoverTime: 500, hideOnChange: true },
    ),
    keymap.of([
      { key: 'F1', run: (view) => run(() => toggleHelp(view, file)) },
      { key: 'Mod-i', run: (view) => run(() => toggleHelp(view, file)) },
      { key: 'Mod-b', run: (view) => run(() => goToName(view)) },
      { key: 'Escape', run: (view) => !!view.state.field(asked) && run(() => toggleHelp(view, file)) },
    ]),
  ];
}

export async function toggleHelp(view: EditorView, file: string): Promise<void> {
  if (view.state.field(asked, false) !== null) return view.dispatch({ effects: setHelp.of(null) });
  const { doc, selection } = view.state;
  const { head } = selection.main;
  const help = (await helpAt(view, file, head, true)) ?? { from: head, to: head, label: '', about: NOTHING };
  if (view.state.doc !== doc) return;
  const spoken = EditorView.announce.of([help.label, help.sort, help.about].filter(Boolean).join('. '));
  view.dispatch({ effects: [setHelp.of(tooltipOf(help)), spoken], scrollIntoView: true });
}

async function helpAt(view: EditorView, file: string, offset: number, orAround: boolean): Promise<Help | undefined> {
  const source = sourceWith(file, view.state);
  return source && studio().help(source, { file, offset }, orAround);
}

function tooltipOf({ from, to, label, sort, about, spot }: Help): Tooltip {
  const part = (tag: string, textContent: string | undefined): HTMLElement[] =>
    textContent ? [Object.assign(document.createElement(tag), { textContent })] : [];
  return {
    pos: from,
    end: to,
    above: true,
    create() {
      const dom = Object.assign(document.createElement('div'), { className: 'help' });
      const [button] = part('button', spot && `Go to ${spot.file}, line ${spot.line}`);
      if (button && spot) button.onclick = () => goTo(spot);
      dom.append(...part('code', label), ...part('small', sort), ...part('p', about), ...(button ? [button] : []));
      return { dom };
    },
  };
}
