/** What the player can do with a story: open it, send it input, stop it and close it. */

import type { OpenSource } from '../engine/library/protocol.ts';
import { isUnprompted } from '../engine/protocol.ts';
import { afterAdding, ask, dropWorker, isAdding, post } from './engine-link.ts';
import type { Input } from './input-queue.ts';
import { showProblem } from './notices.ts';
import { CLOSED, changeQueue, takesKeys, usePlayer } from './player.ts';

const { getState, setState } = usePlayer;

/** The engine gets this long to answer before Stop is offered, and as long again to heed Stop before it is replaced. */
const PATIENCE_MS = 1000;
const LONGEST_LINGER_MS = 30;

let watchdog: ReturnType<typeof setTimeout> | undefined;

/** Play that storage has refused lives only in the engine, so the player is asked before it is left. */
export function unlessUnsaved(leave: () => void): void {
  if (getState().snapshot?.unsaved) setState({ leaving: leave });
  else leave();
}

/** The story that is open stays open until this one is, and if it cannot be. */
export function open(source: OpenSource, otherwise?: OpenSource): void {
  unlessUnsaved(() => openNow(source, otherwise));
}

/** Leaves the screen at once, for another story or for none. */
export function switchTo(source?: OpenSource, otherwise?: OpenSource): void {
  const { snapshot, inFlight, writing } = getState();
  if (source?.type === 'playthrough' && source.id === snapshot?.id && inFlight?.type !== 'open') return;
  unlessUnsaved(() => {
    if (snapshot || inFlight || writing) closeNow();
    if (source) openNow(source, otherwise);
  });
}

export function close(): void {
  unlessUnsaved(closeNow);
}

export function settleLeaving(leave: boolean): void {
  const { leaving } = getState();
  setState({ leaving: undefined });
  if (leave) leaving?.();
}

export function openNow(source: OpenSource, otherwise?: OpenSource): void {
  const { snapshot, inFlight } = getState();
  const generation = getState().generation + 1;
  if (snapshot) changeQueue({ type: 'interrupted', at: snapshot });
  if (inFlight?.type === 'open') post({ type: 'stop' });
  // Should this fail, the story that stays has yet to learn what came of the input that was in flight.
  const behind = snapshot !== undefined && inFlight !== undefined;
  setState({ generation, inFlight: { type: 'open', source, otherwise }, behind, problem: undefined });
  afterAdding(() => generation === getState().generation && post({ type: 'open', generation, source }));
  watch(() => setState({ stalled: true }));
}

export function closeNow(): void {
  const generation = getState().generation + 1;
  if (getState().stalled && !isAdding()) dropWorker();
  watch(undefined);
  setState({ ...CLOSED, generation });
  post({ type: 'close', generation });
}

export function send(input: Input): void {
  const { snapshot } = getState();
  if (!snapshot) return;
  const { table } = snapshot;
  changeQueue({
    type: 'entered',
    input: table && input.type === 'line' ? { ...input, turnovers: table.turnovers } : input,
  });
  sendNext();
}

/** Sends what is queued, unless the engine is busy. With nothing queued, it catches up with another tab. */
export function sendNext(): void {
  const { snapshot, inFlight, behind, generation } = getState();
  if (inFlight) return;
  watch(undefined);
  if (!snapshot) return;
  const { prompt } = snapshot.view;
  changeQueue({ type: 'ready', wantsKey: takesKeys(prompt) });
  const next = getState().inFlight;
  if (!next || next.type === 'open') {
    // Catching up would drop play that is not saved.
    if (behind && !document.hidden && (snapshot.table || !snapshot.unsaved)) send({ type: 'refresh' });
    return;
  }
  const { label: _, ...input } = next;
  if (input.type === 'refresh') setState({ behind: false, following: true });
  if (!isUnprompted(input)) {
    const continues = 'pause' in prompt && input.type === 'line' && input.text.trim() === '';
    const keyed = continues || input.type === 'key' || (input.type === 'gesture' && input.gesture.type === 'click');
    setState({ generation: generation + 1, keyed, following: false, notice: undefined });
  }
  post({ type: 'input', generation: getState().generation, input });
  watch(() => setState({ stalled: true }));
}

/** Sends a command from a button, which the arrow keys should not recall. */
export function command(text: string): void {
  send({ type: 'line', text, unlisted: true });
}

/** `generation` is the one that the tapped command was offered for, so an offer that a slow turn has outdated is not played. */
export function tap(text: string, generation: number): void {
  if (generation === getState().generation) send({ type: 'line', text });
}

/**
 * Once a key has changed the page, a browser paints it before it lets in a worker's message. So the line stays in the
 * box until its reply comes, and the two are drawn in one frame, not two.
 */
export function submitTyped(terminator?: string): void {
  const { typed, inFlight } = getState();
  setState({ typed: '', lingering: inFlight ? undefined : typed });
  send({ type: 'line', text: typed, terminator });
  setTimeout(stopLingering, LONGEST_LINGER_MS);
}

export function stopLingering(): void {
  if (getState().lingering !== undefined) setState({ lingering: undefined });
}

export function setTyped(typed: string): void {
  setState({ typed, lingering: undefined });
}

export function takeReturned(index: number): void {
  changeQueue({ type: 'taken', index });
  sendNext();
}

export function discardReturned(): void {
  setState({ returned: [] });
}

export function stop(): void {
  changeQueue({ type: 'stopped' });
  post({ type: 'stop' });
  watch(() => replaceEngine('The story was not answering, so it was stopped. You are back at your last move.'));
}

/** Starts a new worker, and resumes from the stored position. */
export function replaceEngine(notice: string): void {
  const { snapshot } = getState();
  dropWorker();
  if (!snapshot) {
    watch(undefined);
    setState({
      ...CLOSED,
      problem: { title: 'The story was stopped', message: 'It did not start. Try opening it again.', details: [] },
    });
    return;
  }
  openNow(
    snapshot.table?.isHost === false
      ? { type: 'table', link: location.href }
      : { type: 'playthrough', id: snapshot.id },
  );
  setState({ notice, stalled: false });
}

export async function showEarlier(): Promise<void> {
  const [first] = getState().passages;
  if (!first || first.turn === 0) return;
  try {
    const earlier = await ask('earlier', first.turn);
    setState(({ passages }) => (passages[0]?.turn === first.turn ? { passages: [...earlier, ...passages] } : {}));
  } catch (error) {
    showProblem('The earlier text could not be read', error);
  }
}

function watch(onSilence: (() => void) | undefined): void {
  clearTimeout(watchdog);
  watchdog = onSilence && setTimeout(onSilence, PATIENCE_MS);
}
