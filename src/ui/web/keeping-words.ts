import type { Keeps } from '../../engine/games/web/protocol.ts';

export const KEEPING: Record<Keeps, { brief: string; whole: string }> = {
  passages: {
    brief: 'Saved at each passage',
    whole:
      'Each new passage is a move, so this story resumes, and has undo, saves and the timeline. You come back to the start of a passage, with the story’s variables as they were then. What the passage leaves to chance may fall differently.',
  },
  pages: {
    brief: 'Only the page is kept',
    whole:
      'Each new page is a move, so resume, undo and the timeline take you to the start of a page. Whatever else the story remembers is not put back.',
  },
  saves: {
    brief: 'No undo or resume',
    whole:
      'This story keeps only its own saves, if it has any. Inglenook cannot undo its moves, and it starts afresh each time that you open it, unless it loads one of them.',
  },
};
