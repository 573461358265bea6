/** The studio's worker without the worker, and a kind of game that is nothing like a world story. */
import { choiceMeant } from '../engine/choices.ts';
import type { Game } from '../engine/game.ts';
import { KINDS, type Kind } from '../engine/kinds.ts';
import { answersOf } from '../engine/studio/answers.ts';
import type { Authoring } from '../engine/studio/authoring.ts';
import type { Files, Source } from '../engine/studio/protocol.ts';
import { Workshop } from '../engine/studio/workshop.ts';
import { plain } from '../engine/text.ts';

export function worldSource(story: string, others: Files = {}): Source {
  return { kind: 'world', main: 'story.yaml', files: { 'story.yaml': story, ...others } };
}

/** Each line is a passage and then its choices, parted by bars. Any choice leads to the next line. */
function openForks(bytes: Uint8Array): Game {
  const passages = new TextDecoder()
    .decode(bytes)
    .split('\n')
    .map((line) => line.split('|'));
  let at = 0;
  const choices = (): string[] => passages[at]?.slice(1) ?? [];
  return {
    start: async (host) => host.print(plain('story', passages[0]?.[0] ?? '')),
    play: async (input, host) => {
      const chosen = input.type === 'line' ? choiceMeant(input.text, choices()) : undefined;
      if (chosen === undefined) return { type: input.type === 'slash' ? 'unclaimed' : 'refused' };
      host.print(plain('story', `${choices()[chosen]}: ${passages[++at]?.[0]}`));
      return { type: 'turn' };
    },
    view: () => ({
      status: {},
      prompt: choices().length > 0 ? { type: 'choice', choices: choices() } : { type: 'ended' },
    }),
    capture: () => Uint8Array.of(at),
    restore: async (state) => {
      at = state[0] ?? 0;
    },
  };
}

export function forksSource(text: string): Source {
  return { kind: 'forks', main: 'main.forks', files: { 'main.forks': text } };
}

const authoring: Pick<Authoring, 'build' | 'trying'> = {
  build: async (source) => {
    const bytes = new TextEncoder().encode(String(source.files[source.main]));
    return { source, bytes, mistakes: [], about: { title: 'Forks' }, compiled: true };
  },
  trying: {},
};

const FORKS: Kind = {
  id: 'forks',
  extensions: ['.forks'],
  recognises: () => false,
  load: async () => ({ open: openForks }),
  authoring: async () => authoring as Authoring,
};

export function newWorkshop(): Workshop {
  return new Workshop([...KINDS, FORKS]);
}

export async function studioWith(source: Source, lines: readonly string[] = []) {
  const studio = answersOf(newWorkshop());
  const { mistakes, about } = await studio.check(source);
  if (!about) throw new Error(JSON.stringify(mistakes));
  const played = await studio.play({ seed: 1, moves: lines.map((line) => ({ line })) });
  return { studio, steps: played?.steps ?? [] };
}
