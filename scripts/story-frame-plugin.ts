/** Makes the two documents that hold a web story's frame, and the script that runs in it before the story's own. */
import { build, type Plugin, type Rolldown } from 'vite';
import { FRAMES, framePolicy } from '../src/content-security-policy.ts';

const SCRIPT = 'virtual:story-frame';

/** The page narrows the second policy to the sites that the player has allowed. */
const HOLDERS = new Map([
  [FRAMES.sealed, holder(framePolicy([]))],
  [FRAMES.opened, holder(framePolicy(['https:', 'http:']))],
]);

export function storyFrame(): Plugin {
  return {
    name: 'story-frame',
    resolveId: (id) => (id === SCRIPT ? `\0${SCRIPT}` : undefined),
    load: async (id) => (id === `\0${SCRIPT}` ? `export default ${JSON.stringify(await buildScript())}` : undefined),
    generateBundle(): void {
      for (const [fileName, source] of HOLDERS) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares }): void {
      for (const [name, source] of HOLDERS)
        middlewares.use(`/${name}`, (_, response) => response.setHeader('Content-Type', 'text/html').end(source));
    },
  };
}

/** It has no script, and so does nothing for any other page that frames it. */
function holder(policy: string): string {
  return `<!doctype html>
<html lang="en" data-holds-story>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta http-equiv="X-DNS-Prefetch-Control" content="off">
<meta name="referrer" content="no-referrer">
<title>Story</title>
<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0; background: white }</style>
<body>
`;
}

async function buildScript(): Promise<string> {
  const [built] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { write: false, lib: { entry: 'src/ui/web/frame/main.ts', formats: ['iife'], name: 'frame' } },
  })) as Rolldown.RolldownOutput[];
  const code = built?.output[0].code ?? '';
  if (/<\/script|<!--/i.test(code)) throw new Error('The frame’s script has text that would end its script element.');
  return `'use strict';${code}`;
}
