import type { Role } from '../../../display/protocol.ts';
import type { Scene } from '../model/scene.ts';
import type { Story } from '../model/story.ts';
import { mark, unmarked } from './markup.ts';
import type { MessageId } from './messages.ts';
import { type Page, pagesOf } from './pages.ts';

/** Something that happened, or could not: a message's id, and whatever it needs beyond the command at hand. */
export type Event = MessageId | ({ id: MessageId } & Partial<Omit<Scene, 'world'>>);

function wordEvent(event: Event, scene: Scene): string {
  const { id, ...details } = typeof event === 'string' ? { id: event } : event;
  return scene.world.story.message(id)({ ...scene, ...details });
}

/** The reply to one command. Events are worded as they come, since a later one may change what an earlier one saw. */
export class Narration {
  readonly #paragraphs: string[] = [];
  /** What joins the next words to the last paragraph, if they are not to start a new one. */
  #joint: string | undefined;

  /** Grows whenever something is said. */
  said = 0;

  tell(event: Event, scene: Scene): void {
    this.say(wordEvent(event, scene));
  }

  say(marked: string): void {
    const words = marked.trim();
    if (words === '') return;
    if (words === mark('pause') || words === mark('clear')) {
      this.#paragraphs.push(words);
      return;
    }
    const before = this.#joint === undefined ? undefined : this.#paragraphs.pop();
    this.#paragraphs.push(before === undefined ? words : before + this.#joint + words);
    this.#joint = undefined;
    this.said++;
  }

  /** Keeps whatever is said next in the same paragraph: on the same line after a space, or on the next. */
  runOn(joint: ' ' | '\n'): void {
    this.#joint = joint;
  }

  endParagraph(): void {
    this.#joint = undefined;
  }

  toMarked(): string {
    return this.#paragraphs.join('\n\n');
  }

  toString(): string {
    return this.#paragraphs.map(unmarked).join('\n\n');
  }

  toPages(role: Role, story: Story): Page[] {
    return pagesOf(this.#paragraphs, role, story);
  }
}
