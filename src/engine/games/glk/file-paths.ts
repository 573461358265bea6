/** The interpreter knows files by path. Each path here stands for one of the player's stored files. */
import type { Prompt } from '../../protocol.ts';

export type FilePrompt = Prompt & { type: 'file' };

export const STORY_PATH = '/story/story';
export const FOLDERS = { storyfile: '/story', system_cwd: '/own', working: '/own', temp: '/temp' };

export interface StoredFile {
  use: FilePrompt['use'];
  name: string;
  /** The player named it, to be read or written. Otherwise the story did. */
  chosenTo?: FilePrompt['mode'];
}

/** It ends in an extension because the Glk library adds one to a path that has none. */
export function pathOfChoice({ use, mode }: FilePrompt, name: string): string {
  const escaped = encodeURIComponent(new TextDecoder().decode(new TextEncoder().encode(name)));
  return `/chosen/${mode}/${use}/${escaped}.file`;
}

/** Undefined for a temporary file. Whatever the story names for itself is data, even if it holds a saved game. */
export function fileAt(path: string): StoredFile | undefined {
  const [, chosenTo, use, name] =
    /^\/chosen\/(read|write)\/(save|transcript|commands|data)\/(.*)\.file$/.exec(path) ?? [];
  if (name !== undefined) return { use, name: decodeURIComponent(name), chosenTo } as StoredFile;
  return path.startsWith(`${FOLDERS.temp}/`)
    ? undefined
    : { use: 'data', name: path.replace(`${FOLDERS.working}/`, '') };
}

/** A transcript or a record of commands is only ever added to, so that undo takes nothing out of it. */
export function isLog({ use, chosenTo }: StoredFile): boolean {
  return chosenTo === 'write' && (use === 'transcript' || use === 'commands');
}
