/** Answers a game from the device, and from the playthrough that it is in. */
import { readClock } from '../clock.ts';
import type { Host, PlatformRequest, PlatformResult, StoryFiles } from '../game.ts';
import type { Model } from '../language-model/model.ts';
import { Problem } from '../problem.ts';
import type { Storage } from '../storage/storage.ts';
import { type CommandContext, done, failed } from './commands/command.ts';
import type { Exchange, Listener } from './exchange.ts';
import { createHost } from './host.ts';
import { loadPosition } from './position.ts';
import type { Progress } from './progress.ts';

/** What an adapter gives a playthrough. It may change `model` between inputs. */
export interface Environment {
  storage: Storage;
  /** In place of the storage's own. */
  files?: StoryFiles;
  listener?: Listener;
  model?: Model;
  /** The adapter plays the sounds in the view, and says when each has finished. */
  hasSound?: boolean;
  /** Who holds the device is stored beside the timeline, for a later process that is in the `sameHands`. */
  keepsHolder?: boolean;
  sameHands?: boolean;
}

/** Before the first prompt there is no `context`, and so no timeline. */
export function liveHost(exchange: Exchange, environment: Environment, context?: CommandContext): Host {
  const { storage, listener, model, hasSound, files = storage.files } = environment;
  const request = async (what: PlatformRequest): Promise<PlatformResult> => {
    if (!context) return failed('The story has not begun yet.');
    return what.type === 'replace' ? replace(exchange, context.progress, listener) : runCommand(what, context);
  };
  const outside = { clock: readClock, hasSound, model, request, files: pointingToSaves(files, context?.progress) };
  return createHost(exchange, outside, listener);
}

/** A story's RESTORE cannot load a moment that was named with `/save`, but the player is told what can. */
function pointingToSaves(files: StoryFiles, progress?: Progress): StoryFiles {
  return {
    list: (use) => files.list(use),
    write: (use, name, bytes) => files.write(use, name, bytes),
    append: (use, name, bytes) => files.append(use, name, bytes),
    remove: (use, name) => files.remove(use, name),
    read: async (use, name) => {
      const bytes = await files.read(use, name);
      const save = !bytes && use === 'save' && progress?.marks.findSave(name);
      if (save)
        throw new Problem(`“${save.name}” is a moment that you named. To go there, type /restore ${save.name}.`);
      return bytes;
    },
  };
}

/** Every request but `replace` is the player command of the same name. */
async function runCommand(what: PlatformRequest, context: CommandContext): Promise<PlatformResult> {
  const command = context.commands.find(({ name }) => name === what.type);
  return command?.run(context, ('name' in what && what.name?.trim()) || '') ?? failed('That cannot be done here.');
}

/** The new turn is made from the old one's state, so its record begins with all that led to that. */
async function replace(exchange: Exchange, progress: Progress, listener?: Listener): Promise<PlatformResult> {
  const { moment, head } = progress.current;
  const { parent, texts, inputs, command } = moment;
  if (parent === undefined) return failed('There is no turn to replace yet.');
  progress.current = await loadPosition(progress.timeline, { moment: parent });
  exchange.noteReplacement(command);
  progress.addToHead({
    texts: texts.slice(0, texts.findLastIndex(({ role }) => role === 'echo') + 1),
    inputs: [...inputs, ...(head?.inputs ?? [])],
    state: progress.current.state,
  });
  await listener?.replacing?.();
  return done('The last turn is being replaced.');
}
