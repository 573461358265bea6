/** How a name in a story finds its file, without leaving the story's folder. */

import { Problem } from '../problem.ts';
import { nearestSpelling } from '../spelling.ts';
import type { Listing } from './folder.ts';

export const MOST_FILES = 1000;
export const TOO_MANY_FILES = 'A story can have at most 1,000 files.';

const STAY_INSIDE = 'Put the file in the story’s folder, and name it from there.';

export class MissingFile extends Problem {
  /** The name that was probably meant. */
  readonly guess: string | undefined;

  constructor(name: string, guess: string | undefined) {
    super(`There is no file called “${name}” in this story.${guess ? ` Did you mean “${guess}”?` : ''}`);
    this.guess = guess;
  }
}

/**
 * The path of the file that a name means, or a `Problem`. Case, the form of accents and the lean of slashes do not
 * count, so that a story written on one system opens on any.
 */
export function locate(name: string, list: Listing | undefined): string {
  const parts = partsOf(name);
  if (!list) return parts.join('/');
  let path = '';
  for (const [index, part] of parts.entries()) {
    const wanted = index < parts.length - 1 ? `${part}/` : part;
    const names = list(path);
    const [found, rival] = names.includes(wanted) ? [wanted] : names.filter((each) => folded(each) === folded(wanted));
    if (rival) throw new Problem(`“${name}” could be either of two files. Write its capitals as the file has them.`);
    if (!found) {
      const guess = nearestTo(wanted, path, list);
      const whole = guess && guess + parts.slice(index + 1).join('/');
      throw new MissingFile(name, whole);
    }
    path += found;
  }
  return path;
}

function partsOf(name: string): string[] {
  const path = name.trim().replaceAll('\\', '/');
  const parts = path.split('/').filter((part) => part !== '' && part !== '.');
  const refuse = (what: string): never => {
    throw new Problem(`“${name}” ${what}. ${STAY_INSIDE}`);
  };
  if (/^([/~]|[a-z]:)/i.test(path)) refuse('is a place on one computer');
  if (/^[a-z][a-z\d+.-]*:/i.test(path)) refuse('is an address, and a story reads nothing from the network');
  if (parts.includes('..')) refuse('has “..”, which could lead out of the story');
  if (parts.length === 0) refuse('names no file');
  return parts;
}

function folded(name: string): string {
  return name.normalize().toLowerCase();
}

/** A slip in the spelling, another extension, or the same name one directory down. */
function nearestTo(wanted: string, directory: string, list: Listing): string | undefined {
  const stemOf = (name: string): string => folded(name).replace(/\.\w+$/, '');
  const isDirectory = (name: string): boolean => name.endsWith('/');
  const names = list(directory).toSorted();
  const alike = names.filter((name) => isDirectory(name) === isDirectory(wanted));
  const near = alike.find((name) => stemOf(name) === stemOf(wanted)) ?? nearestSpelling(wanted, alike);
  if (near) return directory + near;
  const holder = names.filter(isDirectory).find((name) => holds(directory + name, wanted, list));
  return holder && directory + holder + wanted;
}

function holds(directory: string, name: string, list: Listing): boolean {
  try {
    return list(directory).includes(name);
  } catch {
    // It is locked, or leads out of the story.
    return false;
  }
}
