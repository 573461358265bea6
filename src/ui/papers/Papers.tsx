import { type ReactNode, useEffect, useRef } from 'react';
import { create } from 'zustand';
import type { Paper, PaperForm } from '../../engine/library/papers/protocol.ts';
import { offerDownload } from '../../store/download.ts';
import { papers } from '../../store/papers.ts';
import { IconButton } from '../Icon.tsx';
import { PaperView } from './PaperView.tsx';
import { useLoaded } from './use-loaded.ts';
import './papers.css';

const FORMS: Record<PaperForm, string> = {
  text: 'Text',
  page: 'Web page',
  picture: 'Picture',
  pdf: 'PDF',
  other: 'Opens in another program',
};

/** On a phone the sheet is closed for each move, and should open where it was. */
const useChosen = create<{ key?: string }>()(() => ({}));

const keyOf = ({ gameId, label }: Paper): string => `${gameId} ${label}`;
const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** A list of a game's papers, or the one that has been chosen from it. */
export function Papers({ list }: { list: Paper[] }): ReactNode {
  const key = useChosen((state) => state.key);
  const chosen = list.find((paper) => keyOf(paper) === key);
  const frame = useRef<HTMLDivElement>(null);
  const before = useRef(key);
  // What had the focus has gone.
  useEffect(() => {
    const buttons = [...(frame.current?.querySelectorAll('button') ?? [])];
    if (before.current !== key) (buttons.find(({ value }) => value === before.current) ?? buttons[0])?.focus();
    before.current = key;
  }, [key]);
  const titleOf = ({ label }: Paper): string =>
    list.filter((other) => fileNameOf(other.label) === fileNameOf(label)).length > 1 ? label : fileNameOf(label);
  return (
    <div className="papers" ref={frame}>
      {chosen ? (
        <OpenPaper key={key} paper={chosen} title={titleOf(chosen)} list={list} />
      ) : (
        <ul className="paper-list" aria-label="Extras">
          {list.map((paper) => (
            <li key={keyOf(paper)}>
              <button type="button" value={keyOf(paper)} onClick={() => useChosen.setState({ key: keyOf(paper) })}>
                <span>{titleOf(paper)}</span>{' '}
                <small>
                  {paper.isWalkthrough && paper.form !== 'other' ? 'Walkthrough · opens hidden' : FORMS[paper.form]}
                </small>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function OpenPaper({ paper, title, list }: { paper: Paper; title: string; list: Paper[] }): ReactNode {
  const { value: read, problem } = useLoaded('', () => papers.read(paper));
  return (
    <>
      <div className="paper-title">
        <IconButton icon="back" label="All extras" onClick={() => useChosen.setState({ key: undefined })} />
        <h3>{title}</h3>
        <IconButton
          icon="download"
          label="Save a copy"
          disabled={!read}
          onClick={() => read && offerDownload(fileNameOf(paper.name), read.bytes)}
        />
      </div>
      {problem && <p role="alert">{problem}</p>}
      {read && <PaperView paper={paper} read={read} list={list} />}
    </>
  );
}
