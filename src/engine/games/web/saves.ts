/** A story's own saves, as its data files. Each item is a file, so that two tabs or devices clash only over the same one. */
import { fieldsIn } from '../../formats/json.ts';
import type { StoryFiles } from '../../game.ts';
import type { SaveChange, SavedItem } from './protocol.ts';

/** A name may be any text, and its file's name is plain. */
function fileNameOf(area: SavedItem[0], name: string): string {
  return `${area} ${name.replace(/[^\w .()-]|[ .]$/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}`;
}

/** A file that is damaged, or is not one of these, costs only itself. */
export async function readSaves(files: StoryFiles): Promise<SavedItem[]> {
  const items: SavedItem[] = [];
  for (const fileName of await files.list('data')) {
    const [, area, written = ''] = /^(storage|cookie) (.*)$/.exec(fileName) ?? [];
    if (!area) continue;
    const bytes = await files.read('data', fileName).catch(() => undefined);
    const value = fieldsIn(new TextDecoder().decode(bytes))?.value;
    const name = written.replace(/%([\da-f]{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
    if (typeof value === 'string') items.push([area as SavedItem[0], name, value]);
  }
  return items;
}

export async function changeSaves(files: StoryFiles, changes: readonly SaveChange[]): Promise<void> {
  for (const [area, name, value] of changes) {
    if (value === null) await files.remove('data', fileNameOf(area, name));
    else await files.write('data', fileNameOf(area, name), new TextEncoder().encode(JSON.stringify({ value })));
  }
}
