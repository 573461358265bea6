import { readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import type { Folder } from '../engine/formats/folder.ts';
import { isLitter } from '../engine/formats/zip.ts';
import { Problem } from '../engine/problem.ts';
import { readFile } from './read-file.ts';

/** A story's own folder. A symbolic link is followed only as far as it stays inside. */
export function diskFolder(folder: string): Folder {
  const inside = (path: string): string => {
    const real = realpathSync(join(folder, path));
    const way = relative(realpathSync(folder), real);
    if (way.split(sep)[0] !== '..' && !isAbsolute(way)) return real;
    throw new Problem(`“${path}” is a link that leads out of the story’s folder. Put a copy in its place.`);
  };
  const isDirectory = (path: string): boolean => {
    try {
      return statSync(join(folder, path)).isDirectory();
    } catch {
      // A link that leads nowhere matters only if the story names it.
      return false;
    }
  };
  return {
    list: (directory) =>
      readdirSync(inside(directory), { withFileTypes: true }).flatMap((entry) => {
        const holdsFiles = entry.isSymbolicLink() ? isDirectory(directory + entry.name) : entry.isDirectory();
        const name = holdsFiles ? `${entry.name}/` : entry.name;
        return isLitter(holdsFiles ? `${name}file` : name) ? [] : [name];
      }),
    read: async (path) => {
      const real = inside(path);
      // Reading a named pipe would wait for ever.
      if (!statSync(real).isFile()) throw new Problem('It is not an ordinary file.');
      return readFile(real);
    },
  };
}
