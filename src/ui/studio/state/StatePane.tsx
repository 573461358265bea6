import { type ReactNode, useState } from 'react';
import type { Fact, StateEntry } from '../../../engine/studio/trying/protocol.ts';
import { studio } from '../../../store/studio/link.ts';
import { goToMoved } from '../../../store/studio/trying/moved-spot.ts';
import { SearchField } from '../../SearchField.tsx';
import { Behind } from '../play/Behind.tsx';
import { useAnswer } from '../play/use-answer.ts';
import '../play/sheet.css';
import './state.css';

/** Of each section. A search finds the rest. */
const MOST_SHOWN = 150;
const CHANGED = 'Changed by the last move';

const askForState = (): Promise<StateEntry[] | undefined> => studio().state();

export default function StatePane(): ReactNode {
  const { answer: entries = [], trouble } = useAnswer('state', askForState);
  const [sought, seek] = useState('');
  const words = sought.toLowerCase().split(/\s+/);
  const found = entries.filter(({ section, name, facts }) => {
    const text = [section, name, ...facts.flatMap(({ name, value }) => [name, value])].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const changed = found
    .map((entry) => ({ ...entry, facts: entry.facts.filter(({ was }) => was !== undefined) }))
    .filter(({ facts }) => facts.length > 0);
  const sections = [...new Set(found.map(({ section }) => section))];
  return (
    <div className="trying-sheet">
      <Behind trouble={trouble} />
      <SearchField label="Search the state" placeholder="Search names and values" value={sought} onChange={seek} />
      <p className="hint" role="status">
        {entries.length > 0 && found.length === 0 && 'Nothing matches.'}
      </p>
      {changed.length > 0 && <Section title={CHANGED} entries={changed} />}
      {sections.map((title) => (
        <Section key={title} title={title} entries={found.filter(({ section }) => section === title)} />
      ))}
    </div>
  );
}

function Section({ title, entries }: { title: string; entries: readonly StateEntry[] }): ReactNode {
  return (
    <>
      <h2>{title}</h2>
      <dl className="trying-state">
        {entries.slice(0, MOST_SHOWN).map(({ section, name, spot, facts }) => (
          <div key={`${section} ${name}`}>
            <dt>
              {spot ? (
                <button type="button" title="Go to its line" onClick={() => goToMoved(spot)}>
                  {name}
                </button>
              ) : (
                name
              )}
            </dt>
            <dd>
              {facts.map((fact) => (
                <FactView key={fact.name} fact={fact} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {entries.length > MOST_SHOWN && <p className="hint">Search to see the other {entries.length - MOST_SHOWN}.</p>}
    </>
  );
}

function FactView({ fact: { name, value, was } }: { fact: Fact }): ReactNode {
  return (
    <span>
      {name && <small>{name} </small>}
      {was === undefined ? (
        value
      ) : (
        <>
          <mark>{value || 'nothing'}</mark> <small>(was {was || 'nothing'})</small>
        </>
      )}{' '}
    </span>
  );
}
