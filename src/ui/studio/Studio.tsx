import { type ReactNode, useEffect } from 'react';
import { close } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { keepChecking } from '../../store/studio/checking.ts';
import { studio } from '../../store/studio/link.ts';
import { created, useProject } from '../../store/studio/project.ts';
import { keepTrying } from '../../store/studio/trying/index.ts';
import { IconButton } from '../Icon.tsx';
import { Desk } from './Desk.tsx';
import './studio.css';

export default function Studio(): ReactNode {
  const id = usePlayer(({ writing }) => writing) ?? '';
  const isOpen = useProject((project) => project.id === id);
  useEffect(() => {
    void (async () => useProject.setState({ id, source: created.get(id) ?? (await studio().template('world')) }))();
  }, [id]);
  useEffect(() => (isOpen ? keepChecking() : undefined), [isOpen]);
  useEffect(() => (isOpen ? keepTrying() : undefined), [isOpen]);
  return (
    <div className="studio">
      <header className="studio-bar">
        <IconButton icon="back" label="Library" onClick={close} />
        <h1>Studio</h1>
      </header>
      {isOpen && <Desk />}
    </div>
  );
}
