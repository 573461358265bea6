import { viewOf } from '../../bytes.ts';
import type { PictureFile, Size } from '../../display/protocol.ts';
import type { Resource } from '../../game.ts';

const FORMATS: Record<string, { type?: string; measure(view: DataView): Size } | undefined> = {
  'PNG ': { type: 'image/png', measure: (view) => ({ width: view.getUint32(16), height: view.getUint32(20) }) },
  JPEG: { type: 'image/jpeg', measure: measureJpeg },
  // A placeholder, which has a size and nothing to show.
  Rect: { measure: (view) => ({ width: view.getUint32(0), height: view.getUint32(4) }) },
};

/** The pictures of a Blorb file, by number. */
export class Pictures {
  readonly #resources: Map<number, Resource>;

  constructor(resources: readonly Resource[]) {
    this.#resources = new Map(resources.filter(({ usage }) => usage === 'Pict').map((one) => [one.number, one]));
  }

  /** Undefined for a picture that is missing, damaged or in an unknown format. */
  size(number: number): Size | undefined {
    const resource = this.#resources.get(number);
    try {
      return resource && FORMATS[resource.format]?.measure(viewOf(resource.bytes));
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }

  description(number: number): string | undefined {
    return this.#resources.get(number)?.description?.replace(/\s+/g, ' ').trim() || undefined;
  }

  file(number: number): PictureFile | undefined {
    const resource = this.#resources.get(number);
    const type = resource && FORMATS[resource.format]?.type;
    // A copy, because posting a view would post the whole Blorb behind it.
    return type ? { type, bytes: new Uint8Array(resource.bytes) } : undefined;
  }
}

/** The size is in the first start-of-frame segment: any marker from C0 to CF but these three tables. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];
const PADDING = 0xff;

function measureJpeg(view: DataView): Size {
  for (let segment = 2; ; ) {
    const marker = view.getUint8(segment + 1);
    if (marker >> 4 === 0xc && !NOT_FRAMES.includes(marker)) {
      return { width: view.getUint16(segment + 7), height: view.getUint16(segment + 5) };
    }
    segment += marker === PADDING ? 1 : 2 + view.getUint16(segment + 2);
  }
}
