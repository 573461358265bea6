/** How the engine's own sentences speak of the player, and when. */
export interface Voice {
  person: 'first' | 'second' | 'third';
  tense: 'present' | 'past';
}

export const USUAL_VOICE: Voice = { person: 'second', tense: 'present' };
