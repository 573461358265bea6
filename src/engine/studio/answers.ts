import { editingAnswers } from './editing/answers.ts';
import type { StudioQuestions } from './protocol.ts';
import { tryingAnswers } from './trying/answers.ts';
import type { Workshop } from './workshop.ts';

export function answersOf(workshop: Workshop): StudioQuestions {
  return {
    ...editingAnswers(workshop),
    template: async (kind) => (await workshop.authoringOf(kind)).template(),
    sourceOf: async (kind, game, fileName) => (await workshop.authoringOf(kind)).sourceOf(game, fileName),
    check: (source) => workshop.check(source),
    game: async () => (workshop.latest?.compiled ? workshop.latest.bytes : undefined),
    ...tryingAnswers(workshop),
  };
}
