import { isMap, isScalar, parseDocument } from 'yaml';
import { newIfid } from '../../../formats/ifid.ts';
import type { Source } from '../../../studio/protocol.ts';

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
