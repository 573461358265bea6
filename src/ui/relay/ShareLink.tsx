import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { encode } from 'uqr';
import { HOME_ADDRESS } from '../../engine/relay/protocol.ts';
import './relay.css';

const ON_THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A link for another device to open: as a QR code, and to copy. */
export function ShareLink({ link: own, label }: { link: string; label: string }): ReactNode {
  const link = useLinkForOthers(own);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  const copy = (): void => {
    field.current?.select();
    // `navigator.clipboard` is missing on plain HTTP, which is how phones at home reach the app.
    if (document.execCommand('copy')) setCopied(link);
  };
  return (
    <div className="share-link">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`${label}, as a QR code`}>
        <path d={squares.join('')} />
      </svg>
      <div className="field-row">
        <input ref={field} className="field" aria-label={label} value={link} readOnly />
        <button type="button" className="button" onClick={copy}>
          {copied === link ? 'Copied' : 'Copy'}
        </button>
      </div>
      {ON_THIS_COMPUTER.test(new URL(link).hostname) && (
        <p className="hint">
          This link works on this computer only. For others at home, run{' '}
          <code>inglenook serve --relay --host 0.0.0.0</code> in place of this server.
        </p>
      )}
    </div>
  );
}

/** No other device can open an address on loopback, so the server is asked what they know it by. */
function useLinkForOthers(link: string): string {
  const [site, setSite] = useState<string>();
  const { hostname, hash } = new URL(link);
  useEffect(() => {
    if (!ON_THIS_COMPUTER.test(hostname)) return;
    fetch(HOME_ADDRESS)
      .then((response) => response.json())
      .then((address: unknown) => typeof address === 'string' && URL.canParse(address) && setSite(address), String);
  }, [hostname]);
  return site ? site + hash : link;
}
