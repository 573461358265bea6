import * as glue from 'emglken/build/glulxe.js';
import { sameBytes, viewOf } from '../../bytes.ts';
import type { OpenGame } from '../../game.ts';
import { formType, readChunks } from '../../iff.ts';
import { Problem } from '../../problem.ts';
import { GlkGame } from './glk-game.ts';
import { readInformDictionary } from './inform-dictionary.ts';
import { Pictures } from './pictures.ts';
import { slimBlorb } from './slim-blorb.ts';

/** Glulx specification 1.4. */
const Header = { version: 4, ramStart: 8, extStart: 12, endMem: 16, checksum: 32, size: 36 };
const VERSIONS = { oldest: 0x00020000, newest: 0x000301ff };
const PAGE_SIZE = 256;

/** A saved game names its story by the start of its memory (Glulx specification 1.8.4). */
const IDENTITY_SIZE = 128;

export const open: OpenGame = (bytes, setup, { resources = [], rebuilding } = {}) => {
  const code = checkedStory(bytes);
  const pictures = new Pictures(resources);
  const story = {
    glue,
    file: slimBlorb(code, resources, pictures),
    options: ['--rngseed', String(setup.seed | 0)],
    pictures,
    suspect: failsChecksum(code),
    tellsTimeByC: false,
    fatalError: /Glulxe fatal error: (.+)\s*$/,
    checkSave: (save: Uint8Array) => checkSave(save, code),
    readDictionary: () => readInformDictionary(code),
  };
  return new GlkGame(story, setup, rebuilding);
};

/** Without any padding after its stated end. */
function checkedStory(bytes: Uint8Array): Uint8Array {
  if (bytes.length < Header.size) throw new Problem('This Glulx story is truncated: even its header is incomplete.');
  const field = (offset: number): number => viewOf(bytes).getUint32(offset);
  const version = field(Header.version);
  if (version < VERSIONS.oldest || version > VERSIONS.newest) {
    throw new Problem(
      `This story is corrupt, or is for Glulx ${version >>> 16}.${(version >>> 8) & 0xff}. Inglenook plays 2.0 to 3.1.`,
    );
  }
  const [ramStart, length, endMem] = [field(Header.ramStart), field(Header.extStart), field(Header.endMem)];
  if (ramStart < PAGE_SIZE || length < ramStart || endMem < length || length % PAGE_SIZE !== 0) {
    throw new Problem('This Glulx story is corrupt: its header lays out an impossible memory.');
  }
  if (bytes.length < length) {
    throw new Problem(`This Glulx story is truncated: it should be ${length} bytes long, and is only ${bytes.length}.`);
  }
  return bytes.subarray(0, length);
}

function failsChecksum(code: Uint8Array): boolean {
  const view = viewOf(code);
  let sum = 0;
  for (let at = 0; at < code.length; at += 4) if (at !== Header.checksum) sum = (sum + view.getUint32(at)) >>> 0;
  return sum !== view.getUint32(Header.checksum);
}

function checkSave(save: Uint8Array, code: Uint8Array): void {
  if (formType(save) !== 'IFZS') throw new Problem('That file is not a saved game.');
  const chunks = new Map([...readChunks(save, 'saved game').values()].map(({ id, data }) => [id, data]));
  const identity = chunks.get('IFhd');
  if (!identity || !chunks.has('Stks')) throw new Problem('That saved game is corrupt: part of it is missing.');
  if (!sameBytes(identity, code.subarray(0, IDENTITY_SIZE))) {
    throw new Problem('That game was saved from a different story, or a different release of this one.');
  }
}
