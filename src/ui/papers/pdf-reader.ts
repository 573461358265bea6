/** A PDF is only drawn and read: its scripts, forms and links are left out, and the browser's own viewer never has it. */
import { getDocument, type PDFDocumentProxy, PDFWorker, VerbosityLevel } from 'pdfjs-dist';
import type { Line } from './paper-lines.ts';

/** Larger than this, a phone's browser draws nothing. */
const LARGEST_CANVAS = 2 ** 24;
const LARGEST_PICTURE = 2 ** 26;
/** A gap of this many lines' heights parts paragraphs. */
const PARAGRAPH_GAP = 1.8;

export interface OpenPdf {
  document: Promise<PDFDocumentProxy>;
  close(): void;
}

export function openPdf(bytes: Uint8Array): OpenPdf {
  const port = new Worker(new URL('./pdf-worker.ts', import.meta.url), { type: 'module' });
  const worker: PDFWorker = PDFWorker.fromPort({ port, verbosity: VerbosityLevel.ERRORS });
  const loading = getDocument({
    // It takes the buffer for its own.
    data: bytes.slice(),
    worker,
    isEvalSupported: false,
    maxImageSize: LARGEST_PICTURE,
    verbosity: VerbosityLevel.ERRORS,
  });
  const failure = new Promise<never>((_, reject) => port.addEventListener('error', reject));
  return {
    document: Promise.race([loading.promise, failure]),
    close: () => {
      // This frees its fonts, but would wait for a worker that a bad file has hung.
      const stop = (): void => port.terminate();
      loading.destroy().then(stop, stop);
      setTimeout(stop, 1000);
    },
  };
}

/** Gives a new canvas, so that the page on show is never half drawn. */
export async function drawPage(pdf: PDFDocumentProxy, number: number, width: number): Promise<HTMLCanvasElement> {
  const page = await pdf.getPage(number);
  const whole = page.getViewport({ scale: 1 });
  const scale = Math.min(width / whole.width, Math.sqrt(LARGEST_CANVAS / (whole.width * whole.height)));
  const viewport = page.getViewport({ scale });
  const canvas = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height });
  await page.render({ canvasContext: canvas.getContext('2d') as CanvasRenderingContext2D, viewport }).promise;
  page.cleanup();
  return canvas;
}

export async function linesOfPdfPage(pdf: PDFDocumentProxy, number: number): Promise<Line[]> {
  const { items } = await (await pdf.getPage(number)).getTextContent();
  const lines: Line[] = [];
  let [text, y, lastY] = ['', 0, Infinity];
  let height = 0;
  for (const [index, item] of items.entries()) {
    if (!('str' in item)) continue;
    if (item.str.trim()) [y, height] = [item.transform[5], item.height];
    text += item.str;
    if ((!item.hasEOL && index < items.length - 1) || !text.trim()) continue;
    lines.push({ text: text.trim(), isApart: Math.abs(lastY - y) > PARAGRAPH_GAP * height });
    [text, lastY] = ['', y];
  }
  return lines;
}

export async function linesOfPdf(pdf: PDFDocumentProxy): Promise<Line[]> {
  const pages: Line[][] = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await linesOfPdfPage(pdf, number));
  return pages.flat();
}
