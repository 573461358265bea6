import { Fragment, type ReactNode } from 'react';
import type { ExploredMap } from '../../engine/playthrough/protocol.ts';
import { levelName } from './drawing.ts';
import type { Layout } from './layout.ts';

interface Props {
  map: ExploredMap;
  layout: Layout;
  onWalk(room: string): void;
}

/** The map in words. Rooms that share a name are numbered in the order that they were found. */
export function MapList({ map: { rooms, ways, here }, layout, onWalk }: Props): ReactNode {
  const names = new Map(
    rooms.map((room) => {
      const alike = rooms.filter(({ name }) => name === room.name);
      return [room.id, alike.length > 1 ? `${room.name} (${alike.indexOf(room) + 1})` : room.name];
    }),
  );
  const waysFrom = (id: string): string =>
    ways
      .filter(({ from }) => from === id)
      .map(
        ({ to, direction, command, oneWay }) =>
          `${direction ?? `“${command}”`} to ${names.get(to)}${oneWay ? ' (one way)' : ''}`,
      )
      .join('; ');
  return (
    <div className="map-list">
      <p>{here ? `You are here: ${names.get(here)}.` : 'You cannot tell where you are.'}</p>
      {layout.levels.map(({ level }) => (
        <Fragment key={level}>
          <h3>{levelName(level)}</h3>
          <ul className="rows">
            {rooms
              .filter(({ id }) => layout.rooms.get(id)?.level === level)
              .map(({ id }) => (
                <li key={id}>
                  <span>
                    <b>{names.get(id)}</b>
                    <br />
                    <small>{waysFrom(id) || 'no way out taken yet'}</small>
                  </span>
                  <button
                    type="button"
                    className="button"
                    aria-label={`Walk to ${names.get(id)}`}
                    onClick={() => onWalk(id)}
                  >
                    {id === here ? 'Here' : 'Walk'}
                  </button>
                </li>
              ))}
          </ul>
        </Fragment>
      ))}
    </div>
  );
}
