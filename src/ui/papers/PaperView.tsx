import { type ReactNode, useMemo, useState } from 'react';
import type { Paper, ReadPaper } from '../../engine/library/papers/protocol.ts';
import { onDemand } from '../on-demand.tsx';
import { Lines } from './Lines.tsx';
import { Picture } from './Picture.tsx';
import { linesOfPage, linesOfText } from './paper-lines.ts';
import { Covered, Sheet, Zooming } from './Sheet.tsx';
import { Walkthrough } from './Walkthrough.tsx';

export interface PaperProps {
  paper: Paper;
  read: ReadPaper;
  /** A page's pictures are among them. */
  list: Paper[];
}

const Pdf = onDemand<PaperProps>(() => import('./Pdf.tsx'));

export function PaperView(props: PaperProps): ReactNode {
  switch (props.paper.form) {
    case 'text':
    case 'page':
      return <Written {...props} />;
    case 'picture':
      return <Drawn {...props} />;
    case 'pdf':
      return <Pdf {...props} />;
    case 'other':
      return (
        <p className="hint">Inglenook cannot show this kind of file. Save a copy, and open it in another program.</p>
      );
  }
}

function Written(props: PaperProps): ReactNode {
  const { paper, read } = props;
  const lines = useMemo(() => (paper.form === 'page' ? linesOfPage : linesOfText)(read.text ?? ''), [paper, read]);
  if (paper.isWalkthrough) return <Walkthrough {...props} lines={lines} />;
  return (
    <Sheet paper={paper}>
      <Lines {...props} lines={lines} />
    </Sheet>
  );
}

function Drawn({ paper, read }: PaperProps): ReactNode {
  const [isHidden, setHidden] = useState(paper.isWalkthrough);
  if (!isHidden) return <Zooming paper={paper}>{() => <Picture name={paper.name} bytes={read.bytes} />}</Zooming>;
  return (
    <Covered paper={paper} onShow={() => setHidden(false)}>
      This picture may give the story away.
    </Covered>
  );
}
