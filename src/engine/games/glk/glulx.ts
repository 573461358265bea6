import CRC32 from 'crc-32';
import type { OpenGame } from '../../game.ts';
import { Sounds } from '../../sound/sounds.ts';
import { GlkGame } from './glk-game.ts';
import { GLULX } from './glulx-format.ts';
import { failsChecksum, readHeader, releaseOf } from './glulx-header.ts';
import { checkSave } from './glulx-save.ts';
import { readInformDictionary } from './inform-dictionary.ts';
import { Pictures } from './pictures.ts';
import { slimBlorb } from './slim-blorb.ts';
import type { Story } from './story.ts';

export const open: OpenGame = (bytes, setup, { resources = [], joined } = {}) => {
  const header = readHeader(bytes);
  const code = bytes.subarray(0, header.length);
  const own = joined ? [] : resources;
  const ownPictures = new Pictures(own);
  const bare: Story = {
    ...GLULX,
    release: releaseOf(code),
    file: slimBlorb(code, own, ownPictures),
    options: ['--rngseed', String(setup.seed | 0)],
    pictures: ownPictures,
    failsChecksum: failsChecksum(code),
    checkSave: (save: Uint8Array) => checkSave(save, code, header),
    readDictionary: () => readInformDictionary(code),
    readGrammar: async () => (await import('./inform-grammar.ts')).readInformGrammar(code),
    startWorker: () => new Worker(new URL('./glulx-worker.ts', import.meta.url), { type: 'module' }),
  };
  const sounds = new Sounds(resources);
  if (!joined && sounds.numbers.length === 0) return new GlkGame({ ...bare, sounds }, setup);
  const pictures = new Pictures(resources);
  const file = slimBlorb(code, resources, pictures, sounds.numbers);
  const edition = (CRC32.buf(file) >>> 0).toString(16);
  return new GlkGame({ ...bare, file, edition, pictures, sounds, bare, joined }, setup);
};
