import { type KeyboardEvent, memo, type ReactNode, useEffect, useRef } from 'react';
import { BOX, type DrawnMap, type DrawnRoom, type Point } from '../../engine/map/protocol.ts';
import { IconButton } from '../Icon.tsx';
import { usePanZoom } from './use-pan-zoom.ts';

const ZOOM_STEP = 1.4;
const LINE_HEIGHT = 13.5;
const PANS: Record<string, Point | undefined> = {
  ArrowLeft: [80, 0],
  ArrowRight: [-80, 0],
  ArrowUp: [0, 80],
  ArrowDown: [0, -80],
};

interface Props {
  map: DrawnMap;
  /** By a room's id: more classes for its box. */
  looks?: Readonly<Record<string, string | undefined>>;
  onWalk(room: string): void;
}

export function MapDrawing({ map: { rooms, levels, strokes, extent, here }, looks, onWalk }: Props): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const view = usePanZoom(svg);
  const [x, y] = (rooms.find(({ id }) => id === here) ?? rooms.at(-1))?.centre ?? [0, 0];
  // biome-ignore lint/correctness/useExhaustiveDependencies: a move that goes nowhere leaves the view where it was put
  useEffect(() => view.centreOn([x, y], extent), [view, x, y]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const pan = PANS[event.key];
    if (!pan) return;
    event.preventDefault();
    view.panBy(pan);
  };

  return (
    <div className="map-drawing">
      <svg
        ref={svg}
        role="img"
        aria-label="Map. The list has the same rooms and ways as text."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <g>
          {levels.length > 1 &&
            levels.map((level) => (
              <g key={level.level} className="map-level" transform={`translate(${extent.x} ${level.y})`}>
                <text y={-8}>{level.name}</text>
                <line x2={extent.width} />
              </g>
            ))}
          <path className="map-way" d={strokes.direct} />
          <path className="map-way indirect" d={strokes.indirect} />
          <path className="map-way one-way" d={strokes.oneWay} />
          <path className="map-arrowheads" d={strokes.arrowheads} />
          {rooms.map(({ id, name, label, stairs, centre }) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the list has a button for every room
            <g
              key={id}
              className={['map-room', id === here && 'here', looks?.[id]].filter(Boolean).join(' ')}
              transform={`translate(${centre})`}
              onClick={() => onWalk(id)}
            >
              <Box name={name} label={label} stairs={stairs} />
            </g>
          ))}
        </g>
      </svg>
      <div className="map-tools" data-repeats>
        <IconButton icon="plus" label="Zoom in" onClick={() => view.zoomBy(ZOOM_STEP)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => view.zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon="fit" label="Show the whole map" onClick={() => view.fit(extent)} />
        <IconButton icon="centre" label="Show where I am" onClick={() => view.centreOn([x, y], extent)} />
      </div>
    </div>
  );
}

const Box = memo(function Box({ name, label, stairs }: Pick<DrawnRoom, 'name' | 'label' | 'stairs'>): ReactNode {
  const lines = label.split('\n');
  return (
    <>
      <title>{name}</title>
      <rect x={-BOX.width / 2} y={-BOX.height / 2} width={BOX.width} height={BOX.height} rx={6} />
      {lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity but their place
        <text key={index} y={(index - (lines.length - 1) / 2) * LINE_HEIGHT}>
          {line}
        </text>
      ))}
      {stairs && (
        <text className="map-stairs" x={6} y={-BOX.height / 2 - 7}>
          {stairs}
        </text>
      )}
    </>
  );
});
