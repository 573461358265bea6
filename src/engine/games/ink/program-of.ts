/** What is done alike with a story that was read as JSON and with one that has just been compiled. */
import type { Story } from 'inkjs';
import type { Program } from './program.ts';

/** Content never changes in play, so each new story shares it. The compiler has a `Story` class of its own. */
export function programOf(model: Story): Program {
  const Class = model.constructor as typeof Story;
  return () => {
    const story = new Class(model.mainContentContainer, model.listDefinitions?.lists ?? []);
    story.allowExternalFunctionFallbacks = true;
    return story;
  };
}

/** The external functions that the story calls, and has no function of its own to stand in for. */
export function unboundIn(story: Story): string[] {
  const names = new Set<string>();
  story.allowExternalFunctionFallbacks = true;
  story.ValidateExternalBindings(story.mainContentContainer, names);
  return [...names];
}

export function unboundMessage(name: string): string {
  return `The story calls the external function “${name}”, which only the program that it was written for has. It would play with an Ink function of that name to fall back on.`;
}
