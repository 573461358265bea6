/** Where a server can be reached, and how to tell a phone. */
import { BlockList, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

export const LOOPBACK = '127.0.0.1';

/** Of containers, virtual machines and tunnels, which a phone at home cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|cni|podman|lxc|lxd|tun|utun|wg|tailscale)/i;

const HOME_NETWORKS = new BlockList();
HOME_NETWORKS.addSubnet('192.168.0.0', 16);
HOME_NETWORKS.addSubnet('10.0.0.0', 8);
HOME_NETWORKS.addSubnet('172.16.0.0', 12);

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'internal'>[]>;

export interface Addresses {
  /** For a browser on this computer. */
  here: string;
  /** For other devices, the likeliest first. */
  others: string[];
}

export function addressesOf(listening: string, port: number, interfaces: Interfaces): Addresses {
  const urlOf = (address: string): string => `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
  if (listening !== '0.0.0.0' && listening !== '::') return { here: urlOf(listening), others: [urlOf(listening)] };
  const found = Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ name, ...address })))
    .filter(({ address, internal }) => !internal && !/^(169\.254\.|fe80:)/i.test(address))
    .filter(({ address }) => listening === '::' || !isIPv6(address));
  const real = found.filter(({ name }) => !VIRTUAL.test(name));
  const atHome = real.filter(({ address }) => !isIPv6(address) && HOME_NETWORKS.check(address));
  const best = [atHome, real, found].find((some) => some.length > 0) ?? [];
  return { here: urlOf(LOOPBACK), others: best.map(({ address }) => urlOf(address)) };
}

export function invitation(others: string[], inColour: boolean): string[] {
  const [first] = others;
  if (first === undefined) return ['This computer is on no network, so no other device can reach it.'];
  // The blocks are the code's light squares, so they must be light whatever the terminal's own colours are.
  const code = renderUnicodeCompact(first, { border: 2 }).split('\n');
  return [
    ...code.map((row) => (inColour ? `\x1b[97;40m${row}\x1b[0m` : row)),
    /^http:\/\/(127\.|\[::1\])/.test(first)
      ? `Only this computer can open ${first}. For a phone, use --host 0.0.0.0.`
      : `On another device, scan the code or open ${others.join(' or ')}`,
    'This is plain HTTP: a phone cannot install the app or play offline, and its network can see and change the page.',
  ];
}
