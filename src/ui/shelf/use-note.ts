import { useEffect, useRef, useState } from 'react';
import type { Annotations, NoteEdit } from '../../engine/library/annotations/protocol.ts';
import { messageOf } from '../../store/explained.ts';
import { showProblem } from '../../store/notices.ts';
import {
  handInPending,
  hasPendingNote,
  keepPending,
  pendingChanges,
  randomId,
} from '../../store/pending-annotations.ts';
import { noteIn } from './wording.ts';

const PAUSE_MS = 1000;

interface Note {
  text: string;
  /** Why the library does not have it yet. */
  trouble?: string;
  type(text: string): void;
  /** From now on it follows what other tabs write. */
  leave(): void;
}

/** A note that is stored as it is typed. It replaces only what was on the screen when the typing began. */
export function useNote(annotations: Annotations): Note {
  const { gameIds, notesSeen } = annotations;
  const [edit, setEdit] = useState(() => pendingNote(gameIds));
  const [trouble, setTrouble] = useState<string>();
  const ownRun = useRef<string>(undefined);

  const store = (isDone: boolean): Promise<void> =>
    handInPending().then(
      () => {
        setTrouble(undefined);
        if (isDone) setEdit((now) => (now === edit ? undefined : now));
      },
      (error: unknown) => setTrouble(messageOf(error)),
    );
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each edit
  useEffect(() => {
    if (!edit) return;
    const timer = setTimeout(() => store(edit.run !== ownRun.current), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [edit]);
  useEffect(() => () => void (ownRun.current && handInPending().catch(tellOfNote)), []);

  const type = (text: string): void => {
    // What was found pending may be another tab's, and is carried on in a run of this tab's own.
    const from =
      edit && edit.run === ownRun.current
        ? edit
        : {
            run: randomId(),
            at: edit?.at ?? 0,
            replaces: edit ? { ...edit.replaces, [edit.run]: edit.at } : notesSeen,
          };
    const note = { ...from, text, at: Math.max(Date.now(), from.at + 1) };
    ownRun.current = note.run;
    keepPending(note.run, { gameIds, note });
    setEdit(note);
  };
  return { text: edit?.text ?? noteIn(annotations), trouble, type, leave: () => void (edit && store(true)) };
}

function tellOfNote(error: unknown): void {
  if (hasPendingNote())
    showProblem('Your note is not in the library yet', `${messageOf(error)} It will be added when that is possible.`);
}

function pendingNote(gameIds: string[]): NoteEdit | undefined {
  return [...pendingChanges().values()]
    .flatMap((change) => (change.gameIds.some((id) => gameIds.includes(id)) && change.note) || [])
    .sort((a, b) => b.at - a.at)[0];
}
