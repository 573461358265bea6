import { Fragment, type ReactNode, useEffect, useMemo, useState } from 'react';
import { type Content, isSameContent } from '../../../engine/studio/keeping/protocol.ts';
import type { Files } from '../../../engine/studio/protocol.ts';
import { fileSize, several } from '../../library/wording.ts';
import { hunksOf, type Row } from './hunks.ts';
import './keeping.css';

/** More are shown when they are asked for. */
const ROWS_AT_A_TIME = 400;

interface Props {
  before: Files;
  after: Files;
  /** What the two sides are called. */
  names: [before: string, after: string];
  /** What goes above each run of changed lines. */
  heading?(difference: number, line: number): ReactNode;
}

export function Changes({ before, after, names, heading }: Props): ReactNode {
  const contentIn = (files: Files, path: string): Content | undefined =>
    Object.hasOwn(files, path) ? files[path] : undefined;
  const paths = Object.keys({ ...before, ...after }).filter(
    (path) => !isSameContent(contentIn(before, path), contentIn(after, path)),
  );
  if (paths.length === 0) return <p className="hint">There is no difference.</p>;
  return (
    <div className="changes">
      <p className="changes-key">
        <span className="removed">− {names[0]}</span> <span className="added">+ {names[1]}</span>
      </p>
      {paths.sort().map((path) => (
        <FileChanges
          key={path}
          path={path}
          before={contentIn(before, path)}
          after={contentIn(after, path)}
          names={names}
          heading={heading}
        />
      ))}
    </div>
  );
}

function FileChanges({
  path,
  before,
  after,
  names,
  heading,
}: {
  path: string;
  before?: Content;
  after?: Content;
} & Pick<Props, 'names' | 'heading'>): ReactNode {
  const isText = typeof before !== 'object' && typeof after !== 'object';
  const hunks = useMemo(
    () => (isText ? hunksOf(String(before ?? ''), String(after ?? '')) : []),
    [isText, before, after],
  );
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const rows = hunks.flatMap((hunk) => hunk.map((row, index) => ({ row, isFirst: index === 0 })));
  const only = before === undefined ? names[1] : after === undefined ? names[0] : undefined;
  return (
    <div className="changed-file">
      <h3>
        {path} {only && <small>only in: {only}</small>}
      </h3>
      {!isText && (
        <div className="changed-pictures">
          {before !== undefined && <Picture className="removed" name={names[0]} content={before} />}
          {after !== undefined && <Picture className="added" name={names[1]} content={after} />}
        </div>
      )}
      {rows.slice(0, most).map(({ row, isFirst }) => (
        <Fragment key={`${row.type} ${row.line}`}>
          {row.begins !== undefined && heading?.(row.begins, row.line)}
          <Line row={row} isFirst={isFirst} name={names[row.type === 'added' ? 1 : 0]} />
        </Fragment>
      ))}
      {rows.length > most && (
        <button type="button" className="button plain" onClick={() => setMost(most * 3)}>
          Show more of the other {several(rows.length - most, 'line')}
        </button>
      )}
    </div>
  );
}

function Line({ row: { type, line, parts }, isFirst, name }: { row: Row; isFirst: boolean; name: string }): ReactNode {
  return (
    <div className={`changed-line ${type} ${isFirst ? 'first' : ''}`}>
      <span aria-hidden="true">{line}</span>
      <span aria-hidden="true">{{ same: '', removed: '−', added: '+' }[type]}</span>
      <span>
        {type !== 'same' && <span className="unseen">{name}: </span>}
        {/* biome-ignore lint/suspicious/noArrayIndexKey: words have no identity but their place */}
        {parts.map(({ text, isChanged }, index) => (isChanged ? <mark key={index}>{text}</mark> : text))}
      </span>
    </div>
  );
}

function Picture({ className, name, content }: { className: string; name: string; content: Content }): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [content]);
  return (
    <figure className={className}>
      {url && <img src={url} alt="" onError={() => setUrl(undefined)} />}
      <figcaption>
        {name}, {fileSize(content.length)}
      </figcaption>
    </figure>
  );
}
