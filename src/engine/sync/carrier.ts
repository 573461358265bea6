/** Sends and fetches parcels, one at a time. Rounds go on meanwhile, so it changes the ledger only between two of them. */
import { explain } from '../explain.ts';
import { Problem } from '../problem.ts';
import { isFault } from '../relay/relay.ts';
import type { Transfer } from './outbox.ts';
import { download, forgetStream, newStream, noteParcel, upload } from './parcels.ts';
import type { Parts } from './traffic.ts';

const MOST_LOSSES = 3;
const KEEPS_LOSING = 'The relay keeps losing or changing its file.';

export class Carrier {
  #trouble?: { owner: string; words: string };
  readonly #parts: Parts;
  /** By owner and name, how often each parcel has been found damaged. */
  readonly #losses = new Map<string, number>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Why the last parcel did not travel, if its game still has any to go. */
  troubleWith(transfers: Transfer[]): string | undefined {
    return transfers.some(({ owner }) => owner === this.#trouble?.owner) ? this.#trouble?.words : undefined;
  }

  /** Gives what to do once no round is going on, or nothing if there is no parcel to carry. */
  async carry(signal: AbortSignal): Promise<(() => void) | undefined> {
    const { pairing, outbox, watcher } = this.#parts;
    const [transfer] = pairing.whyEnded ? [] : outbox.transfers();
    try {
      const finish =
        transfer && (await (transfer.holding ? this.#send(transfer, signal) : this.#fetch(transfer, signal)));
      this.#trouble = undefined;
      return finish;
    } catch (error) {
      if (!transfer || signal.aborted) throw error;
      const { owner } = transfer;
      this.#trouble = { owner, words: `${watcher.titleOf(owner) ?? 'A game'}: ${explain(error)}` };
      pairing.mustSweep ||= isFault(error, 'full');
      outbox.putLast(transfer);
      throw error;
    }
  }

  /** The stream is noted before it is made, so that one which a killed tab has left is known of, and removed. */
  async #send({ owner, name, parcel, holding }: Transfer, signal: AbortSignal): Promise<() => void> {
    const { relay, ledger, outbox } = this.#parts;
    const content = await holding?.read();
    if (!content) return () => outbox.noteUnreadable(owner, name);
    const stream = newStream();
    await this.removeAbandoned();
    await ledger.noteUpload(stream.name);
    await upload(relay, stream, content, signal);
    return () => noteParcel(ledger.account(owner), name, { ...parcel, stream, failed: undefined });
  }

  async removeAbandoned(): Promise<void> {
    const abandoned = await this.#parts.ledger.abandonedUpload();
    if (abandoned) await this.#parts.relay.remove(abandoned);
  }

  async #fetch({ owner, name, parcel: { stream } }: Transfer, signal: AbortSignal): Promise<() => void> {
    const { relay, ledger } = this.#parts;
    const content = stream && (await download(relay, stream, signal));
    if (content) return () => ledger.account(owner).waiting.set(name, { ...content, name });
    // To ask for it again at once would have the other device send it for ever.
    const losses = (this.#losses.get(`${owner} ${name}`) ?? 0) + 1;
    this.#losses.set(`${owner} ${name}`, losses);
    if (losses >= MOST_LOSSES && !Number.isInteger(Math.log2(losses))) throw new Problem(KEEPS_LOSING);
    return () => forgetStream(ledger.account(owner), name, stream?.name);
  }
}
