/** Adding, naming, renaming and deleting the open story's files. What cannot be done is `Explained`. */
import type { EditingTraits, Rewritten } from '../../engine/studio/editing/protocol.ts';
import type { Source } from '../../engine/studio/protocol.ts';
import { Explained } from '../explained.ts';
import { studio } from './link.ts';
import { keepVersion, renameFile, storeNow, useProject, writeFile } from './project.ts';

/** Where the source is edited, so that each change to it can be undone there. */
export interface Desk {
  rewrite(path: string, text: string): void;
  carryOver(from: string, to: string): void;
}

const LONGEST_PATH = 150;
const NO_BYTES = new Uint8Array();

/** For a question about its text: a picture would be copied to the worker each time. */
export function textsOf(source: Source): Source {
  const files = Object.entries(source.files).map(([path, content]) => [
    path,
    typeof content === 'string' ? content : NO_BYTES,
  ]);
  return { ...source, files: Object.fromEntries(files) };
}

/** Gives its path. The source names it, if the kind has a way that asks nothing. */
export async function addFile(name: string, traits: EditingTraits, desk: Desk): Promise<string> {
  const path = pathFrom(name, traits.extension);
  if (isPictureName(path, traits))
    throw new Explained(`A name that ends in ${extensionOf(path)} is for a picture. Choose Add pictures to add one.`);
  writeFile(path, '');
  const uses = await studio().fileUses(textsOf(opened()));
  const naming = uses[path]?.namings.find(({ asks }) => !asks);
  if (naming) await rewriting(desk, (source) => studio().nameFile(source, path, naming.id, ''));
  return path;
}

/** Gives its path, which is never that of a file that is already there. */
export async function addPicture(file: File, { pictures }: EditingTraits): Promise<string> {
  const extension = extensionOf(file.name).toLowerCase();
  if (!pictures) throw new Explained('A story of this kind has no pictures.');
  if (!pictures.extensions.includes(extension))
    throw new Explained(`“${file.name}” is not a picture that a story can show: ${pictures.extensions.join(', ')}.`);
  if (file.size > pictures.largest)
    throw new Explained(`“${file.name}” is too large: a picture can be at most ${pictures.largest / 2 ** 20} MB.`);
  const { id } = useProject.getState();
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (useProject.getState().id !== id) throw new Explained('The story was closed before the picture could be added.');
  const words = file.name
    .slice(0, -extension.length)
    .normalize()
    .slice(0, 60)
    .match(/[\p{L}\p{M}\p{N}_]+/gu);
  const stem = `pictures/${words?.join('-') ?? 'picture'}`;
  let path = stem + extension;
  for (let number = 2; clashWith(path); number++) path = `${stem}-${number}${extension}`;
  writeFile(path, bytes);
  return path;
}

export async function nameFile(path: string, naming: string, answer: string, desk: Desk): Promise<void> {
  if (!(await rewriting(desk, (source) => studio().nameFile(source, path, naming, answer))))
    throw new Explained(`Mend the mistakes in ${opened().main} first, so that there is a place to name it.`);
}

/** Gives its new path. Wherever the source names it follows. */
export async function moveFile(from: string, name: string, traits: EditingTraits, desk: Desk): Promise<string> {
  const to = pathFrom(name, extensionOf(from), from);
  if (to === from) return to;
  const isText = typeof opened().files[from] === 'string';
  if (isText === isPictureName(to, traits) && extensionOf(to) !== extensionOf(from))
    throw new Explained(`A new name cannot make text a picture, or a picture text. End it in ${extensionOf(from)}.`);
  await rewriting(desk, (source) => studio().followFile(source, from, to));
  desk.carryOver(from, to);
  renameFile(from, to);
  return to;
}

export async function deleteFile(path: string, desk: Desk): Promise<void> {
  // If the story cannot be stored there would be no way back, so that stops it. A named version is never thinned out.
  await storeNow();
  await keepVersion('Before deleting a file', `With ${path}`);
  await rewriting(desk, (source) => studio().followFile(source, path, undefined));
  writeFile(path, undefined);
}

/** Asks again if the author has typed meanwhile. Gives whether anything changed. */
async function rewriting(desk: Desk, ask: (source: Source) => Promise<Rewritten>): Promise<boolean> {
  const { id } = useProject.getState();
  for (;;) {
    const source = opened();
    const changed = Object.entries(await ask(textsOf(source)));
    if (useProject.getState().id !== id) throw new Explained('The story was closed before this could be done.');
    if (opened() !== source) continue;
    for (const [path, text] of changed) desk.rewrite(path, text);
    return changed.length > 0;
  }
}

function opened(): Source {
  const { source } = useProject.getState();
  if (!source) throw new Explained('The story has been closed.');
  return source;
}

function extensionOf(path: string): string {
  return /\.\w+$/.exec(path)?.[0] ?? '';
}

function isPictureName(path: string, { pictures }: EditingTraits): boolean {
  return !!pictures?.extensions.includes(extensionOf(path).toLowerCase());
}

/** One that a folder on any system could hold. */
function pathFrom(name: string, extension: string, renamed?: string): string {
  const parts = name
    .normalize()
    .split(/[/\\]/)
    .map((part) => part.trim());
  if (parts.at(-1) === '') throw new Explained('Give the file a name.');
  if (parts.some((part) => part === '' || /^[.~]|\.$|[<>:"|?*\p{Cc}]/u.test(part)))
    throw new Explained('A name cannot start or end with a dot, or have any of < > : " | ? * in it.');
  const path = parts.join('/') + (extensionOf(name.trim()) ? '' : extension);
  if (path.length > LONGEST_PATH) throw new Explained(`A name can have at most ${LONGEST_PATH} characters.`);
  const clash = clashWith(path, renamed);
  if (clash) throw new Explained(`There is already “${clash}”. Choose another name.`);
  return path;
}

/** Case does not tell two files apart on every disk, and no name can be both a file and a folder. */
function clashWith(path: string, renamed?: string): string | undefined {
  const wanted = `${path.toLowerCase()}/`;
  return Object.keys(opened().files).find((other) => {
    const taken = `${other.toLowerCase()}/`;
    return other !== renamed && (taken.startsWith(wanted) || wanted.startsWith(taken));
  });
}
