/** One page that holds the player and the game as a zip in base64, and the script in loader/ that runs them. */
import { sha256 } from '@noble/hashes/sha2.js';
import { strFromU8, strToU8 } from 'fflate';
import { singleFilePolicy } from '../content-security-policy.ts';
import { Problem } from '../engine/problem.ts';
import { type ReadSite, readFiles, readNeeds, readText, zipOf } from './built-site.ts';
import { digestOf, type GameToPack, slugOf } from './game.ts';
import { escaped, gamePage } from './game-page.ts';
import { addressOf, CONTENTS_ID } from './loader/contents.ts';
import { LOADER } from './manifest.ts';

/** A browser holds the page's text, and several copies of the game while it unpacks it. */
const MAX_GAME_MEGABYTES = 64;

export async function makeSingleFile(game: GameToPack, read: ReadSite): Promise<File> {
  if (game.bytes.length > MAX_GAME_MEGABYTES * 2 ** 20) {
    throw new Problem(`This game is too large for a single file, which holds ${MAX_GAME_MEGABYTES} MB. Make a zip.`);
  }
  const { usesModel, entry, files } = await readNeeds(read, game.kind);
  const [sitePage, loader, icon, player] = await Promise.all([
    readText(read, 'index.html'),
    readText(read, LOADER),
    read('icons/icon.svg'),
    readFiles(read, files),
  ]);
  // The library resumes whatever it last had from an address, and names an untitled game after its file.
  const gamePath = `${digestOf(game)}/${asPathSegment(game.title)}.bin`;
  // The licences open in a tab of their own, which cannot read this page's blobs.
  const [licences, licencesStyle] = await Promise.all([readText(read, 'notices.html'), readText(read, 'notices.css')]);
  const styled = licences.replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${licencesStyle}</style>`);
  const contents = zipOf({ ...player, 'notices.html': strToU8(styled), [gamePath]: game.bytes });
  const styles = [...sitePage.matchAll(/<link rel="stylesheet"[^>]* href="\.\/([^"]+)"/g)].map(([, path]) => path);
  const policy = singleFilePolicy({ script: hashOf(loader), style: hashOf(licencesStyle) }, usesModel);

  const bare = sitePage
    .replace(/\s*(<link [^>]*>|<script [^>]*><\/script>)/g, '')
    .replace(/(<meta http-equiv="Content-Security-Policy" content=")[^"]*/, `$1${policy}`);
  const [head, body] = gamePage(bare, game, addressOf(gamePath), usesModel).split('</head>');
  const [beforeContents, end] = body?.split('</body>') ?? [];
  const parts = [
    `${head}<link rel="icon" href="data:image/svg+xml;base64,${base64(icon)}">\n<script>${loader}</script>\n</head>`,
    `${beforeContents}<script type="application/octet-stream" id="${CONTENTS_ID}"`,
    ` data-entry="${escaped(entry)}" data-styles="${escaped(styles.join(' '))}">`,
    base64(contents),
    `</script>\n</body>${end}`,
  ];
  return new File(parts, `${slugOf(game)}.html`, { type: 'text/html' });
}

/** Passing through UTF-8 mends half a surrogate pair, which cannot be put in an address. */
function asPathSegment(text: string): string {
  return encodeURIComponent(strFromU8(strToU8(text.slice(0, 200))));
}

function hashOf(text: string): string {
  return base64(sha256(strToU8(text)));
}

function base64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}
