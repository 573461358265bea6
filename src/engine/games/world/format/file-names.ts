/** The other files that a story names. */
import type { Written, YamlFile } from './yaml-file.ts';

/** Every value that is text, whether it is written alone or in a list. */
function textsIn(written: Written | undefined): Written[] {
  return (written?.items ?? (written ? [written] : [])).filter(({ value }) => typeof value !== 'object');
}

export function includesIn({ root }: YamlFile): Written[] {
  return textsIn(root?.members?.get('include'));
}

export function picturesIn({ root }: YamlFile): Written[] {
  const pictures = [root?.members?.get('cover'), ...(root?.members?.get('pictures')?.members?.values() ?? [])];
  return pictures.flatMap((picture) => textsIn(picture?.members?.get('file')));
}
