import { Colour, TRUE_BLACK, TRUE_WHITE } from './colours.ts';
import type { Memory } from './memory.ts';
import { EarlyFlags1, Extension, Flags1, Flags2, Header } from './story.ts';

/**
 * The same on every device, so that play does not depend on a window's size and the stories that refuse a narrow
 * screen run on a phone. The page fits the result to the room that it has.
 */
export const SCREEN = { columns: 80, rows: 25 } as const;

/** As dfrotz gives them (Standard 11.1.3). Beyond Zork, the one story that cares, then asks what we can display. */
const INTERPRETER = { number: 1, version: 'F'.charCodeAt(0) };
const STANDARD_REVISION = 0x0101;

/** Tells the story what it is running on. Needed whenever its memory has been replaced (Standard 11.1). */
export function declareCapabilities(memory: Memory): void {
  const version = memory.byte(Header.version);
  memory.setWord(Header.standardRevision, STANDARD_REVISION);
  if (version <= 3) {
    const flags = memory.byte(Header.flags1) & ~EarlyFlags1.noStatusLine;
    memory.setByte(Header.flags1, flags | EarlyFlags1.splitScreen | EarlyFlags1.variablePitch);
    return;
  }
  const styles = Flags1.bold | Flags1.italic | Flags1.fixedPitch;
  memory.setByte(Header.flags1, styles | Flags1.timedInput | (version >= 5 ? Flags1.colours : 0));
  memory.setByte(Header.interpreterNumber, INTERPRETER.number);
  memory.setByte(Header.interpreterVersion, INTERPRETER.version);
  memory.setByte(Header.screenRows, SCREEN.rows);
  memory.setByte(Header.screenColumns, SCREEN.columns);
  if (version === 4) return;

  memory.setFlag2(Flags2.mouse | Flags2.sound | Flags2.menus, false);
  memory.setWord(Header.screenWidth, SCREEN.columns);
  memory.setWord(Header.screenHeight, SCREEN.rows);
  memory.setByte(Header.fontWidth, 1);
  memory.setByte(Header.fontHeight, 1);
  memory.setByte(Header.defaultBackground, Colour.white);
  memory.setByte(Header.defaultForeground, Colour.black);
  setExtension(memory, Extension.flags3, 0);
  setExtension(memory, Extension.trueForeground, TRUE_BLACK);
  setExtension(memory, Extension.trueBackground, TRUE_WHITE);
}

function setExtension(memory: Memory, index: number, value: number): void {
  const address = memory.extensionField(index);
  if (address !== undefined && address < memory.dynamic.length) memory.setWord(address, value);
}
