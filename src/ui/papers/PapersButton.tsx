import { type ReactNode, useState } from 'react';
import { papers } from '../../store/papers.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { Papers } from './Papers.tsx';
import { useLoaded } from './use-loaded.ts';

export default function PapersButton({ title, gameIds }: { title: string; gameIds: string[] }): ReactNode {
  const { value: list = [] } = useLoaded(gameIds.join(), () => papers.list(gameIds));
  const [isOpen, setOpen] = useState(false);
  if (list.length === 0) return null;
  return (
    <>
      <button type="button" className="button" aria-label={`Extras of ${title}`} onClick={() => setOpen(true)}>
        Extras
      </button>
      {isOpen && (
        <Dialog title={`Extras of ${title}`} className="papers-dialog" onClose={() => setOpen(false)}>
          <Papers list={list} />
        </Dialog>
      )}
    </>
  );
}
