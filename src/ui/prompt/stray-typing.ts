import { type Key, NAMED_KEYS, type PlayerInput } from '../../engine/protocol.ts';
import { send } from '../../store/play.ts';
import { takesKeys, usePlayer } from '../../store/player.ts';
import { repeatLastReply } from '../story/Announcer.tsx';

export function namedKey(domKey: string): Key | undefined {
  const name = domKey.replace('Arrow', '').toLowerCase();
  return NAMED_KEYS.includes(name) ? name : undefined;
}

/** With a real keyboard, typing anywhere goes to the box. On a touch screen it waits to be tapped. */
export function catchStrayTyping(input: HTMLElement | null): () => void {
  if (matchMedia('(pointer: fine)').matches) input?.focus();
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, code, target, ctrlKey, metaKey, altKey } = event;
    if (altKey && code === 'KeyR') repeatLastReply();
    const owner = target instanceof Element ? target : document.body;
    if (ctrlKey || metaKey || altKey || owner.closest('input, textarea, select, dialog')) return;
    // A control keeps the keys that press it, and a panel all of its own.
    const taken = owner.closest(key === ' ' || key === 'Enter' ? 'aside, button, a, summary' : 'aside');
    const answer = taken ? undefined : answerBy(key);
    if (answer) {
      event.preventDefault();
      send(answer);
    }
    const types = key.length === 1 && (key !== ' ' || owner === document.body);
    if (answer || types || (owner === document.body && namedKey(key))) input?.focus();
  };
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}

/** These keys put nothing in the box, so moving the focus there would lose them. */
function answerBy(domKey: string): PlayerInput | undefined {
  const prompt = usePlayer.getState().snapshot?.view.prompt;
  const key = domKey === ' ' ? domKey : namedKey(domKey);
  if (takesKeys(prompt) && key) return { type: 'key', key };
  return prompt?.type === 'file' && key === 'escape' ? { type: 'line', text: '' } : undefined;
}
