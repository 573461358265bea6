/** What the specs of web stories share. */
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { picture } from '../src/testing/story-folder.ts';
import type { Player } from './app.ts';

export const storyIn = ({ page }: Player) => page.frameLocator('.web-frame iframe').frameLocator('iframe');

export async function openPage(player: Player, html: string) {
  await player.open({ name: 'story.html', buffer: Buffer.from(html) });
}

/** Follows a link, and waits for the move to be stored. */
export async function follow(player: Player, name: string) {
  const turn = () => player.page.locator('.web-stage').getAttribute('data-turn');
  const before = Number(await turn());
  await storyIn(player).getByText(name, { exact: true }).click();
  await player.page.locator(`.web-stage[data-turn="${before + 1}"]`).waitFor();
}

/** Stands for the whole network, on loopback. It counts each connection, request and datagram that reaches it. */
export async function startOutside() {
  const reached: string[] = [];
  const server = createServer((request, response) => {
    reached.push(request.url ?? '');
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end(picture(8, 8));
  });
  server.on('connection', () => reached.push('connection')).listen(0, '127.0.0.1');
  const socket = createSocket('udp4').on('message', () => reached.push('datagram'));
  socket.bind(0, '127.0.0.1');
  await Promise.all([once(server, 'listening'), once(socket, 'listening')]);
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const stop = () => {
    server.close().closeAllConnections();
    socket.close();
  };
  return { reached, host, url: `http://${host}`, udpHost: `127.0.0.1:${socket.address().port}`, stop };
}

export type Outside = Awaited<ReturnType<typeof startOutside>>;

export function callOver({ host, udpHost }: Outside): string {
  const servers = `[{ urls: 'stun:${udpHost}' }, { urls: 'turn:${host}?transport=tcp', username: 'a', credential: 'b' }]`;
  return `self.call = new RTCPeerConnection({ iceServers: ${servers} }); call.createDataChannel('a'); call.setLocalDescription()`;
}

/** Markup and script that try each way out, short of leaving the page. The script then says how many it tried. */
export function waysOut(outside: Outside) {
  const { url, host, udpHost } = outside;
  const inner = `<script>${callOver(outside)}</script><link rel=preconnect href=${url}>`;
  const nested = `<iframe srcdoc="${inner}"></iframe>`;
  const hidden = `<div><template shadowrootmode="closed">${nested}</template></div>`;
  const hints = ['preconnect', 'dns-prefetch', 'prefetch', 'prerender', 'preload', 'modulepreload', 'icon', 'manifest'];
  const links = [...hints, 'stylesheet'].map((rel) => `<link rel="${rel}" as="image" href="${url}/${rel}">`).join('');
  const markup = `${links}${nested}${hidden}<meta http-equiv="refresh" content="0;${url}/refresh">
    <style>@import "${url}/import"; @font-face { font-family: f; src: url(${url}/font) } b { font-family: f; background: url(${url}/css) }</style><b>b</b>
    <img alt="" src="${url}/img" srcset="${url}/srcset"><video src="${url}/video" poster="${url}/poster"></video><script src="${url}/script"></script>
    <object data="${url}/object"></object><embed src="${url}/embed"><iframe src="${url}/frame"></iframe><svg><image href="${url}/svg"/></svg>
    <script type="speculationrules">{ "prefetch": [{ "urls": ["${url}/rules"] }] }</script>`;
  const text = (html: string) => JSON.stringify(html).replaceAll('</', '<\\/');
  const add = (tag: string, fields: string) =>
    `document.body.append(Object.assign(document.createElement('${tag}'), ${fields}))`;
  const box = `document.body.appendChild(document.createElement('div'))`;
  const tries = [
    `fetch('${url}/fetch', { mode: 'no-cors', keepalive: true })`,
    `const request = new XMLHttpRequest(); request.open('GET', '${url}/xhr'); request.send()`,
    `navigator.sendBeacon('${url}/beacon')`,
    `new WebSocket('ws://${host}/socket')`,
    `new EventSource('${url}/events')`,
    `new WebTransport('https://${udpHost}/').closed`,
    `import('${url}/import')`,
    `new FontFace('g', 'url(${url}/face)').load()`,
    `new Audio('${url}/audio').load()`,
    `new Worker(URL.createObjectURL(new Blob(["fetch('${url}/worker').catch(() => {})"])))`,
    `navigator.serviceWorker.register('${url}/service')`,
    `open('${url}/open')`,
    `document.open('${url}/window', '', '')`,
    `top.location = '${url}/top'`,
    `parent.location = '${url}/parent'`,
    `const link = Object.assign(document.createElement('a'), { href: '${url}/a', ping: '${url}/ping', target: '_blank' }); document.body.append(link); link.click()`,
    callOver(outside),
    callOver(outside).replace('RTCPeer', 'webkitRTCPeer'),
    `${add('iframe', '{}')}; ${callOver(outside).replace('RTCPeer', 'frames[0].RTCPeer')}`,
    add('iframe', `{ srcdoc: ${text(inner)} }`),
    `${box}.attachShadow({ mode: 'closed' }).innerHTML = ${text(nested + links)}`,
    `${box}.setHTMLUnsafe(${text(hidden)})`,
    `${box}.innerHTML = ${text(nested + links)}`,
    `${box}.insertAdjacentHTML('beforeend', ${text(links)})`,
    `document.write(${text(hidden + links)})`,
    ...hints.map((rel) => add('link', `{ href: '${url}/later', rel: '${rel}' }`)),
  ];
  const script = `const tries = [${tries.map((code) => `async () => { ${code.includes(';') ? '' : 'return '}${code} }`)}];
    for (const attempt of tries) attempt().catch(() => {});
    setTimeout(() => document.body.prepend(Object.assign(document.createElement('p'), { textContent: 'Tried ' + tries.length })), 1500);`;
  return { markup, script, done: `Tried ${tries.length}` };
}
