import { type ReactNode, useState } from 'react';
import type { SyncedDevice, SyncStatus } from '../../engine/sync/protocol.ts';
import { useLibrary } from '../../store/library.ts';
import { sync } from '../../store/sync/link.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { Verdict } from '../model/Labelled.tsx';
import { ShareLink } from '../relay/ShareLink.tsx';
import { useRequest } from './use-request.ts';
import { ENDED, lastSynced, listOf, since, useMinutes, waitingIn } from './wording.ts';

interface Question {
  title: string;
  words: string;
  action: string;
  request(): Promise<void>;
}

const LEAVE: Question = {
  title: 'Stop syncing this device?',
  words: 'It keeps its library, and so do the others. Whatever is waiting to be sent stays here only.',
  action: 'Stop syncing',
  request: () => sync.leave(),
};

const ERASE: Question = {
  title: 'Erase everything from the relay?',
  words:
    'Every device keeps the library that it has, and stops syncing. One that is off now will not get what the relay was holding for it.',
  action: 'Erase',
  request: () => sync.erase(),
};

function removing({ id, name }: SyncedDevice): Question {
  return {
    title: `Remove ${name}?`,
    words:
      'It keeps what it has, and learns nothing new. Your other devices follow by themselves, and any link that you made before stops working.',
    action: 'Remove',
    request: () => sync.removeDevice(id),
  };
}

export function Devices({ status }: { status: SyncStatus }): ReactNode {
  const { whyEnded, trouble, warning, devices, link, relayHost, isRemoving, absent } = status;
  const games = useLibrary((state) => state.shelf?.games);
  const fileless = (games ?? []).flatMap(({ id, title, deletedAt }) =>
    !deletedAt && absent.some(({ gameId }) => gameId === id) ? title : [],
  );
  const notHere = fileless.length > 0 && (
    <p>
      <strong>This device does not have the file of {listOf(fileless)}.</strong> To play that here without sync, you
      will need to open its file yourself.
    </p>
  );
  const { isBusy, verdict, make } = useRequest();
  const [question, ask] = useState<Question>();
  const [isAlone] = useState(devices.length === 1 && !status.syncedAt);
  const others = devices.flatMap(({ name, isThis }) => (isThis ? [] : name));
  useMinutes();
  const button = (words: string, onClick: () => unknown, className = ''): ReactNode => (
    <button type="button" className={`button ${className}`} disabled={isBusy} onClick={onClick}>
      {words}
    </button>
  );

  if (whyEnded) {
    return (
      <>
        <p role="alert">
          {ENDED[whyEnded]} {whyEnded === 'gone' && 'It was erased from another device, or the relay has lost it.'}{' '}
          Nothing here is lost.
        </p>
        {notHere}
        {whyEnded === 'gone' && others.length > 0 && (
          <p className="hint">
            Sending it again shares it with {new Intl.ListFormat('en-GB').format(others)}. If you have removed one of
            those, stop syncing instead, and add this device afresh.
          </p>
        )}
        <Verdict verdict={verdict} />
        <div className="actions">
          {button('Stop syncing', () => make(LEAVE.request), whyEnded === 'gone' ? '' : 'primary')}
          {whyEnded === 'gone' && button('Send it all again', () => make(() => sync.sendAgain()), 'primary')}
        </div>
      </>
    );
  }
  return (
    <>
      <div className="sync-state">
        <p role="status">
          {lastSynced(status)} {waitingIn(status) || (!trouble && 'Nothing is waiting.')}
          {isRemoving && ' Your other devices have yet to hear of the one that you removed.'}
        </p>
        {button('Sync now', () => make(() => sync.syncNow()))}
      </div>
      <Verdict
        verdict={
          verdict ??
          (trouble ? { ok: false, message: `${trouble} You can play on, and it will be tried again.` } : undefined)
        }
      />
      {warning && <p className="hint">{warning}</p>}
      <ul className="rows" aria-label="Devices">
        {devices.map((device) => (
          <li key={device.id}>
            <span>
              {device.name}{' '}
              <small>{device.isThis ? 'this device' : device.seenAt && `heard from ${since(device.seenAt)}`}</small>
            </span>
            {!device.isThis && (
              <button
                type="button"
                className="button"
                aria-label={`Remove ${device.name}`}
                disabled={isBusy}
                onClick={() => ask(removing(device))}
              >
                Remove
              </button>
            )}
          </li>
        ))}
      </ul>
      {link && (
        <details open={isAlone}>
          <summary>Add a device</summary>
          <p className="hint">
            Open this on your other device. Whoever has it can read and change your whole library
            {new URL(link).hash.includes('token=') && ', and has your relay’s token'}.
          </p>
          <ShareLink link={link} label="The link for adding a device" />
        </details>
      )}
      <p className="hint">
        The relay at {relayHost} holds it all sealed, so a device catches up while the others are off.
      </p>
      <div className="actions">
        {button('Erase from the relay', () => ask(ERASE), 'plain')}
        {button('Stop syncing', () => ask(LEAVE), 'plain')}
      </div>
      {question && (
        <Dialog title={question.title} onClose={() => ask(undefined)}>
          <p>{question.words}</p>
          {[LEAVE, ERASE].includes(question) && notHere}
          <div className="actions">
            {button('Cancel', () => ask(undefined))}
            {button(question.action, () => [ask(undefined), make(question.request)], 'primary')}
          </div>
        </Dialog>
      )}
    </>
  );
}
