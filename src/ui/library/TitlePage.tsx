import type { ReactNode } from 'react';
import { addToLibrary } from '../../store/library.ts';
import { PACKED_GAME } from '../../store/packed.ts';
import { open } from '../../store/play.ts';
import { chooseFiles } from '../choose-files.ts';
import { IntakeDialog } from './IntakeDialog.tsx';

/** Stands in for the library on a page that is one game's own. */
export default function TitlePage(): ReactNode {
  const { title, address = '' } = PACKED_GAME ?? {};
  return (
    <main className="opening">
      <h1>{title}</h1>
      <button type="button" className="button primary" onClick={() => open({ type: 'address', address })}>
        Continue
      </button>
      <button type="button" className="button" onClick={() => open({ type: 'address', address, fresh: true })}>
        New playthrough
      </button>
      <button type="button" className="button plain" onClick={() => chooseFiles('file', addToLibrary)}>
        Import a backup
      </button>
      <IntakeDialog />
    </main>
  );
}
