/** Ink stories, in each form that they come in. */
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { Compiler } from 'inkjs/full';
import { type Files, picture } from './story-folder.ts';

export const bytesOf = (text: string) => new TextEncoder().encode(text);

export const compiled = (source: string) => String(new Compiler(source).Compile().ToJson());

export const zipOf = (files: Files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]))),
  );

const MEDIA = {
  'art/light.png': picture(800, 400),
  'art/cover.png': picture(200, 280),
  'sound/waves.ogg': new Uint8Array(readFileSync('src/testing/fixtures/tune.ogg')),
  'sound/bell.mp3': new Uint8Array(readFileSync('src/testing/fixtures/chime.mp3')),
};

const TOP = `# title: The Lighthouse
# author: A Tester
# cover: art/cover.png
`;

const SHORE = `The tide is <i>out</i>. # audioloop: sound/waves.ogg
* [Climb the stairs] -> lamp_room
* [Go home] You go home. -> END
`;

const LAMP_ROOM = `=== lamp_room ===
# CLEAR
# IMAGE: art/light.png # alt: The great lamp
The lamp turns. # audio: sound/bell.mp3
* [Put it out] The sea goes dark. # audioloop:
  -> END
`;

export const LIGHTHOUSE = {
  'main.ink': `${TOP}INCLUDE parts/lamp.ink\n${SHORE}`,
  'parts/lamp.ink': LAMP_ROOM,
  ...MEDIA,
};

/** Laid out as Inky's "Export for web" does it. */
export function webExport(source = TOP + SHORE + LAMP_ROOM) {
  return {
    'index.html': `<!doctype html>
<html lang="en"><head><title>Rock &amp; Light</title><link rel="stylesheet" href="style.css"></head>
<body><div id="story"></div><script src="ink.js"></script><script src="The Light.js"></script><script src="main.js"></script></body></html>`,
    'style.css': 'body { margin: 0 }',
    'ink.js': 'var inkjs = {};',
    'main.js': 'new inkjs.Story(storyContent);',
    'The Light.js': `\uFEFFvar storyContent = ${compiled(source)};`,
    ...MEDIA,
  };
}
