/** From a story's files to something that runs. Only source needs the compiler, which is as large again as the rest. */
import type { Story } from 'inkjs';
import type { FileMistake } from './mistakes.ts';
import type { StoryFiles } from './story-files.ts';

/** Gives the story at its start. Any number may be in play at once. */
export type Program = () => Story;

export interface Loaded {
  /** Absent if there is an error among the mistakes. */
  program?: Program;
  mistakes: FileMistake[];
}

export async function loadProgram(files: StoryFiles): Promise<Loaded> {
  return files.isCompiled
    ? (await import('./compiled.ts')).readCompiled(files)
    : (await import('./compile.ts')).compile(files);
}
