import type { ReactNode, Ref } from 'react';
import type { Paper } from '../../engine/library/papers/protocol.ts';
import { papers } from '../../store/papers.ts';
import { Picture } from './Picture.tsx';
import type { Line } from './paper-lines.ts';
import { useLoaded } from './use-loaded.ts';

interface Props {
  paper: Paper;
  list: Paper[];
  lines: Line[];
  /** The index of the line that the player has got to. */
  place?: number;
  placeRef?: Ref<HTMLDivElement>;
}

/** Lines that look alike are one element, so that a long text costs no more than a short one. */
export function Lines({ paper, list, lines, place = -1, placeRef }: Props): ReactNode {
  const blocks: (Line & { from: number })[] = [];
  for (const [from, line] of lines.entries()) {
    const last = blocks.at(-1);
    const isPlain = ({ isHeading, picture }: Line): boolean => !isHeading && picture === undefined;
    const joins = last && isPlain(last) && isPlain(line) && last.isFixed === line.isFixed;
    if (joins && from !== place && last.from !== place) last.text += (line.isApart ? '\n\n' : '\n') + line.text;
    else blocks.push({ ...line, from });
  }
  const isMap = /map/i.test(paper.name) && !paper.isWalkthrough;
  return blocks.map(({ from, text, isApart, isHeading, isFixed, picture }) => (
    <div
      key={from}
      ref={from === place ? placeRef : undefined}
      className="paper-lines"
      data-apart={isApart || undefined}
      data-fixed={isFixed && (isMap ? 'unwrapped' : 'wrapped')}
      aria-current={from === place || undefined}
    >
      {picture !== undefined ? (
        <PagePicture paper={pictureFor(picture, paper, list)} description={text} />
      ) : isHeading ? (
        <h4>{text}</h4>
      ) : (
        text
      )}
    </div>
  ));
}

/** Only one that came with the game. Nothing is fetched. */
function pictureFor(address: string, page: Paper, list: Paper[]): Paper | undefined {
  const base = `file:///${page.name.replace(/[^/]+/g, encodeURIComponent)}`;
  const wanted = URL.canParse(address, base) ? new URL(address, base).href.toLowerCase() : '';
  return list.find(({ form, name }) => form === 'picture' && new URL(`file:///${name}`).href.toLowerCase() === wanted);
}

function PagePicture({ paper, description }: { paper?: Paper; description: string }): ReactNode {
  const { value } = useLoaded(paper?.label ?? '', async () => paper && papers.read(paper));
  if (!paper) return <span className="hint">[{description || 'A picture that did not come with the game'}]</span>;
  return value && <Picture name={paper.name} bytes={value.bytes} description={description} />;
}
