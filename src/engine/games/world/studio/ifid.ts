import { isMap, isScalar, parseDocument } from 'yaml';
import type { Source } from '../../../studio/protocol.ts';

/** A version 4 UUID, in capitals as the Treaty of Babel has it. A page on plain HTTP lacks `crypto.randomUUID`. */
export function newIfid(): string {
  const digit = (bits: number): number => (crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 2 ** bits;
  const pattern = 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx';
  return pattern.replace(/[xy]/g, (mark) => (mark === 'x' ? digit(4) : 8 + digit(2)).toString(16)).toUpperCase();
}

/** Nothing else in the text changes. Where there is no IFID, one goes on the line after the title. */
export function asNewWork(source: Source): Source {
  const text = String(source.files[source.main]);
  const { contents } = parseDocument(text);
  const [ifid, title] = ['ifid', 'title'].map((key) => {
    const value: unknown = isMap(contents) ? contents.get(key, true) : undefined;
    return isScalar(value) ? value.range : undefined;
  });
  const changed = ifid
    ? text.slice(0, ifid[0]) + newIfid() + text.slice(ifid[1])
    : `${text.slice(0, title?.[2] ?? 0)}ifid: ${newIfid()}\n${text.slice(title?.[2] ?? 0)}`;
  return { ...source, files: { ...source.files, [source.main]: changed } };
}
