import { expect, test } from 'vitest';
import { hugoDice, illustratedWorkshop, workshop } from '../../../testing/glk-stories.ts';
import { Reader } from '../../../testing/reader.ts';
import { viewOf } from '../../bytes.ts';
import { writeForm } from '../../formats/iff.ts';
import { MemoryStorage } from '../../storage/memory-storage.ts';

const latin1 = (text: string) => new Uint8Array(Buffer.from(text.padEnd(400), 'latin1'));
const startFunction = viewOf(workshop()).getUint32(24);

function alan2() {
  const bytes = new Uint8Array(200).fill(1, 160);
  bytes.set([2, 8, 0, 0, 0, 0, 0, 50]);
  viewOf(bytes).setUint32(152, 40);
  return bytes;
}

function repetitiveBlorb() {
  const [entries, data] = [5000, new Uint8Array(2 ** 20)];
  const index = new Uint8Array(4 + entries * 12);
  const dataAt = 20 + index.length;
  for (let number = 0; number < entries; number++) {
    index.set(Buffer.from(number === 0 ? 'Exec' : 'Data'), 4 + number * 12);
    viewOf(index).setUint32(8 + number * 12, number);
    viewOf(index).setUint32(12 + number * 12, number === 0 ? dataAt + 8 + data.length : dataAt);
  }
  return writeForm('IFRS', [
    { id: 'RIdx', data: index },
    { id: 'BINA', data },
    { id: 'GLUL', data: workshop() },
  ]);
}

test.each([
  ['a Glulx story cut short', workshop().slice(0, 5000), /truncated: it should be \d+ bytes long, and is only 5000/],
  ['a Glulx header cut short', workshop().slice(0, 20), /truncated/],
  ['a Glulx story of a later version', workshop().with(5, 4), /for Glulx 4\.0/],
  ['an impossible Glulx header', workshop().with(8, 0x7f), /corrupt: its header/],
  ['a Glulx story that wants gigabytes', workshop().with(16, 0x70), /asks for 1793 MB of memory, and may have 512 MB/],
  ['a Glulx story that wants gigabytes of stack', workshop().with(20, 0xff), /asks for 4081 MB/],
  ['a Blorb that lists one chunk without end', repetitiveBlorb(), /lists the same resources over and over/],
  ['damaged Glulx code', workshop().with(startFunction, 0), /corrupt: its checksum is wrong, and it cannot start/],
  ['a Blorb cut short', illustratedWorkshop().slice(0, 5000), /Blorb file is truncated/],
  ['a Blorb with no story', illustratedWorkshop().with(24, 0), /no story/],
  ['a Hugo story cut short', hugoDice().slice(0, 300), /Hugo story is truncated/],
  ['damaged Hugo code', hugoDice().with(0x50, 0xf0), /cannot start. The story crashed: Unknown operation/],
  ['TADS 2', latin1('TADS2 bin\n\r\x1a'), /written for TADS 2/],
  ['TADS 3', latin1('T3-image\r\n\x1a'), /written for TADS 3/],
  ['ADRIFT', latin1('\x3c\x42\x3f\xc9\x6a\x87\xc2\xcf'), /written for ADRIFT/],
  ['Alan 3', latin1('ALAN'), /written for Alan/],
  ['Alan 2', alan2(), /written for Alan/],
  ['Twine', latin1(`<!DOCTYPE html><html>${' '.repeat(9000)}<tw-storydata name="A">`), /Twine story is cut short/],
])('%s is refused by name, and nothing is stored', async (_, bytes, cause) => {
  const storage = new MemoryStorage();
  await expect(Reader.begin(bytes, 1, storage)).rejects.toThrow(cause);
  expect(storage.moments.size).toBe(0);
});

test('a wrong checksum alone is only a warning', async () => {
  const reader = await Reader.begin(workshop().with(32, 0).with(33, 0));
  expect(reader.text).toMatch(/Welcome to the workshop.*checksum is wrong/s);
});
