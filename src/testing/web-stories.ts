/** Web stories of our own. Their format is a few lines that keep a state where SugarCube keeps its own. */
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import type { PlayerInput } from '../engine/protocol.ts';
import { type Files, picture } from './story-folder.ts';

const FORMAT = `
const state = JSON.parse(sessionStorage.getItem('story.state')) ?? { at: 'Start', steps: 0 };
function show() {
  sessionStorage.setItem('story.state', JSON.stringify(state));
  const source = document.querySelector('tw-passagedata[name="' + state.at + '"]').textContent;
  document.querySelector('.passage').innerHTML = source
    .replace('$steps', state.steps)
    .replace('$roll', Math.floor(Math.random() * 1e6))
    .replace(/\\[\\[(.*?)\\]\\]/g, '<button data-passage="$1">$1</button>');
}
function go(at) {
  Object.assign(state, { at, steps: state.steps + 1 });
  show();
}
document.addEventListener('click', ({ target }) => target.dataset.passage && go(target.dataset.passage));
show();`;

const PASSAGES = {
  Start: 'The lamp is out. [[Climb]]',
  Climb: 'Step $steps, roll $roll. [[Climb]]',
  StoryAuthor: "by ''Ada Keeper''",
};

interface Parts {
  title?: string;
  format?: string;
  passages?: Record<string, string>;
  head?: string;
  body?: string;
  script?: string;
}

export function twine({ title = 'The Lighthouse', format = 'SugarCube 2.37.3', ...parts }: Parts = {}): string {
  const [name, version] = format.split(' ');
  const passages = Object.entries({ ...PASSAGES, ...parts.passages }).map(
    ([key, text]) => `<tw-passagedata pid="1" name="${key}">${text.replaceAll('<', '&lt;')}</tw-passagedata>`,
  );
  return `<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><title>${title}</title>${parts.head ?? ''}</head><body>
<div id="passages"><div class="passage"></div></div>${parts.body ?? ''}
<tw-storydata name="${title}" startnode="1" ifid="0f8e2a1c-5b7d-4c3e-9a60-1d2e3f4a5b6c" format="${name}" format-version="${version}" hidden>${passages.join('')}</tw-storydata>
<script>${FORMAT}</script><script>${parts.script ?? ''}</script></body></html>`;
}

/** What the page sends when a link is followed. */
export function move(label: string, page = 'index.html'): PlayerInput {
  const bookmark = { id: label, page, seed: 1, session: JSON.stringify([['story.state', label]]) };
  return { type: 'panel', data: { type: 'move', bookmark, label, text: `You chose ${label}.` } };
}

export function zipOf(files: Files): Buffer {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, it]) => [path, Buffer.from(it)]))));
}

/** A fifth of a second of silence, as a WAV file. */
function silence(): Buffer {
  const header = '52494646 64060000 57415645 666d7420 10000000 0100 0100 401f0000 401f0000 0100 0800 64617461 40060000';
  return Buffer.concat([Buffer.from(header.replaceAll(' ', ''), 'hex'), Buffer.alloc(1600, 128)]);
}

/** Each way of naming a file of its own. The story lists those that worked. */
export const WAYS = 'background css fetch font image import inline module script sound tag written xhr';

const TRIES = `
const worked = new Set();
function works(way) {
  worked.add(way);
  document.querySelector('#worked').textContent = [...worked].sort().join(' ');
}
const loads = (way, address) => Object.assign(new Image(), { onload: () => works(way), src: address });
const drawn = (way, id) => loads(way, /"(.*)"/.exec(getComputedStyle(document.getElementById(id)).backgroundImage)[1]);
addEventListener('load', () => {
  works('script');
  if (document.querySelector('#tag').naturalWidth === 40) works('tag');
  loads('image', ['art', 'Sea View.PNG'].join('/'));
  drawn('css', 'worked');
  drawn('inline', 'inline');
  document.querySelector('#later').style.backgroundImage = 'url(art/lamp.png)';
  setTimeout(() => drawn('background', 'later'));
  document.querySelector('#later').innerHTML = '<img alt="" src="./art/lamp.png?v=2" onload="works(\\'written\\')">';
  fetch('data/tides.json').then((got) => got.json()).then(({ high }) => high === 6 && works('fetch'));
  const request = Object.assign(new XMLHttpRequest(), { onload: () => works('xhr') });
  request.open('GET', 'data/tides.json');
  request.send();
  document.fonts.load('1em Keeper').then((faces) => faces.length > 0 && works('font'));
  document.addEventListener('click', () => Object.assign(new Audio('sound/' + 'bell.wav'), { onended: () => works('sound') }).play());
});`;

export const lighthouse = (): Files => ({
  'lighthouse/index.html': twine({
    head: '<link rel="stylesheet" href="style/main.css"><script src="js/tries.js"></script><script type="module" src="js/a.js"></script>',
    body: '<img id="tag" alt="" src="art/lamp.png"><p id="worked"></p><p id="inline" style="background: url(\'art/lamp.png\')"></p><p id="later"></p>',
  }),
  'lighthouse/js/tries.js': TRIES,
  'lighthouse/js/a.js': "import { name } from './b.js'; works(name); import('./c.js');",
  'lighthouse/js/b.js': "import './a.js'; export const name = 'module';",
  'lighthouse/js/c.js': "works('import');",
  'lighthouse/style/main.css': '@import "fonts.css"; #worked { background: url(../art/lamp.png) no-repeat -99px }',
  'lighthouse/style/fonts.css': '@font-face { font-family: Keeper; src: url("keeper.woff2") }',
  'lighthouse/style/keeper.woff2': readFileSync(
    'node_modules/@fontsource-variable/literata/files/literata-latin-wght-normal.woff2',
  ),
  'lighthouse/art/lamp.png': picture(40, 30),
  'lighthouse/art/sea view.png': picture(20, 10),
  'lighthouse/sound/bell.wav': silence(),
  'lighthouse/data/tides.json': '{ "high": 6 }',
});
