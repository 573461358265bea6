import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Offer } from '../../engine/offers/protocol.ts';
import type { Prompt } from '../../engine/protocol.ts';
import { send, setTyped, stop, stopLingering, submitTyped } from '../../store/play.ts';
import { takesKeys, textInBox, usePlayer } from '../../store/player.ts';
import { IconButton, keepFocus } from '../Icon.tsx';
import { completionsOf } from '../offers/completions.ts';
import { catchStrayTyping, namedKey } from './stray-typing.ts';
import { useHistory } from './use-history.ts';
import './prompt.css';

const PLACEHOLDERS: Record<Prompt['type'], string> = {
  choice: 'Tap a choice, or type its number',
  line: 'What do you do?',
  key: 'Press any key',
  file: 'File name',
  ended: 'The story has ended',
};

const DOUBLE_ENTER_MS = 600;

/** One input element serves every prompt and is never replaced or disabled, so a phone's keyboard never flickers. */
export function CommandBox({ takesProse }: { takesProse?: boolean }): ReactNode {
  const prompt = usePlayer(({ snapshot }) => snapshot?.view.prompt) ?? { type: 'ended' };
  const text = usePlayer(textInBox);
  const stoppable = usePlayer(({ stalled, draft }) => stalled || draft !== undefined);
  const busy = usePlayer(({ inFlight }) => inFlight !== undefined);
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const recall = useHistory();
  const lastSent = useRef(-Infinity);
  const Field = takesProse ? 'textarea' : 'input';
  /** What an input method has put in the box at a key prompt, and not yet committed. */
  const [composing, setComposing] = useState('');
  const wantsKey = takesKeys(prompt);
  useEffect(() => catchStrayTyping(input.current), []);
  // React's own `onBeforeInput` misses deleting and pasting.
  useEffect(() => input.current?.addEventListener('beforeinput', emptyOfSentLine), []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = namedKey(event.key);
    const completion = event.key === 'Tab' && !event.shiftKey && firstCompletion();
    if (wantsKey && key) send({ type: 'key', key });
    else if (key && prompt.type === 'line' && prompt.terminators?.includes(key)) submitTyped(key);
    else if (takesProse && key === 'enter' && !event.shiftKey) input.current?.form?.requestSubmit();
    else if ((key === 'up' || key === 'down') && !(takesProse && movesCaret(input.current, key))) recall(key);
    else if (key === 'escape' && prompt.type === 'file') send({ type: 'line', text: '' });
    else if (completion && !wantsKey) setTyped(completion.command);
    else if (event.key === 'PageUp' || event.key === 'PageDown') turnPage(event.key === 'PageUp' ? -1 : 1);
    else return;
    event.preventDefault();
  };

  // An on-screen keyboard may send no key events, so at a key prompt characters are taken from the box itself.
  const takeKeys = (characters: string): void => {
    setComposing('');
    for (const key of characters) send({ type: 'key', key });
  };

  return (
    <form
      className="command-box"
      data-busy={busy}
      onSubmit={(event) => {
        event.preventDefault();
        // An empty line continues a story or shows a hand, which the second half of a double Enter did not mean.
        const { typed, snapshot } = usePlayer.getState();
        const isRepeat = busy || event.timeStamp - lastSent.current < DOUBLE_ENTER_MS;
        lastSent.current = event.timeStamp;
        if (wantsKey) send({ type: 'key', key: 'enter' });
        else if (!((takesProse || snapshot?.sharing) && isRepeat && typed.trim() === '')) submitTyped();
      }}
    >
      {takesProse && <div className="sizer">{text} </div>}
      <Field
        ref={input}
        aria-label="Command"
        placeholder={(prompt.type === 'line' && prompt.hint) || PLACEHOLDERS['pause' in prompt ? 'line' : prompt.type]}
        autoComplete="off"
        {...(takesProse ? { rows: 1 } : { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false })}
        enterKeyHint="send"
        value={wantsKey ? composing : text}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget: { value }, nativeEvent }) => {
          // Android composes even plain letters, which need no waiting for.
          const unfinished = nativeEvent.isComposing && !/^[!-&(-\]a-}]+$/.test(value);
          if (!wantsKey) setTyped(value);
          else if (unfinished) setComposing(value);
          else takeKeys(value);
        }}
        onCompositionEnd={({ data }) => wantsKey && composing !== '' && takeKeys(data)}
      />
      {stoppable ? (
        <button type="button" className="button" onMouseDown={keepFocus} onClick={stop}>
          Stop
        </button>
      ) : (
        <IconButton icon="send" label="Send" onClick={() => input.current?.form?.requestSubmit()} />
      )}
    </form>
  );
}

/** In prose, an arrow key recalls a line only from the box's edge, or from a line that it has recalled. */
function movesCaret(box: HTMLTextAreaElement | null, key: string): boolean {
  if (!box || usePlayer.getState().snapshot?.history.includes(box.value)) return false;
  return box.selectionStart !== (key === 'up' ? 0 : box.value.length);
}

/** Before the browser adds to it. */
function emptyOfSentLine(): void {
  flushSync(stopLingering);
}

function firstCompletion(): Offer | undefined {
  const { typed, offers } = usePlayer.getState();
  return completionsOf(typed, offers)[0];
}

function turnPage(direction: number): void {
  const log = document.querySelector('[role="log"]');
  log?.scrollBy({ top: direction * log.clientHeight * 0.85 });
}
