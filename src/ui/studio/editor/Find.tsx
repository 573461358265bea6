import {
  closeSearchPanel,
  findNext,
  findPrevious,
  openSearchPanel,
  replaceNext,
  SearchQuery,
  setSearchQuery,
} from '@codemirror/search';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Files } from '../../../engine/studio/protocol.ts';
import { useProject } from '../../../store/studio/project.ts';
import { useWorkspace } from '../../../store/studio/workspace.ts';
import type { Documents } from './documents.ts';
import { type Found, findIn, replaceIn } from './finding.ts';
import { Tool } from './Tool.tsx';

interface Props {
  documents: Documents;
  shown: string;
  /** Each request is a new object. */
  request: { isEverywhere: boolean };
}

const MOST_LISTED = 200;
const PAUSE_MS = 150;
const AS_TYPED = { autoCapitalize: 'off', autoCorrect: 'off', autoComplete: 'off', spellCheck: false };
const OPTIONS = { isEverywhere: 'All files', caseSensitive: 'Match case', wholeWord: 'Whole words' };

export function Find({ documents, shown, request }: Props): ReactNode {
  const { view } = documents;
  const field = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useState('');
  const [replace, setReplace] = useState('');
  const [options, setOptions] = useState({ isEverywhere: false, caseSensitive: false, wholeWord: false });
  const [found, setFound] = useState<Found[]>([]);
  const [done, setDone] = useState<{ query: SearchQuery; replaced: number; files?: Files }>();
  const files = useProject(({ source }) => source?.files);
  const query = useMemo(
    () => new SearchQuery({ search, replace, literal: true, ...options }),
    [search, replace, options],
  );
  const { isEverywhere } = options;
  const paths = useMemo(() => (isEverywhere ? Object.keys(files ?? {}).sort() : [shown]), [isEverywhere, files, shown]);
  const isText = typeof files?.[shown] === 'string';

  useEffect(() => {
    const { from, to } = view.state.selection.main;
    if (from < to && to <= view.state.doc.lineAt(from).to) setSearch(view.state.sliceDoc(from, to));
    setOptions((others) => ({ ...others, ...request }));
    field.current?.focus();
    field.current?.select();
  }, [request, view]);
  useEffect(() => {
    documents.show(shown);
    if (documents.path === undefined) return;
    openSearchPanel(view);
    view.dispatch({ effects: setSearchQuery.of(query) });
    return () => void closeSearchPanel(view);
  }, [documents, view, query, shown]);
  useEffect(() => {
    const timer = setTimeout(() => setFound(findIn(paths, query, documents, MOST_LISTED + 1)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [paths, query, documents]);

  const show = (match: Found | undefined): void => {
    if (!match) return;
    useWorkspace.setState({ file: match.file });
    documents.goTo(match, match.text.length);
  };
  /** On into the next file that has one, when all are searched. */
  const step = (by: 1 | -1): void => {
    if (!query.valid) return;
    const { from, empty } = view.state.selection.main;
    const isAhead = (match: Found): boolean => (match.from - from) * by > 0 || (empty && by > 0 && match.from === from);
    const isLast = !isText || !findIn([shown], query, documents, Infinity).some(isAhead);
    const others = isEverywhere && isLast ? (by > 0 ? paths : paths.toReversed()) : [];
    const at = others.indexOf(shown);
    for (const path of [...others.slice(at + 1), ...others.slice(0, Math.max(0, at))]) {
      const match = findIn([path], query, documents, by > 0 ? 1 : Infinity).at(-1);
      show(match);
      if (match) return;
    }
    if (isText) (by > 0 ? findNext : findPrevious)(view);
  };
  const onEnter = (work: (event: KeyboardEvent) => void) => (event: KeyboardEvent) => {
    if (event.key === 'Enter' && !event.nativeEvent.isComposing) work(event);
  };
  const replaceOne = (): void => void (isText && query.valid && replaceNext(view));
  const replaceAll = (): void => {
    const replaced = replaceIn(paths, query, documents);
    setDone({ query, replaced, files: useProject.getState().source?.files });
  };
  const count = found.length > MOST_LISTED ? `Over ${MOST_LISTED}` : found.length || 'None';
  return (
    <search className="editor-find">
      <div data-repeats>
        <input
          ref={field}
          className="field"
          aria-label="Find"
          placeholder="Find"
          enterKeyHint="search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={onEnter(({ shiftKey }) => step(shiftKey ? -1 : 1))}
          {...AS_TYPED}
        />
        <span className="hint" role="status">
          {done?.query === query && done.files === files ? `${done.replaced} replaced` : search && `${count} found`}
        </span>
        <Tool icon="up" label="Previous match" disabled={!search} onClick={() => step(-1)} />
        <Tool icon="down" label="Next match" disabled={!search} onClick={() => step(1)} />
      </div>
      <div>
        <input
          className="field"
          aria-label="Replace with"
          placeholder="Replace with"
          value={replace}
          onChange={({ target }) => setReplace(target.value)}
          onKeyDown={onEnter(replaceOne)}
          {...AS_TYPED}
        />
        <button type="button" className="button" disabled={!search || !isText} data-repeats onClick={replaceOne}>
          Replace
        </button>
        <button type="button" className="button" aria-label="Replace all" disabled={!search} onClick={replaceAll}>
          All
        </button>
      </div>
      <div>
        {(Object.keys(OPTIONS) as (keyof typeof OPTIONS)[]).map((name) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={options[name]}
              onChange={({ target }) => setOptions({ ...options, [name]: target.checked })}
            />
            {OPTIONS[name]}
          </label>
        ))}
      </div>
      {isEverywhere && found.length > 0 && (
        <ul aria-label="Matches">
          {found.slice(0, MOST_LISTED).map((match) => (
            <li key={`${match.file} ${match.from}`}>
              <button type="button" className="editor-entry" onClick={() => show(match)}>
                <small>
                  {match.file}, line {match.line}
                </small>{' '}
                {match.before}
                <mark>{match.text}</mark>
                {match.after}
              </button>
            </li>
          ))}
        </ul>
      )}
    </search>
  );
}
