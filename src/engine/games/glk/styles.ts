/** Turns Glk's styles, style hints and pictures into the player's runs of text. */
import type { Picture, Run, Style } from '../../display/protocol.ts';
import type { Css, ImageSpan, Span, StyleHints, TextSpan } from './glkote.ts';
import type { Pictures } from './pictures.ts';

/** How each of Glk's styles looks until a story hints otherwise (Glk specification 5.5). */
const LOOKS: Record<string, Css | undefined> = {
  emphasized: { 'font-style': 'italic' },
  preformatted: { monospace: 1 },
  header: { 'font-weight': 'bold', 'font-size': '1.2em' },
  subheader: { 'font-weight': 'bold' },
  alert: { 'font-weight': 'bold', 'font-style': 'italic' },
  note: { 'font-style': 'italic' },
  blockquote: { 'margin-left': '2em' },
  input: { 'font-weight': 'bold' },
};

const PLACES: Record<ImageSpan['alignment'], Picture['place']> = {
  inlineup: 'baseline',
  inlinedown: 'top',
  inlinecenter: 'middle',
  marginleft: 'left',
  marginright: 'right',
};

/** Hints are only wishes, and beyond these a phone's page would not be readable. */
const SIZES = { least: 0.8, most: 2 };
const MOST_INDENT = 6;

export interface Styled {
  id: number;
  type: 'buffer' | 'grid';
  hints: StyleHints;
}

export function runsOf(spans: readonly Span[], window: Styled, pictures: Pictures): Run[] {
  return spans.map((span) => {
    const link = span.hyperlink === undefined ? undefined : { window: window.id, value: span.hyperlink };
    if (!span.special) return run(span.text, { ...styleOf(span, window), link });
    const alt = pictures.description(span.image);
    return run(`[${alt ?? 'Picture'}]`, { link, picture: { ...pictureOf(span), alt } });
  });
}

/** One with a size in pixels keeps its shape if it has to shrink (Glk specification 7.1). */
function pictureOf(span: ImageSpan): Picture {
  const {
    image: number,
    width,
    widthratio: share,
    winmaxwidth,
    height,
    aspectwidth = width,
    aspectheight = height,
  } = span;
  const common = { number, width, share, mostShare: winmaxwidth ?? undefined, place: PLACES[span.alignment] };
  return aspectwidth && aspectheight ? { ...common, aspect: aspectwidth / aspectheight } : { ...common, height };
}

function run(text: string, style: Style): Run {
  const set = Object.entries(style).filter(([, value]) => value);
  return set.length > 0 ? { text, style: Object.fromEntries(set) } : { text };
}

function styleOf({ style: name, css_styles: own }: TextSpan, { type, hints }: Styled): Style {
  const css = { ...LOOKS[name], ...hints[`.Style_${name}`], ...hints[`.Style_${name}_par`], ...own };
  // The colours and size of normal text are the reader's to choose, so only a departure from them is kept.
  const normal = hints['.Style_normal'] ?? {};
  const departure = (property: string): string | undefined =>
    css[property] === normal[property] ? undefined : css[property]?.toString().toLowerCase();
  const background = departure('background-color');
  const character: Style = {
    bold: css['font-weight'] === 'bold',
    italic: css['font-style'] === 'italic',
    reverse: Boolean(css.reverse),
    colour: background ? css.color?.toString().toLowerCase() : departure('color'),
    background,
  };
  if (type === 'grid') return character;
  const indent = ems(css['margin-left'], 0, MOST_INDENT);
  return {
    ...character,
    fixed: Boolean(css.monospace),
    size: ems(departure('font-size'), SIZES.least, SIZES.most),
    align: css['text-align'] === 'left' ? undefined : (css['text-align'] as Style['align']),
    indent,
    firstIndent: ems(css['text-indent'], -(indent ?? 0), MOST_INDENT),
  };
}

function ems(length: string | number | undefined, least: number, most: number): number | undefined {
  return length === undefined ? undefined : Math.min(Math.max(Number.parseFloat(String(length)), least), most);
}
