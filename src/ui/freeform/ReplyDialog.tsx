import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Dialog } from '../dialogs/Dialog.tsx';
import { Labelled } from '../model/Labelled.tsx';
import { tell, usePanel } from './panel.ts';

export default function ReplyDialog({ onClose }: { onClose(): void }): ReactNode {
  const reply = usePanel()?.reply ?? '';
  const [text, setText] = useState(reply);
  const field = useRef<HTMLTextAreaElement>(null);
  // Not `autoFocus`, which comes before the dialog has opened.
  useEffect(() => field.current?.focus(), []);
  return (
    <Dialog title="Edit the last reply" className="notebook" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (text !== reply) tell({ type: 'edit', text });
          onClose();
        }}
      >
        <Labelled label="Reply" hint="The reply as it was stays on the timeline.">
          {(control) => (
            <textarea
              {...control}
              ref={field}
              required
              rows={10}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          )}
        </Labelled>
        <div className="actions">
          <button type="submit" className="button primary">
            Replace reply
          </button>
        </div>
      </form>
    </Dialog>
  );
}
