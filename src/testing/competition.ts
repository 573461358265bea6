/** A competition's folder, laid out as real ones are, of stories of our own. */
import { createCipheriv } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import CRC32 from 'crc-32';
import { zipSync, zlibSync } from 'fflate';

export type Files = Record<string, Uint8Array | string>;

export const WALKTHROUGH = 'How to win\n\nCOUNT\nCOUNT AGAIN\n\nThe butler did it.\n';
export const TADS = 'T3-image\r\n\x1a\0\0';

export function under(top: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [top + path, content]));
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function zipped(files: Files, level: 0 | 1 = 1): Buffer {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level, mtime: new Date(2000, 0, 1) }));
}

/** Bytes that do not compress, the same for each seed. */
export function noise(length: number, seed: number): Buffer {
  return createCipheriv('aes-128-ctr', Buffer.alloc(16, seed), Buffer.alloc(16)).update(Buffer.alloc(length));
}

function long(value: number): Buffer {
  return Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
}

export function picture(side: number, seed = 0): Buffer {
  const chunk = (id: string, data: Uint8Array): Buffer => {
    const body = Buffer.concat([Buffer.from(id), data]);
    return Buffer.concat([long(data.length), body, long(CRC32.buf(body) >>> 0)]);
  };
  const rows = noise(side * (3 * side + 1), seed);
  for (let row = 0; row < side; row++) rows[row * (3 * side + 1)] = 0;
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([long(side), long(side), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', zlibSync(rows, { level: 0 })),
    chunk('IEND', new Uint8Array()),
  ]);
}

/** With no `story`, it has only resources. */
export function blorb(
  title: string,
  story?: [id: string, bytes: Uint8Array],
  padding: Uint8Array = Buffer.alloc(2),
): Buffer {
  const chunk = (id: string, data: Uint8Array): Buffer =>
    Buffer.concat([Buffer.from(id), long(data.length), data, Buffer.alloc(data.length % 2)]);
  const index = chunk('RIdx', Buffer.concat([long(1), Buffer.from(story ? 'Exec' : 'Snd '), long(0), long(36)]));
  const about = chunk('IFmd', Buffer.from(`<title>${title}</title>`));
  const first = story ? chunk(...story) : chunk('OGGV', padding);
  return chunk('FORM', Buffer.concat([Buffer.from('IFRS'), index, first, about, chunk('BINA', padding)]));
}

export function zblorb(title: string, padding?: Uint8Array): Buffer {
  return blorb(title, ['ZCOD', readFileSync('src/testing/fixtures/test-bench.z5')], padding);
}

export function twine(title: string, passage = 'It begins.'): string {
  return `<!DOCTYPE html><html><body><tw-storydata name="${title}" format="Our Own" hidden><tw-passagedata name="Start">${passage}</tw-passagedata></tw-storydata><script>document.write(document.querySelector('tw-passagedata').textContent)</script>`;
}

/** A page for each list of lines. `catalogue` is added to the document's own dictionary. */
export function pdf(pages: string[][], catalogue = ''): string {
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalogue}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...pages.flatMap((lines, index) => {
      const drawing = `1 0 0 rg 0 0 300 20 re f 0 g BT /F 12 Tf 14 TL 20 180 Td ${lines.map((line) => `(${line}) Tj T*`).join(' ')} ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 200]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * index} 0 R>>`,
        `<</Length ${drawing.length}>>\nstream\n${drawing}\nendstream`,
      ];
    }),
  ];
  let [file, table] = ['%PDF-1.4\n', '0000000000 65535 f \n'];
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  return `${file}xref\n0 ${size}\n${table}trailer\n<</Size ${size}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
}

/** What Inform releases "along with a website and an interpreter". */
export function informSite(title: string, story: Buffer): Files {
  return {
    [`${title}.zblorb`]: story,
    'index.html': `<html><a href="${title}.zblorb">Story File</a> <a href="play.html">Play In-Browser</a></html>`,
    'play.html': '<html><script src="interpreter/parchment.min.js"></script></html>',
    'interpreter/parchment.min.js': 'let parchment;',
    'interpreter/waiting.gif': 'GIF89a',
    [`interpreter/${title}.zblorb.js`]: `processBase64Zcode('${story.toString('base64')}');`,
    'source_1.html': '<html>The Hall is a room.</html>',
    'Small Cover.png': picture(2),
    'style.css': 'p {}',
  };
}

/** Of every ten, seven play. Each has about `size` bytes of sound or program, and a cover that is `side` pixels square. */
export function entry(number: number, size = 2, side = 4): Files {
  const title = `Entry ${number}`;
  const bulk = noise(size, number);
  const forms: (() => Files)[] = [
    () => ({ 'story.zblorb': zblorb(title, bulk), 'map.pdf': pdf([['The hall']]) }),
    () => under('Release/', informSite(title, zblorb(title, bulk))),
    () => ({ [`${title}.html`]: twine(title) }),
    () => ({
      'index.html': twine(title, 'music/theme.ogg'),
      'music/theme.ogg': bulk,
      'README.txt': 'Turn the sound on.',
    }),
    () => ({ 'game.zip': zipped({ 'web/index.html': twine(title), 'web/theme.ogg': bulk }) }),
    () => ({
      'index.html': '<html><script src="js/main.js"></script>',
      'js/main.js': `// ${title}`,
      'theme.ogg': bulk,
    }),
    () => ({ 'story.ink': `${title} begins.\n-> END\n` }),
    () => ({ 'story.t3': TADS, 'index.html': '<html><a href="story.t3">Download</a></html>' }),
    () => ({ 'Windows/story.exe': bulk, 'Windows/story_Data/level0': 'x' }),
    () => ({ 'index.html': '<html><meta http-equiv="refresh" content="0; url=https://example.com/play"></html>' }),
  ];
  return under(`Games/${title}/`, {
    ...forms[number % forms.length]?.(),
    'Cover/art.png': picture(side, number),
    'Walkthrough/steps.txt': WALKTHROUGH,
  });
}

export const INDEX: Files = {
  'index.html': '<html><title>The Comp</title><script src="sort.js"></script><a href="Games/">Games</a></html>',
  'sort.js': 'let order;',
};

export function competition(entries: number): Files {
  return Object.assign({}, INDEX, ...Array.from({ length: entries }, (_, number) => entry(number)));
}
