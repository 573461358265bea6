/** What a new story starts from. Each has an IFID of its own. */
export function templateWith(ifid: string): string {
  return `title: A New Story
author: Anonymous
ifid: ${ifid}
intro: The door has clicked shut behind you.

rooms:
  hall:
    description: A bare hall, with a mat by the door.
    exits:
      out: The door has no handle on this side.
    scenery:
      door: It is firmly shut.
    things:
      mat:
        description: One corner is turned up.
        instead:
          look under this:
            say: There is a key under it.
            win: You let yourself out.
`;
}
