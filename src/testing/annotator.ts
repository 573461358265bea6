/** Rates and notes games as the page does. */
import type { Annotations, NoteEdit } from '../engine/library/annotations/protocol.ts';
import type { Tab } from './tab.ts';

export function versionOfStory(title: string, version = 1): string {
  return `title: ${JSON.stringify(title)}
rooms:
  hall:
    description: Draft ${version}.
`;
}

/** Of the first game that is not in the bin. */
export async function annotationsIn(tab: Tab): Promise<Annotations> {
  const { games, annotations } = await tab.ask('shelf');
  return annotations?.[games.find(({ deletedAt }) => !deletedAt)?.id ?? ''] as Annotations;
}

export function noteOver({ notesSeen }: Annotations, text: string): NoteEdit {
  return { text, run: `run of ${text}`, at: Date.now(), replaces: notesSeen };
}
