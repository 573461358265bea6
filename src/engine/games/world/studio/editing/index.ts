import { LARGEST_PICTURE } from '../../../../formats/picture-file.ts';
import type { Editing } from '../../../../studio/editing/editing.ts';
import { helpAt, suggestionsAt } from './completion.ts';
import { fileUses, followFile, nameFile } from './file-uses.ts';
import { outlineOf } from './outline.ts';
import { worldSyntax } from './syntax.ts';

export const editing: Editing = {
  syntax: worldSyntax(),
  extension: '.yaml',
  pictures: { extensions: ['.png', '.jpg', '.jpeg', '.gif', '.webp'], largest: LARGEST_PICTURE },
  outline: outlineOf,
  suggest: suggestionsAt,
  help: helpAt,
  files: { uses: fileUses, name: nameFile, follow: followFile },
  guide: async () => (await import('./guide.ts')).worldGuide(),
};
