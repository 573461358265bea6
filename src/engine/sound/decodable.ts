import { wavFromAiff } from '../formats/aiff.ts';
import { formType } from '../formats/iff.ts';
import type { SoundFile } from './protocol.ts';

/** A game's sound, in a form that a browser decodes. Throws a `Problem` if it cannot be put in one. */
export function decodable(file: SoundFile | undefined): SoundFile | undefined {
  return file && formType(file.bytes)?.startsWith('AIF') ? { type: 'audio/wav', bytes: wavFromAiff(file.bytes) } : file;
}
