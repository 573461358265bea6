import { type ReactNode, useState, useSyncExternalStore } from 'react';
import type { PlacedMistake, Source } from '../../../engine/studio/protocol.ts';
import { isCurrent, useChecking } from '../../../store/studio/checking.ts';
import { useProject } from '../../../store/studio/project.ts';
import { goTo } from '../../../store/studio/workspace.ts';
import { keepFocus } from '../../Icon.tsx';
import type { Documents } from './documents.ts';
import { Tool, withModifier } from './Tool.tsx';
import { fixesOf, lineOf, mend, mistakeAtHand } from './underlining.ts';

/** One at a time, in a strip whose height does not change as mistakes come and go, until the whole list is opened. */
export function Mistakes({ documents, shown }: { documents: Documents; shown: string }): ReactNode {
  const checked = useChecking((checking) => checking.checked);
  const [isOpen, setOpen] = useState(false);
  const { mistakes = [] } = checked ?? {};
  const atHand = useSyncExternalStore(documents.subscribe, () =>
    mistakeAtHand(mistakes, documents.path, lineOf(documents.view.state)),
  );
  const summary = checked ? summaryOf(mistakes) : 'Checking…';
  return (
    <section className="editor-mistakes" aria-label="Mistakes" data-open={isOpen && !!atHand}>
      <p role="status" className={atHand ? 'unseen' : 'hint'}>
        {summary}
      </p>
      {checked && atHand && (
        <>
          <Tool
            className={mistakes.some(({ severity }) => severity === 'error') ? 'error' : 'warning'}
            icon={isOpen ? 'down' : 'up'}
            label={`List ${summary}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {mistakes.length}
          </Tool>
          <ul>
            {(isOpen ? mistakes : [atHand]).map((mistake, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row keeps the focus as one check replaces another
              <Row key={index} mistake={mistake} checked={checked.of} documents={documents} shown={shown} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

function Row({
  mistake,
  checked,
  documents,
  shown,
}: {
  mistake: PlacedMistake;
  checked: Source;
  documents: Documents;
  shown: string;
}): ReactNode {
  const isFresh = useProject(({ source }) => isCurrent(mistake, checked, source));
  const { file, line, severity, message } = mistake;
  return (
    <li>
      <button type="button" className="editor-mistake" title={message} onClick={() => goTo(mistake)}>
        <span>
          <b className={severity}>
            {severity === 'warning' && 'Warning, '}
            {file === shown ? `${severity === 'warning' ? 'l' : 'L'}ine ${line}` : `${file}, line ${line}`}
          </b>{' '}
          {message}
        </span>
      </button>
      {fixesOf(mistake).map((fix) => (
        <button
          key={fix.label}
          type="button"
          className="button"
          title={fix === mistake.fix ? `${fix.label} (${withModifier('.')})` : fix.label}
          aria-disabled={!isFresh}
          onMouseDown={keepFocus}
          onClick={() => mend(mistake, fix, checked, documents)}
        >
          <span>{fix.label}</span>
        </button>
      ))}
    </li>
  );
}

function summaryOf(mistakes: readonly PlacedMistake[]): string {
  const errors = mistakes.filter(({ severity }) => severity === 'error').length;
  const counted = (amount: number, noun: string): string[] =>
    amount > 0 ? [`${amount} ${noun}${amount > 1 ? 's' : ''}`] : [];
  return (
    [...counted(errors, 'mistake'), ...counted(mistakes.length - errors, 'warning')].join(' and ') || 'No mistakes'
  );
}
