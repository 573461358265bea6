/** What is shown around the transcript. */
import type { Status } from '../../display/protocol.ts';
import { Problem } from '../../problem.ts';
import type { Prompt, View } from '../../protocol.ts';
import { oneLine } from '../../text.ts';
import { unmarked } from './language/markup.ts';
import { sceneIn } from './model/scene.ts';
import { scopeOf } from './model/scope.ts';
import type { Prose } from './model/story.ts';
import type { WorldView } from './model/world.ts';

const LONGEST_STATUS = 200;

export function viewOf(world: WorldView): View {
  world.effort.renew();
  const prompt = promptOf(world);
  try {
    const place = scopeOf(world).lit ? { id: world.here.id, name: world.nameOf(world.here) } : undefined;
    return { status: statusOf(world, place?.name ?? 'Darkness'), prompt, place };
  } catch (error) {
    // There is no turn to roll back, and play must go on.
    if (!(error instanceof Problem)) throw error;
    return { status: { line: { left: error.message, right: '' } }, prompt };
  }
}

function promptOf({ ending, choices }: WorldView): Prompt {
  if (ending) return { type: 'ended' };
  return choices.length > 0 ? { type: 'choice', choices: choices.map(({ label }) => label) } : { type: 'line' };
}

function statusOf(world: WorldView, placeName: string): Status {
  const { status, maxScore } = world.story;
  const worded = (prose: Prose | undefined): string | undefined =>
    prose && oneLine(unmarked(prose(sceneIn(world)))).slice(0, LONGEST_STATUS);
  const score = maxScore > 0 ? `Score: ${world.score}  ` : '';
  return {
    line: { left: worded(status.left) ?? placeName, right: worded(status.right) ?? `${score}Turns: ${world.turns}` },
  };
}
