import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { type RefObject, useEffect, useMemo } from 'react';
import type { Point } from './layout.ts';

const SCALE: [least: number, most: number] = [0.15, 2.5];
const MARGIN = 24;

export interface PanZoom {
  zoomBy(factor: number): void;
  panBy(offset: Point): void;
  centreOn(point: Point): void;
  fit(): void;
}

/** Drag, wheel and pinch move the drawing's first group. They go round React, so a drag renders nothing. */
export function usePanZoom(drawing: RefObject<SVGSVGElement | null>): PanZoom {
  const behaviour = useMemo(() => zoom<SVGSVGElement, unknown>().scaleExtent(SCALE).clickDistance(6), []);
  useEffect(() => {
    const svg = drawing.current;
    if (!svg) return;
    behaviour.on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) =>
      svg.querySelector('g')?.setAttribute('transform', String(transform)),
    );
    select(svg).call(behaviour).on('dblclick.zoom', null);
    return () => void select(svg).on('.zoom', null);
  }, [drawing, behaviour]);

  return useMemo(() => {
    const act = (action: (svg: SVGSVGElement) => void): void => void (drawing.current && action(drawing.current));
    return {
      zoomBy: (factor) => act((svg) => behaviour.scaleBy(select(svg), factor)),
      panBy: (offset) => act((svg) => behaviour.translateBy(select(svg), ...offset)),
      centreOn: (point) => act((svg) => behaviour.translateTo(select(svg), ...point)),
      fit: () =>
        act((svg) => {
          const { x = 0, y = 0, width = 1, height = 1 } = svg.querySelector('g')?.getBBox() ?? {};
          const scale = Math.min(1, (svg.clientWidth - MARGIN) / width, (svg.clientHeight - MARGIN) / height);
          behaviour.transform(select(svg), zoomIdentity.scale(Math.max(scale, SCALE[0])));
          behaviour.translateTo(select(svg), x + width / 2, y + height / 2);
        }),
    };
  }, [drawing, behaviour]);
}
