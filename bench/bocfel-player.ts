/** Drives emglken's Bocfel through the GlkOte protocol, as Parchment does. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

const STORY_PATH = '/story';
const SAVE_PATH = '/save.glksave';

interface Update {
  gen: number;
  input?: { id: number; type: string }[];
  specialinput?: object;
  content?: { text?: { content?: { style?: string; text?: string }[] }[] }[];
}

export class Bocfel {
  readonly #files = new Map<string, Uint8Array>();
  #update: Update = { gen: 0 };
  #accept?: (event: object) => void;
  #answered?: () => void;

  async start(story: Uint8Array): Promise<void> {
    const build = pathToFileURL(createRequire(import.meta.url).resolve('emglken/build/bocfel.js'));
    const { default: create } = await import(build.href);
    const interpreter = await create({ wasmBinary: readFileSync(new URL('bocfel.wasm', build)) });
    const folders = { storyfile: '/', system_cwd: '/', temp: '/', working: '/' };
    this.#files.set(STORY_PATH, story);
    const Dialog = {
      async: true,
      get_dirs: () => folders,
      set_storyfile_dir: () => folders,
      exists: async (path: string) => this.#files.has(path),
      read: async (path: string) => this.#files.get(path) ?? null,
      write: async () => {},
      delete: async () => {},
    };
    const GlkOte = {
      init: ({ accept }: { accept(event: object): void }) => {
        this.#accept = accept;
        accept({ type: 'init', gen: 0, support: [], metrics: { width: 80, height: 25 } });
      },
      update: (update: Update) => {
        this.#update = update;
        this.#answered?.();
      },
    };
    await new Promise<void>((resolve) => {
      this.#answered = resolve;
      interpreter.start({ arguments: [STORY_PATH], Dialog, GlkOte });
    });
  }

  /** Without the echo. */
  get reply(): string {
    const runs = (this.#update.content ?? []).flatMap(({ text = [] }) => text).flatMap(({ content = [] }) => content);
    return runs.map(({ style, text = '' }) => (style === 'input' ? '' : text)).join('');
  }

  /** Does nothing once the story has ended. */
  async enter(value: string): Promise<void> {
    const window = this.#update.input?.find(({ type }) => type === 'line')?.id;
    if (window !== undefined) await this.#send({ type: 'line', window, value });
  }

  async restore(save: Uint8Array): Promise<void> {
    this.#files.set(SAVE_PATH, save);
    await this.enter('restore');
    if (!this.#update.specialinput) return;
    await this.#send({ type: 'specialresponse', response: 'fileref_prompt', value: SAVE_PATH });
  }

  #send(event: object): Promise<void> {
    return new Promise((resolve) => {
      this.#answered = resolve;
      this.#accept?.({ ...event, gen: this.#update.gen });
    });
  }
}
