import type { PDFDocumentProxy } from 'pdfjs-dist';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Paper, ReadPaper } from '../../engine/library/papers/protocol.ts';
import type { Line } from './paper-lines.ts';
import { drawPage, linesOfPdf, linesOfPdfPage, openPdf } from './pdf-reader.ts';
import { Covered, Zooming } from './Sheet.tsx';
import { useLoaded } from './use-loaded.ts';
import { Walkthrough } from './Walkthrough.tsx';

const LOCKED = 'This PDF is locked with a password. Save a copy, and open it in another program.';
const UNREADABLE = 'This PDF could not be shown. Save a copy, and try it in another program.';

interface Props {
  paper: Paper;
  read: ReadPaper;
  list: Paper[];
}

export default function Pdf(props: Props): ReactNode {
  const { paper, read } = props;
  const [{ pdf, lines, problem }, setOpened] = useState<{ pdf?: PDFDocumentProxy; lines?: Line[]; problem?: string }>(
    {},
  );
  const [isHidden, setHidden] = useState(paper.isWalkthrough);
  useEffect(() => {
    let wanted = true;
    const opened = openPdf(read.bytes);
    opened.document
      .then(async (document) => ({ pdf: document, lines: paper.isWalkthrough ? await linesOfPdf(document) : [] }))
      .catch((error: Error) => ({ problem: error.name === 'PasswordException' ? LOCKED : UNREADABLE }))
      .then((result) => wanted && setOpened(result));
    return () => {
      wanted = false;
      opened.close();
    };
  }, [paper, read]);

  if (problem) return <p role="alert">{problem}</p>;
  if (!pdf || !lines) return <p className="hint">Opening…</p>;
  if (!isHidden) return <Pages paper={paper} pdf={pdf} />;
  if (lines.length > 0) return <Walkthrough {...props} lines={lines} onShowAll={() => setHidden(false)} />;
  return (
    <Covered paper={paper} onShow={() => setHidden(false)}>
      This may give the story away. It has only pictures, so it cannot be uncovered by lines.
    </Covered>
  );
}

/** A page at a time, so that a long manual takes no more memory than a map. */
function Pages({ paper, pdf }: { paper: Paper; pdf: PDFDocumentProxy }): ReactNode {
  const [number, setNumber] = useState(1);
  const turn = (label: string, to: number): ReactNode => {
    const isThere = to >= 1 && to <= pdf.numPages;
    return (
      <button
        type="button"
        className="button"
        aria-label={`${label} page`}
        aria-disabled={!isThere}
        data-repeats
        onClick={() => isThere && setNumber(to)}
      >
        {label}
      </button>
    );
  };
  const controls = pdf.numPages > 1 && (
    <>
      <small aria-live="polite">
        {number} of {pdf.numPages}
      </small>
      {turn('Previous', number - 1)}
      {turn('Next', number + 1)}
    </>
  );
  return (
    <Zooming paper={paper} controls={controls}>
      {(zoom) => <Page pdf={pdf} number={number} zoom={zoom} />}
    </Zooming>
  );
}

function Page({ pdf, number, zoom }: { pdf: PDFDocumentProxy; number: number; zoom: number }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const { value: canvas, problem } = useLoaded(`${number} ${zoom}`, () =>
    drawPage(pdf, number, (holder.current?.clientWidth ?? 0) * Math.max(2, devicePixelRatio)),
  );
  const { value: lines = [] } = useLoaded(`${number}`, () => linesOfPdfPage(pdf, number));
  useEffect(() => void (canvas && holder.current?.replaceChildren(canvas)), [canvas]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page starts at its top
  useEffect(() => void holder.current?.closest('section')?.scrollTo({ top: 0 }), [number]);
  return (
    <>
      {problem && <p role="alert">{UNREADABLE}</p>}
      <div ref={holder} role="img" aria-label={`Page ${number}`} hidden={problem !== undefined} />
      <p className="unseen">{lines.map(({ text }) => text).join(' ')}</p>
    </>
  );
}
