import type { ReactNode } from 'react';
import { receiveFile } from '../../store/files.ts';
import { open } from '../../store/play.ts';
import { Banners } from '../Banners.tsx';
import { FileButton } from '../FileButton.tsx';
import { useAnswer } from '../use-answer.ts';

export default function Library(): ReactNode {
  const shelf = useAnswer(0, 'shelf');
  return (
    <main className="library">
      <Banners />
      <h1>Inglenook</h1>
      <FileButton onFiles={([file]) => receiveFile(file)}>Open a story</FileButton>
      {shelf?.playthroughs.map(({ id, gameId }) => (
        <button key={id} type="button" className="button" onClick={() => open({ type: 'playthrough', id })}>
          Continue {shelf.games.find((game) => game.id === gameId)?.title}
        </button>
      ))}
    </main>
  );
}
