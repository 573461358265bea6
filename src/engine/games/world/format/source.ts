/** A story as plain data, whichever files hold it, with a way back from any value to its file, line and column. */

import { MissingFile, MOST_FILES, TOO_MANY_FILES } from '../../../formats/locate.ts';
import { ALL_PICTURES, type MeasuredPicture, readPicture, TOO_MANY_PICTURES } from '../../../formats/picture-file.ts';
import { Problem } from '../../../problem.ts';
import { replacing } from '../language/writing-mistake.ts';
import { isBundle } from '../signature.ts';
import { Bundle } from './bundle.ts';
import { Allowance } from './document.ts';
import { includesIn } from './file-names.ts';
import { type Aim, culpritOf } from './fixes.ts';
import { joined } from './joining.ts';
import { type Mistake, MOST_MISTAKES, oneShortLine, type Position } from './mistakes.ts';
import type { Path } from './paths.ts';
import { type Written, YamlFile } from './yaml-file.ts';

export type { Aim };

type Blame = Position & Pick<Mistake, 'length' | 'fix' | 'otherFix'>;

/** Raised once a story is known to be unplayable, and no more of its mistakes would be listed. */
export class EnoughMistakes extends Error {}

export class Source {
  /** Undefined if any of its files could not be read. */
  readonly data: unknown;
  readonly mistakes: Mistake[] = [];
  readonly #root: Written | undefined;
  readonly #bundle: Bundle | undefined;
  readonly #pictures = new Map<string, MeasuredPicture>();
  /** Each mistake so far, by where its cause is written. */
  readonly #made = new Set<string>();
  #pictureBytes = 0;
  #lacksFolder = false;

  /** `bytes` are one file of YAML, or what `gather` made of several. Throws a `Problem` if that is damaged. */
  constructor(bytes: Uint8Array) {
    this.#bundle = isBundle(bytes) ? new Bundle(bytes) : undefined;
    const roots = this.#readFiles(this.#bundle?.find(this.#bundle.main).unpack() ?? bytes);
    const [main, ...others] = roots ?? [];
    const clash = ({ file, keyAt }: Written, message: string): void => this.#add(file.positionOf(keyAt), message);
    this.#root = main?.members && others.length > 0 ? joined([main, ...others], clash) : main;
    this.data = this.#root?.value;
  }

  get hasErrors(): boolean {
    return this.mistakes.some(({ severity }) => severity === 'error');
  }

  /** Throws `EnoughMistakes`. */
  complain(path: Path, message: string, aim: Aim = {}, severity: Mistake['severity'] = 'error'): void {
    const { place, origin } = this.#find(path, aim);
    // What `<<` has copied to many places is wrong once.
    const made = JSON.stringify([origin.file, origin.line, origin.column, message]);
    if (this.#made.has(made)) return;
    if (this.mistakes.length >= MOST_MISTAKES) {
      if (this.hasErrors) throw new EnoughMistakes();
      if (severity === 'warning') return;
      // Warnings must not crowd out the reason that the story does not open.
      this.mistakes.pop();
    }
    this.#made.add(made);
    this.#add(place, message, severity);
  }

  /** A mapping's keys in the order written. `data` cannot say: JavaScript lists keys such as `101` first. */
  keysAt(path: Path): string[] {
    return [...(path.reduce(partOf, this.#root)?.members?.keys() ?? [])];
  }

  placeOf(path: Path, aim: Aim = {}): Position {
    const { file, line, column } = this.#find(path, aim).place;
    return { ...(file !== undefined && { file }), line, column };
  }

  /** The picture in one of the story's files. If there is none, that is a mistake at `path`, which names it. */
  picture(name: string, path: Path): MeasuredPicture | undefined {
    return this.#reach(
      name,
      (aim) => this.#find(path, aim).place,
      (bundle) => {
        const entry = bundle.find(name);
        const known = this.#pictures.get(entry.path);
        if (known) return known;
        this.#pictureBytes += entry.size;
        if (this.#pictureBytes > ALL_PICTURES) throw new Problem(TOO_MANY_PICTURES);
        const picture = readPicture(entry);
        this.#pictures.set(entry.path, picture);
        return picture;
      },
    );
  }

  /** The main file's first, and each before those that it includes. A file is read once, however often it is named. */
  #readFiles(main: Uint8Array): Written[] | undefined {
    const allowance = new Allowance();
    const roots: Written[] = [];
    const paths = new Set<string | undefined>();
    let isWhole = true;
    const read = (bytes: Uint8Array, path: string | undefined): Written | undefined => {
      const file = new YamlFile(bytes, path, allowance);
      paths.add(path);
      for (const { offset, message, fix } of file.faults)
        this.#add({ ...file.positionOf(offset), ...(fix && { fix }) }, message);
      if (file.root && file.isSound) roots.push(file.root);
      else isWhole = false;
      for (const written of file.isSound || this.#bundle ? includesIn(file) : []) {
        const name = String(written.value);
        if (allowance.isSpent || this.mistakes.length >= MOST_MISTAKES) isWhole = false;
        else if (
          !this.#reach(
            name,
            (aim) => blaming(written, '', undefined, aim),
            (bundle) => include(name, bundle),
          )
        )
          isWhole = false;
      }
      return file.isSound ? file.root : undefined;
    };
    const include = (name: string, bundle: Bundle): true => {
      const { path, unpack } = bundle.find(name);
      if (paths.has(path)) return true;
      if (paths.size >= MOST_FILES) throw new Problem(TOO_MANY_FILES);
      const root = read(unpack(), path);
      if (root && (root.items || typeof root.value !== 'object')) {
        // A zip keeps a symbolic link as a file that holds a path.
        const advice = 'If it is a link to another file, put that file in its place.';
        throw new Problem(`“${name}” must hold keys of a story, such as “rooms” or “things”. ${advice}`);
      }
      const more = root?.members?.get('include');
      const odd = (more?.items ?? (more?.members ? [more] : [])).find(({ value }) => typeof value === 'object');
      if (odd) this.#add(odd.file.positionOf(odd.start), '“include” must be a file’s name, or a list of them.');
      return true;
    };
    read(main, this.#bundle?.main);
    return isWhole ? roots : undefined;
  }

  /** Does something with another of the story's files, and makes a mistake of its failure. */
  #reach<Result>(name: string, blame: (aim: Aim) => Blame, use: (bundle: Bundle) => Result): Result | undefined {
    try {
      if (this.#bundle) return use(this.#bundle);
      const advice = 'Add the whole folder that holds them, or a zip of it.';
      if (!this.#lacksFolder) this.#add(blame({}), `This story needs other files, such as “${name}”. ${advice}`);
      this.#lacksFolder = true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const remedy = replacing(error instanceof MissingFile ? error.guess : undefined);
      // A limit that has been passed would be passed again by each file after it.
      if (!this.#made.has(error.message)) this.#add(blame({ remedy }), error.message);
      this.#made.add(error.message);
    }
    return undefined;
  }

  /**
   * As near as the story comes to the path. A key that `<<` has brought may be wrong only in its new place, so that is
   * where it is shown, while its `origin` is where it was written.
   */
  #find(path: Path, aim: Aim): { place: Blame; origin: Position } {
    let written = this.#root;
    if (!written) return { place: { line: 1, column: 1 }, origin: { line: 1, column: 1 } };
    let reached = 0;
    let holder: Written | undefined;
    for (let next: Written | undefined; reached < path.length && !written.isAlias; reached++, written = next) {
      next = partOf(written, path[reached] as Path[number]);
      if (!next) break;
      holder = written;
    }
    const { file, start, keyAt, mergedAt, isAlias } = written;
    const at = (offset: number, from: number = offset): { place: Position; origin: Position } => ({
      place: file.positionOf(offset),
      origin: file.positionOf(from),
    });
    // A response that is only text stands for a step that says it.
    const isSaid = reached === path.length - 1 && path.at(-1) === 'say' && typeof written.value !== 'object';
    if (reached < path.length && !isSaid) return at(isAlias ? start : keyAt);
    if (aim.key ? mergedAt !== undefined : isAlias) return aim.key ? at(mergedAt ?? keyAt, keyAt) : at(start);
    const place = blaming(written, String(path.at(-1)), holder, aim);
    return { place, origin: place };
  }

  #add(place: Blame, message: string, severity: Mistake['severity'] = 'error'): void {
    if (this.mistakes.length < MOST_MISTAKES)
      this.mistakes.push({ ...place, severity, message: oneShortLine(message) });
  }
}

function blaming(written: Written, name: string, holder: Written | undefined, aim: Aim): Blame {
  const { from, to, fix, otherFix } = culpritOf(written, name, holder, aim);
  return { ...written.file.positionOf(from), length: to - from, ...(fix && { fix }), ...(otherFix && { otherFix }) };
}

function partOf(written: Written | undefined, part: Path[number]): Written | undefined {
  return written?.items ? written.items[Number(part)] : written?.members?.get(String(part));
}
