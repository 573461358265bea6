import { type FormEvent, type ReactNode, useEffect, useState } from 'react';
import { OWN_RELAY } from '../../engine/relay/protocol.ts';
import { LONGEST_DEVICE_NAME } from '../../engine/sync/protocol.ts';
import { hashOfLink } from '../../store/links.ts';
import { useRelay } from '../../store/relay.ts';
import { sync } from '../../store/sync/link.ts';
import { Labelled, VERBATIM, Verdict } from '../model/Labelled.tsx';
import { RelayFields } from '../relay/RelayFields.tsx';
import { useDraft } from '../use-draft.ts';
import { useRequest } from './use-request.ts';

const KINDS_OF_DEVICE: [RegExp, string][] = [
  [/iPhone|Android.*Mobile/, 'Phone'],
  [/iPad|Android/, 'Tablet'],
];

function useDeviceName(): [name: string, field: ReactNode] {
  const guess = KINDS_OF_DEVICE.find(([pattern]) => pattern.test(navigator.userAgent))?.[1] ?? 'Computer';
  const [name = guess, setName] = useDraft<string>('name of this device', 'device');
  const field = (
    <Labelled label="Call this device">
      {(control) => (
        <input
          {...control}
          required
          maxLength={LONGEST_DEVICE_NAME}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      )}
    </Labelled>
  );
  return [name, field];
}

const submitting =
  (act: () => unknown) =>
  (event: FormEvent): void => {
    event.preventDefault();
    act();
  };

export function SetUp({ onLink }: { onLink(link: string): void }): ReactNode {
  const [name, nameField] = useDeviceName();
  const { isBusy, verdict, make } = useRequest();
  const [pasted, setPasted] = useState('');
  const [isWrong, setWrong] = useState(false);
  const follow = (): void => {
    const hash = hashOfLink(pasted);
    if (hash && new URLSearchParams(hash).has('pair')) onLink(new URL(`#${hash}`, document.baseURI).href);
    else setWrong(true);
  };
  return (
    <>
      <p>
        Begin on one device and carry on with another. Games, play, saves, notes, ratings, your own stories and
        deletions all follow you. Settings and a narrator’s key stay here. There is no account.
      </p>
      <form onSubmit={submitting(() => make(() => sync.begin(useRelay.getState(), name)))}>
        {nameField}
        <RelayFields open={verdict !== undefined} />
        <Verdict verdict={verdict} />
        <div className="actions">
          <button type="submit" className="button primary" disabled={isBusy}>
            Start syncing
          </button>
        </div>
      </form>
      <h3>Syncing already, on another device?</h3>
      <form onSubmit={submitting(follow)}>
        <Labelled label="Scan the code that it shows under “Add a device”, or paste its link">
          {(control) => (
            <div className="field-row">
              <input
                {...control}
                {...VERBATIM}
                required
                value={pasted}
                onChange={({ target }) => setPasted(target.value)}
              />
              <button type="submit" className="button">
                Next
              </button>
            </div>
          )}
        </Labelled>
        <Verdict
          verdict={
            isWrong ? { ok: false, message: 'That is not a link for adding a device. Copy all of it.' } : undefined
          }
        />
      </form>
    </>
  );
}

export function Join({ link, isPaired, onJoined }: { link: string; isPaired: boolean; onJoined(): void }): ReactNode {
  const [name, nameField] = useDeviceName();
  const { isBusy, verdict, make } = useRequest();
  const [refusal, refuse] = useState<string>();
  useEffect(() => void sync.checkLink(link).catch(({ message }: Error) => refuse(message)), [link]);
  if (refusal) return <p role="alert">{refusal}</p>;
  const relay = new URLSearchParams(new URL(link).hash.slice(1)).get('relay') ?? new URL(OWN_RELAY, link).href;
  return (
    <form onSubmit={submitting(async () => (await make(() => sync.join(link, name))) && onJoined())}>
      <p>
        <strong>Join only if this link came from a device of your own.</strong> Everything in this library will go to
        the devices that share the link, and everything of theirs will come here. Nothing is replaced: the two are
        merged.
      </p>
      {isPaired && <p>If it is not the library that this device syncs with now, this device leaves that one.</p>}
      {nameField}
      <p className="hint">They meet at {relay}, which cannot read what they send.</p>
      <Verdict verdict={verdict} />
      <div className="actions">
        <button type="submit" className="button primary" disabled={isBusy}>
          Join
        </button>
      </div>
    </form>
  );
}
