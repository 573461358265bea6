import { request as overHttp } from 'node:http';
import { request as overHttps } from 'node:https';
import { text } from 'node:stream/consumers';

/** Requests as they are written, since `fetch` tidies a path and will not set Host. `usual` is for `node:http`. */
export function requestsTo(relay: string, usual = {}) {
  const { pathname, protocol } = new URL(relay);
  const start = (method: string, path: string, headers = {}) => {
    const request = (protocol === 'https:' ? overHttps : overHttp)(relay, {
      agent: false,
      ...usual,
      method,
      path: pathname + path,
      headers: { 'Content-Type': 'application/json', Connection: 'keep-alive', ...usual.headers, ...headers },
    });
    const answer = new Promise((resolve, reject) => request.on('response', resolve).on('error', reject)).then(
      async (response) => ({
        status: response.statusCode,
        headers: response.headers,
        next: response.headers['stream-next-offset'],
        body: await text(response),
      }),
    );
    return { request, answer };
  };
  const send = (method: string, path: string, headers = {}, body?: string | Buffer) => {
    const { request, answer } = start(method, path, headers);
    request.end(body);
    return answer;
  };
  return {
    start,
    send,
    create: (name: string, headers = {}) => send('PUT', name, headers),
    append: (name: string, ...messages: unknown[]) => send('POST', name, {}, JSON.stringify(messages)),
    read: (name: string, offset = '-1') => send('GET', `${name}?offset=${offset}`),
    poll: (name: string, offset = 'now', headers = {}) =>
      send('GET', `${name}?offset=${offset}&live=long-poll`, headers),
    status: async (name: string, headers = {}) => (await send('HEAD', name, headers)).status,
  };
}
