/**
 * Runs in the sandboxed frame, before the story: stands in for what the sandbox takes away, and then becomes the story's
 * page. The story shares this script's world, so nothing here is trusted by the page.
 */
import type { FromFrame, Start } from '../messages.ts';
import { adoptPage, redirectAddresses } from './addresses.ts';
import { seedChance } from './chance.ts';
import { FORMATS } from './formats.ts';
import { standInForHistory } from './history.ts';
import { catchLinks, refreshIn } from './links.ts';
import { watchMoves } from './moves.ts';
import { OwnFiles } from './own-files.ts';
import { seal } from './seal.ts';
import { standInForStorage } from './storage.ts';
import { type Tell, tellOfBlocked } from './tell.ts';

addEventListener('message', ({ source, data, ports: [port] }: MessageEvent<Start>) => {
  if (source === parent.parent && port) void run(data, port);
});
parent.postMessage('ready', '*');

async function run({ files, saves, bookmark, format: formatName }: Start, port: MessagePort): Promise<void> {
  const tell: Tell = (message: FromFrame) => port.postMessage(message);
  port.onmessage = () => tell({ type: 'alive' });
  const format = formatName && FORMATS[formatName];
  const own = await OwnFiles.read(files, bookmark.page, tell);
  const page = new DOMParser().parseFromString(own.html, 'text/html');
  const refresh = refreshIn(page);
  const html = adoptPage(page, own);

  // This takes every listener off the window, so it comes before any is added.
  document.open();
  const write = document.write.bind(document);
  const storage = standInForStorage(saves, bookmark.session, format, tell, {
    noteRead: () => moves.noteRead(),
    noteChange: () => moves.noteChange(),
  });
  // A story that starts afresh each time would otherwise roll the same each time.
  const chance = seedChance(format ? bookmark.seed : Math.floor(Math.random() * 2 ** 32));
  const moves = watchMoves(format, storage, chance, tell);
  standInForHistory();
  redirectAddresses(own);
  const follow = catchLinks(own, tell, moves.leave);
  if (refresh) setTimeout(follow, refresh.afterMs, refresh.address);
  tellOfBlocked(tell);
  seal(tell);
  write(html);
  document.close();
}
