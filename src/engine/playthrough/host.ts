import type { Host, PlatformRequest, PlatformResult, StoryFiles } from '../game.ts';
import type { CommandContext } from './commands/command.ts';
import type { Exchange, Listener } from './exchange.ts';

/** What a game may do during one input. Before the first prompt there is no `context`, and so no timeline. */
export function createHost(exchange: Exchange, files: StoryFiles, listener?: Listener, context?: CommandContext): Host {
  return {
    print: (text) => exchange.print(text),
    bleep: (pitch) => listener?.bleep(pitch),
    request: (what) => serve(what, context),
    files: {
      ...files,
      read: async (use, name) => {
        const bytes = await files.read(use, name);
        exchange.record({ type: 'file', use, name, bytes: bytes ? new Uint8Array(bytes) : null });
        return bytes;
      },
    },
  };
}

/** Each request is the player command of the same name. */
async function serve(what: PlatformRequest, context?: CommandContext): Promise<PlatformResult> {
  const command = context?.commands.find(({ name }) => name === what.type);
  if (!context || !command) return { ok: false, message: 'The story has not begun yet.' };
  return command.run(context, ('name' in what && what.name?.trim()) || '');
}
