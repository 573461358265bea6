import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { isPaused, send, sendTyped, setTyped, turnPage, usePlay } from '../../../store/studio/trying/play.ts';
import { IconButton, keepFocus } from '../../Icon.tsx';
import { ChoiceButtons } from '../../prompt/ChoiceButtons.tsx';
import { Offers } from './Offers.tsx';

export function PlayDesk(): ReactNode {
  const prompt = usePlay(({ steps }) => steps.at(-1)?.prompt);
  const paused = usePlay(isPaused);
  const notice = usePlay((state) => state.notice);
  const moved = usePlay((state) => state.moved);
  const isAnswering = useRef(false);
  const choose = async (index: number): Promise<void> => {
    // The menu on the screen has been answered already.
    if (isAnswering.current) return;
    isAnswering.current = true;
    await send(String(index + 1));
    isAnswering.current = false;
  };
  const hint = { choice: 'Tap a choice, or type its number', ended: 'The story has ended' }[prompt?.type as string];
  return (
    <div className="desk">
      <Spoken />
      <div className="notice" role="status">
        {notice && <p>{notice}</p>}
      </div>
      {paused ? (
        <button type="button" className="button primary go-on" onMouseDown={keepFocus} onClick={turnPage}>
          Continue
        </button>
      ) : prompt?.type === 'choice' ? (
        <ChoiceButtons choices={prompt.choices} serial={moved} onChoose={choose} />
      ) : (
        <Offers />
      )}
      <Box hint={(!paused && hint) || 'What do you do? Or try /help'} />
    </div>
  );
}

/** The reply to a move is read out, and not each one that an edit changes. */
function Spoken(): ReactNode {
  const moved = usePlay((state) => state.moved);
  const { steps, pagesShown } = usePlay.getState();
  const spoken = useRef({ moved, words: '' });
  if (spoken.current.moved !== moved) {
    const pages = steps.at(-1)?.pages;
    const texts = (pages?.[pagesShown - 1] ?? pages?.at(-1))?.texts ?? [];
    spoken.current = { moved, words: texts.map(({ runs }) => runs.map(({ text }) => text).join('')).join(' ') };
  }
  return (
    <div className="unseen" aria-live="polite">
      <p key={moved}>{spoken.current.words}</p>
    </div>
  );
}

function Box({ hint }: { hint: string }): ReactNode {
  const typed = usePlay((state) => state.typed);
  const recalling = useRef({ back: 0, unsent: '' });
  const submit = (): void => {
    recalling.current.back = 0;
    void sendTyped();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || event.nativeEvent.isComposing) return;
    event.preventDefault();
    const { history } = usePlay.getState();
    const { back, unsent } = recalling.current;
    recalling.current = { back: Math.min(Math.max(back + step, 0), history.length), unsent: back ? unsent : typed };
    setTyped(history[history.length - recalling.current.back] ?? recalling.current.unsent);
  };
  return (
    <form
      className="command-box"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <input
        aria-label="Command"
        placeholder={hint}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
      />
      <IconButton icon="send" label="Send" onClick={submit} />
    </form>
  );
}
