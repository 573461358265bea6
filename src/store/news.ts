/** Takes in what the engine says. */
import type { Text } from '../engine/display/protocol.ts';
import { MAX_COMMAND_LENGTH } from '../engine/playthrough/protocol.ts';
import { type Effect, isUnprompted, type News, PAGE_TURNS, type Passage } from '../engine/protocol.ts';
import { offerDownload } from './download.ts';
import { reduceQueue } from './input-queue.ts';
import { close, openNow, send, sendNext } from './play.ts';
import { CLOSED, type PlayerState, usePlayer } from './player.ts';
import { passedOn } from './seats.ts';
import { changeSettings } from './settings.ts';

const { getState, setState } = usePlayer;

/** Past this many turns, the oldest are unmounted: a long page makes every keystroke slower. */
const MOST_MOUNTED_TURNS = 2 * PAGE_TURNS;

let ticker: ReturnType<typeof setTimeout> | undefined;
/** An echo waits this long for its reply, so that the two are one render. */
const ECHO_DELAY_MS = 30;
const unshown: (News & { type: 'text'; generation: number })[] = [];

export function hear(news: News & { generation: number }): void {
  if (news.generation !== getState().generation) return;
  if (news.type !== 'text') showText();
  switch (news.type) {
    case 'progress':
      setState({ download: news });
      break;
    case 'text':
      unshown.push(news);
      if (news.text.role === 'echo') setTimeout(showText, ECHO_DELAY_MS);
      else showText();
      break;
    case 'draft':
      setState({ draft: news.text });
      break;
    case 'passages':
      setState({ passages: news.passages });
      break;
    case 'bleep':
      import('./bleep.ts').then(({ bleep }) => bleep(news.pitch), console.error);
      break;
    case 'offers':
      setState(({ offers }) => ({
        offers: news.first ? news.offers : [...offers, ...news.offers],
        offersGeneration: news.generation,
        offersTrouble: news.trouble,
      }));
      break;
    case 'snapshot':
      settle(news);
      break;
    case 'problem':
      fail(news);
  }
}

/** Keeps a timed prompt's clock running, unless the tab is hidden or following another, or a dialog covers the story. */
export function windClock(): void {
  clearTimeout(ticker);
  const prompt = getState().snapshot?.view.prompt;
  if (document.hidden || getState().following || !prompt || !('tickMs' in prompt) || !prompt.tickMs) return;
  const tick = (): void => {
    if (document.querySelector('dialog[open]')) windClock();
    else if (!getState().inFlight) send({ type: 'tick' });
  };
  ticker = setTimeout(tick, prompt.tickMs);
}

const IDLE: Partial<PlayerState> = {
  stalled: false,
  draft: undefined,
  download: undefined,
  lingering: undefined,
};

function settle({ snapshot, reply, passages }: News & { type: 'snapshot' }): void {
  const before = getState();
  const { inFlight } = before;
  const unprompted = isUnprompted(inFlight);
  const kept = snapshot.id === before.snapshot?.id ? before : { ...before, ...CLOSED };
  const { prompt } = snapshot.view;
  const tooLong = inFlight?.type === 'line' && inFlight.text.length > MAX_COMMAND_LENGTH;
  const failed = reply.type === 'failed' || tooLong ? reduceQueue(kept, { type: 'failed' }) : kept;
  const answered = reduceQueue(failed, { type: 'answered', at: snapshot, prompt });
  const initial = prompt.type === 'line' && !unprompted ? prompt.initial : undefined;
  setState({
    ...answered,
    ...IDLE,
    snapshot,
    reply: unprompted && reply.texts.length === 0 ? kept.reply : reply,
    passages: passages ?? kept.passages,
    notice: reply.notice ?? kept.notice,
    typed: answered.typed || (initial ?? ''),
    behind: kept.behind && inFlight?.type !== 'open',
    ...passedOn({ ...kept, ...answered }, snapshot),
  });
  for (const effect of reply.effects) carryOut(effect);
  if (!getState().snapshot) return;
  // A timer whose routine faults would only fault again.
  if (inFlight?.type === 'tick' && (reply.type === 'refused' || reply.type === 'failed')) clearTimeout(ticker);
  else windClock();
  sendNext();
}

/** The other effects are drawn from the reply. */
function carryOut(effect: Effect): void {
  if (effect.type === 'offer-level') changeSettings({ offerLevel: effect.level });
  if (effect.type === 'download') offerDownload(effect.attachment.name, effect.attachment.bytes);
  if (effect.type === 'quit') close();
}

function fail({ problem }: News & { type: 'problem' }): void {
  const { inFlight } = getState();
  const { source, otherwise } = inFlight?.type === 'open' ? inFlight : {};
  if (otherwise) {
    openNow(otherwise);
    return;
  }
  const name = source?.type === 'file' ? `“${source.name}”` : source?.type === 'table' ? 'That table' : 'That story';
  const title = source ? `${name} could not be opened` : 'Something went wrong';
  setState((state) => ({
    ...reduceQueue(state, { type: 'failed' }),
    ...IDLE,
    problem: { ...problem, title, source },
    offersGeneration: state.generation,
  }));
  windClock();
  sendNext();
}

function showText(): void {
  const { passages, generation } = getState();
  const current = unshown.splice(0).filter((news) => news.generation === generation);
  if (current.length === 0) return;
  setState({
    passages: current.reduce((all, { turn, text }) => withText(all, turn, text), passages),
    draft: undefined,
    lingering: undefined,
  });
}

/** A new page also takes away private text, so that the next person to hold the device cannot turn back to it. */
function withText(mounted: Passage[], turn: number, text: Text): Passage[] {
  const isPublic = ({ role }: Text): boolean => role !== 'private';
  const passages = text.newPage
    ? mounted.map((passage) => ({ ...passage, texts: passage.texts.filter(isPublic) }))
    : mounted;
  const last = passages.at(-1);
  if (last?.turn === turn) return passages.with(-1, { turn, texts: [...last.texts, text] });
  return [...(passages.length < MOST_MOUNTED_TURNS ? passages : passages.slice(-PAGE_TURNS)), { turn, texts: [text] }];
}
