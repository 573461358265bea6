/**
 * What a zip's page says when it is opened from disk. The words are in the page itself, since it may be all that was
 * unpacked. A `crossorigin` stylesheet hides them: a browser refuses it on disk by the rule that refuses the player's
 * scripts, and so the page's policy need allow nothing more.
 */
import { strToU8 } from 'fflate';
import type { Files } from './built-site.ts';
import { escaped } from './game-page.ts';

export const FROM_DISK_STYLES: Files = {
  'hosted.css': strToU8('#from-disk { display: none; }\n'),
  'from-disk.css': strToU8(`:where(html:has(#from-disk)) { background: var(--paper, light-dark(#f8f3e8, #1b1815)); }
#from-disk { max-width: 36rem; margin: 12vh auto 3rem; padding: 0 0.75rem; font: 1.0625rem / 1.55 system-ui, sans-serif;
  color: light-dark(#2b2520, #e7ddcc); overflow-wrap: anywhere; }
#from-disk h1 { font: bold 2rem / 1.2 Georgia, serif; }
#from-disk ul { padding-left: 1.25rem; }
#from-disk li { margin-bottom: 0.75rem; }
#from-disk code { display: inline-block; font-size: 0.9em; }
`),
};

export function withWordFromDisk(page: string, title: string): string {
  const links = '<link rel="stylesheet" href="from-disk.css"><link rel="stylesheet" crossorigin href="hosted.css">';
  const word = `<main id="from-disk">
<h1>${escaped(title)}</h1>
<p>This copy of the game is made for a web site. A browser will not run it from a folder on your disk.</p>
<ul>
<li><strong>To play from disk,</strong> ask the author for the game as a single HTML file. To make one, run
<code>inglenook pack game.bin --single-file</code> in the unpacked folder.</li>
<li><strong>To play it in Inglenook,</strong> unpack the zip, choose <em>Open a story</em>, and pick <code>game.bin</code>.</li>
<li><strong>To publish it,</strong> upload the whole zip to a host such as itch.io as an HTML game, or unpack it on
any web server.</li>
</ul>
</main>`;
  return page.replace('</head>', `${links}</head>`).replace('</body>', () => `${word}</body>`);
}
