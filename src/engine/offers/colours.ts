import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';
import type { OfferColours } from './protocol.ts';

extend([a11y, names]);

/** WCAG 2.2, success criterion 1.4.3. */
const LEAST_CONTRAST = 4.5;

export type ColourVerdict = { colours: OfferColours; fault?: undefined } | { colours?: undefined; fault: string };

/** Actions are offered turn after turn, and their colours judged once. */
const verdicts = new WeakMap<OfferColours, ColourVerdict>();

/** Sound colours come back as `#rrggbb`. */
export function judgeColours(colours: OfferColours): ColourVerdict {
  const verdict = verdicts.get(colours) ?? judge(colours);
  verdicts.set(colours, verdict);
  return verdict;
}

function judge({ text, background }: OfferColours): ColourVerdict {
  const unsound = [text, background].find((colour) => !colord(colour).isValid() || colord(colour).alpha() < 1);
  if (unsound !== undefined) return { fault: `“${unsound}” is not an opaque CSS colour` };
  const contrast = colord(text).contrast(background);
  if (contrast < LEAST_CONTRAST)
    return { fault: `their contrast is ${contrast}, and must be ${LEAST_CONTRAST} or more` };
  return { colours: { text: colord(text).toHex(), background: colord(background).toHex() } };
}
