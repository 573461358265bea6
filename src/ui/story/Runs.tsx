import { type CSSProperties, type ReactNode, Suspense } from 'react';
import type { Run } from '../../engine/display/protocol.ts';
import { onDemand } from '../on-demand.tsx';
import { tintOf } from './legible.ts';

const Inset = onDemand(() => import('../panes/Inset.tsx'));

/** From a word in lower case to the id of the thing that it names. */
export type Nouns = ReadonlyMap<string, string>;

/** Text reaches the page here, and only as text nodes. */
export function Runs({ runs, nouns }: { runs: readonly Run[]; nouns?: Nouns }): ReactNode {
  return runs.map(({ text, style }, index) => {
    const content = nouns?.size ? withNouns(text, nouns) : text;
    const tint = style && tintOf(style);
    const names = (['bold', 'italic', 'fixed', 'reverse'] as const).filter((name) => style?.[name]);
    const colours = tint && { '--on-light': tint.light, '--on-dark': tint.dark, backgroundColor: tint.background };
    return (
      <span
        // biome-ignore lint/suspicious/noArrayIndexKey: runs have no identity but their place
        key={index}
        className={[...names, ...(tint ? ['tinted'] : [])].join(' ') || undefined}
        style={{ ...colours, fontSize: style?.size && `${style.size}em` } as CSSProperties}
      >
        {style?.link || style?.picture ? (
          <Suspense fallback={style.picture ? null : text}>
            <Inset run={{ text, style }} />
          </Suspense>
        ) : (
          content
        )}
      </span>
    );
  });
}

/** These are a short cut for a finger or a mouse. The tray has the same things as buttons, for every other way in. */
function withNouns(text: string, nouns: Nouns): ReactNode {
  return text.split(/([\p{L}\p{N}-]+)/u).map((word, index) => {
    const thing = nouns.get(word.toLowerCase());
    if (thing === undefined) return word;
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: words have no identity but their place
      <span key={index} className="noun" data-thing={thing}>
        {word}
      </span>
    );
  });
}
