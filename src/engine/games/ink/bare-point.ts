/** Inky's compiler takes `40.` for a decimal. inkjs's makes NaN of it and throws, even for prose like `{1.|2.}`. */
import type { InkParser as Parser } from 'inkjs/compiler/Compiler';
import { InkParser } from 'inkjs/full';

type ParseFloat = Parser['ParseFloat'];

declare module 'inkjs/full' {
  /** Its own types leave this out. */
  export const InkParser: { prototype: object };
}

/** The compiler makes its own parsers, each of which gives itself its rules. So the rule is mended as it is given. */
export function allowBarePoints(): void {
  Object.defineProperty(InkParser.prototype, 'ParseFloat', {
    configurable: true,
    set(this: Parser, parse: ParseFloat) {
      const value: ParseFloat = () => {
        const from = this.index;
        const number = parse();
        return Number.isNaN(number) ? Number(this.inputString.slice(from, this.index).replace(/\s/g, '')) : number;
      };
      Object.defineProperty(this, 'ParseFloat', { value });
    },
  });
}
