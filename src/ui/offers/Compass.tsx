import { type ReactNode, useEffect, useRef } from 'react';
import type { Offer } from '../../engine/offers/protocol.ts';
import { isTimed } from '../../engine/protocol.ts';
import { tap } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { Chip } from '../prompt/Chip.tsx';

/** In reading order, with the middle left for LOOK. */
const POINTS = new Map([
  ['northwest', 'NW'],
  ['north', 'N'],
  ['northeast', 'NE'],
  ['west', 'W'],
  ['look', 'look'],
  ['east', 'E'],
  ['southwest', 'SW'],
  ['south', 'S'],
  ['southeast', 'SE'],
]);

const LEVELS = new Map([
  ['up', 'Up'],
  ['down', 'Down'],
  ['in', 'In'],
  ['out', 'Out'],
]);

interface Props {
  offers: readonly Offer[];
}

export function isOnCompass(offer: Offer): boolean {
  return POINTS.has(pointOf(offer)) || LEVELS.has(pointOf(offer));
}

/** Any direction can be tapped, at any time. Those that are offered are lit. */
export function Compass({ offers }: Props): ReactNode {
  return (
    <fieldset className="compass" aria-label="Compass">
      {waysOf(POINTS, offers)}
    </fieldset>
  );
}

/** Up, down, in and out, and after them the `children`. On a phone they scroll sideways as one row. */
export function Levels({ offers, children }: Props & { children: ReactNode }): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  const lit = offers
    .map(pointOf)
    .filter((point) => LEVELS.has(point))
    .join();
  useEffect(() => {
    if (lit && row.current) row.current.scrollLeft = 0;
  }, [lit]);
  return (
    <div ref={row} className="last-row">
      <fieldset className="levels" aria-label="Other ways">
        {waysOf(LEVELS, offers)}
      </fieldset>
      {children}
    </div>
  );
}

function waysOf(faces: Map<string, string>, offers: readonly Offer[]): ReactNode {
  return [...faces].map(([point, face]) => (
    <Way key={point} point={point} face={face} offer={offers.find((offer) => pointOf(offer) === point)} />
  ));
}

function Way({ point, face, offer }: { point: string; face: string; offer?: Offer }): ReactNode {
  const look = point === 'look' ? 'general' : offer ? 'exit' : 'unlit';
  const { label = point, fatal, colours } = offer ?? {};
  return (
    <Chip
      className={`${look}${fatal ? ' fatal' : ''}`}
      aria-label={fatal ? `${label} (fatal)` : label}
      aria-description={look === 'unlit' ? 'no known way' : undefined}
      style={colours && { color: colours.text, backgroundColor: colours.background }}
      onClick={() => {
        const { inFlight, generation, offersGeneration } = usePlayer.getState();
        // Until the reply has come, the player cannot know what room this is a way out of.
        if (inFlight && offersGeneration !== generation && !isTimed(inFlight)) return;
        tap(offer && offersGeneration === generation ? offer.command : point, generation);
      }}
    >
      {face}
    </Chip>
  );
}

function pointOf({ group, direction = '', command }: Offer): string {
  return group === 'general' && command === 'look' ? command : group === 'exit' ? direction : '';
}
