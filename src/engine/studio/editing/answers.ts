import { Problem } from '../../problem.ts';
import type { Source } from '../protocol.ts';
import type { Editing } from './editing.ts';
import { type EditingQuestions, plainText } from './protocol.ts';

/** What a kind leaves out is answered with nothing. */
export function editingAnswers(kinds: { authoringOf(kind: string): Promise<{ editing: Editing }> }): EditingQuestions {
  const of = async (kind: string): Promise<Editing> => (await kinds.authoringOf(kind)).editing;
  return {
    async editingTraits(kind) {
      const { syntax, extension, pictures, outline, help, suggest } = await of(kind);
      return { syntax, extension, pictures, has: { outline: !!outline, help: !!help, completion: !!suggest } };
    },
    outline: async (source) => (await of(source.kind)).outline?.(plain(source)) ?? [],
    suggest: async (source, ...rest) => (await of(source.kind)).suggest?.(plain(source), ...rest),
    help: async (source, ...rest) => (await of(source.kind)).help?.(plain(source), ...rest),
    fileUses: async (source) => (await of(source.kind)).files?.uses(plain(source)) ?? {},
    nameFile: async (source, ...rest) => (await of(source.kind)).files?.name(plain(source), ...rest) ?? {},
    followFile: async (source, ...rest) => (await of(source.kind)).files?.follow(plain(source), ...rest) ?? {},
    guidePages: async (kind) => (await (await of(kind)).guide?.())?.pages ?? [],
    async guideExample(kind, page, example) {
      const source = (await (await of(kind)).guide?.())?.example?.(page, example);
      if (!source) throw new Problem('This example cannot be opened.');
      return source;
    },
  };
}

function plain(source: Source): Source {
  const files = Object.entries(source.files).map(([path, content]) => [
    path,
    typeof content === 'string' ? plainText(content) : content,
  ]);
  return { ...source, files: Object.fromEntries(files) };
}
