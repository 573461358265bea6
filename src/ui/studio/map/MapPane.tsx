import { type ReactNode, useState } from 'react';
import type { DrawnRoom } from '../../../engine/map/protocol.ts';
import type { Atlas } from '../../../engine/studio/trying/protocol.ts';
import { studio } from '../../../store/studio/link.ts';
import { send, usePlay } from '../../../store/studio/trying/play.ts';
import { showPane } from '../../../store/studio/workspace.ts';
import { Choice } from '../../dialogs/Choice.tsx';
import { MapDrawing } from '../../map/MapDrawing.tsx';
import { Behind } from '../play/Behind.tsx';
import { counted } from '../play/counted.ts';
import { LineButton } from '../play/LineButton.tsx';
import { useAnswer } from '../play/use-answer.ts';
import '../../map/map.css';
import './atlas.css';

const askForAtlas = (): Promise<Atlas | undefined> => studio().atlas();

export default function MapPane(): ReactNode {
  const { answer: atlas, trouble } = useAnswer('map', askForAtlas);
  const [form, setForm] = useState<'drawing' | 'list'>('drawing');
  const [chosenId, choose] = useState<string>();
  const hasBegun = usePlay(({ steps }) => steps.length > 0);
  if (!atlas) {
    return (
      <div className="map atlas">
        <Behind trouble={trouble} />
        {hasBegun && !trouble && <p className="atlas-card hint">Drawing the map…</p>}
      </div>
    );
  }
  const { rooms, about, levels } = atlas;
  const chosen = rooms.find(({ id }) => id === chosenId);
  const lookOf = ({ id }: DrawnRoom): string =>
    `${about[id]?.unreachable ? 'unreachable' : ''} ${id === chosenId ? 'chosen' : ''}`;
  const unreachable = rooms.filter(({ id }) => about[id]?.unreachable).length;
  return (
    <div className="map atlas">
      <Behind trouble={trouble} />
      <Choice label="Show the map as" options={{ drawing: 'Drawing', list: 'List' }} value={form} onChange={setForm} />
      {form === 'drawing' ? (
        <>
          <MapDrawing
            map={atlas}
            looks={Object.fromEntries(rooms.map((room) => [room.id, lookOf(room)]))}
            onWalk={(id) => choose(id === chosenId ? undefined : id)}
          />
          <div className="atlas-card">
            {chosen ? (
              <Room room={chosen} atlas={atlas} />
            ) : (
              <p className="hint">
                {counted(rooms.length, 'room')}
                {unreachable > 0 && `, ${unreachable} of them unreachable and drawn dashed`}. A coloured line goes one
                way only. Tap a room for its exits and its line, or to play there.
              </p>
            )}
          </div>
        </>
      ) : (
        <div className="map-list">
          {levels.map(({ level, name }) => (
            <section key={level} aria-label={name}>
              <h2>{name}</h2>
              <ul>
                {rooms
                  .filter((room) => room.level === level)
                  .map((room) => (
                    <li key={room.id} className="atlas-card">
                      <Room room={room} atlas={atlas} />
                    </li>
                  ))}
              </ul>
            </section>
          ))}
        </div>
      )}
    </div>
  );
}

function Room({ room: { id, name, ways }, atlas }: { room: DrawnRoom; atlas: Atlas }): ReactNode {
  const { spot, unreachable, command } = atlas.about[id] ?? {};
  const isHere = id === atlas.here;
  const takeThere = (line: string): void => {
    showPane('play');
    void send(line);
  };
  return (
    <>
      <p>
        <b>{name}</b> {isHere && <small>· the player is here</small>} {unreachable && <strong>· unreachable</strong>}
        <br />
        <small>{ways || 'no way out'}</small>
      </p>
      {spot && <LineButton spot={spot} about={name} />}
      {command && (
        <button
          type="button"
          className="button"
          aria-label={`Play here: ${name}`}
          disabled={isHere}
          onClick={() => takeThere(command)}
        >
          Play here
        </button>
      )}
    </>
  );
}
