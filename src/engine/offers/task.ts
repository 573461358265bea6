/** What discovery hands to the offers pipeline. */
import type { OfferColours, OfferGroup } from './protocol.ts';

export interface Action {
  id: string;
  /** The command, with a `{slot}` for each target: `unlock {door} with {key}`. */
  template: string;
  /** What the player sees, with the same slots. By default, the template. */
  label?: string;
  /** A command with only the first slot, for when the other cannot be filled: `unlock {door}`. */
  fallback?: string;
  /** By default `thing` if it has a target, and `general` if not. */
  group?: OfferGroup;
  direction?: string;
  /** An author's choice, as CSS colours. Ignored and reported if they cannot be parsed or read. */
  colours?: OfferColours;
}

/** A bare string is its own id and label. */
export type Target = string | DescribedTarget;

export interface DescribedTarget {
  id: string;
  label: string;
  /** How to name it in a command. By default, the label. */
  typed?: string;
  /** The words that stand for it in the story's text. By default, the last of its label. */
  nouns?: string[];
  held?: boolean;
}

export interface SlotDefinition {
  name: string;
}

/** One way to fill an action's slots. Discovery lists each, so that one slot may depend on another. */
export interface Combination {
  targets: Record<string, Target | undefined>;
  fatal?: boolean;
}

/** One way to fill an action's slots, in the template's order, from the ids of the batch's shared targets. */
export interface Pick {
  ids: string[];
  fatal?: boolean;
}

/** An action and its targets, given in one of three ways. The first that is present is used. */
export interface ActionTask {
  action: Action;
  own?: { slots: SlotDefinition[]; combinations: Combination[] };
  /** `every` fills the slots with the shared targets in every way that uses none twice. */
  shared?: Pick[] | 'every';
  target?: Target;
  /** For a single target or none. */
  fatal?: boolean;
}

export interface Withheld {
  command: string;
  reason: string;
}

export interface Batch {
  /** Names this part of discovery in `/trace`. */
  stage: string;
  tasks: ActionTask[];
  sharedTargets?: Target[];
  /** Only when discovery is asked to explain. */
  withheld?: Withheld[];
}
