import { type ReactNode, useEffect, useRef } from 'react';
import { open } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { Labelled } from '../model/Labelled.tsx';
import { useDraft } from '../use-draft.ts';
import { STARTING_POINTS } from './starting-points.ts';
import { WriteOne } from './WriteOne.tsx';
import './new-story.css';

interface Props {
  /** What the player pasted into the library, which goes after anything that they had written here. */
  pasted?: string;
  onClose(): void;
}

export default function NewStoryDialog({ pasted, onClose }: Props): ReactNode {
  const [idea = '', setIdea] = useDraft<string>('idea', 'device');
  const field = useRef<HTMLTextAreaElement>(null);
  const add = (text: string): void => {
    const own = Object.values(STARTING_POINTS)
      .reduce((rest, point) => rest.replace(point, ''), idea)
      .trim();
    setIdea(own && own !== text ? `${own}\n\n${text}` : text);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, when the dialog has opened
  useEffect(() => {
    if (pasted) add(pasted);
    field.current?.focus();
  }, []);
  const begin = (): void => {
    if (idea.trim() === '') return;
    open({ type: 'file', file: new Blob([idea]), name: 'New story.txt', fresh: true });
    // The idea is kept here until a story holds it.
    const unsubscribe = usePlayer.subscribe(({ inFlight, snapshot }) => {
      if (inFlight?.type === 'open') return;
      unsubscribe();
      if (snapshot && !snapshot.unsaved) setIdea(undefined);
    });
  };
  return (
    <Dialog title="New story" className="new-story" onClose={onClose}>
      <h3>Have one told to you</h3>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          begin();
        }}
      >
        <Labelled label="What is it about?" hint="One sentence is enough. You can change everything later.">
          {(control) => (
            <textarea
              {...control}
              ref={field}
              required
              rows={3}
              enterKeyHint="go"
              value={idea}
              onChange={({ target }) => setIdea(target.value)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
                event.preventDefault();
                event.currentTarget.form?.requestSubmit();
              }}
            />
          )}
        </Labelled>
        <fieldset className="chips">
          <legend>Or start from one of these</legend>
          {Object.entries(STARTING_POINTS).map(([name, point]) => (
            <button key={name} type="button" className="button chip" onClick={() => add(point)}>
              {name}
            </button>
          ))}
        </fieldset>
        <div className="actions">
          <button type="submit" className="button primary">
            Begin
          </button>
        </div>
      </form>
      <WriteOne />
    </Dialog>
  );
}
