/** An achievement outlives undo and restart, as a file that all of a story's playthroughs share. */
import type { StoryFiles } from '../../../game.ts';
import { literally } from '../language/markup.ts';
import { earnedIn } from '../model/achievements.ts';
import type { Aside, MetaCommand } from './aside.ts';

/** One each, so that those earned on two devices never clash. */
const fileOf = (id: string): string => `achievement-${id}`;

export async function keepAchievement(id: string, files: StoryFiles): Promise<void> {
  await files.write('data', fileOf(id), new TextEncoder().encode(id));
}

export const achievements: MetaCommand = {
  path: 'meta',
  id: 'achievements',
  grammar: ['achievements/awards'],
  async report({ world, files, narration, tell }: Aside): Promise<void> {
    const earned = new Set([...(await files.list('data')), ...earnedIn(world).map(fileOf)]);
    const all = [...world.story.achievements.values()];
    const had = all.filter(({ id }) => earned.has(fileOf(id)));
    const open = all.filter(({ id, isSecret }) => !earned.has(fileOf(id)) && !isSecret);
    tell({ id: 'achievement.count', number: had.length, text: String(all.length) });
    for (const { id, name, description } of [...had, ...open]) {
      const title = earned.has(fileOf(id)) ? `✓ **${literally(name)}**` : `○ ${literally(name)}`;
      narration.runOn('\n');
      narration.say(description ? `${title}: ${literally(description)}` : title);
    }
    const secrets = all.length - had.length - open.length;
    narration.runOn('\n');
    if (secrets > 0) tell({ id: 'achievement.secret', number: secrets });
  },
};
