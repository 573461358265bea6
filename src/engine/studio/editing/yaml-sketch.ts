/**
 * The keys and values of a YAML file, as far as indents and brackets show them. No text is too broken to sketch.
 * CodeMirror's own YAML parser will not serve: it misreads a key with a comma in it.
 */

export interface Span {
  from: number;
  to: number;
}

export interface Scrap extends Span {
  /** It stands where a key could, as one that has no colon yet does. */
  couldBeKey: boolean;
  /** It is between brackets or braces. */
  isInFlow: boolean;
}

export interface Branch {
  /** Absent at the top, and in an item of a list. */
  key?: Span & { name: string };
  parent?: Branch;
  branches: Branch[];
  /** Its value, with any quotes, or those of its list in brackets. */
  scraps: Scrap[];
  /** Where its `{` or `[` is. */
  opensAt?: number;
  line: number;
  column: number;
}

/** Nothing that reads a sketch need fear for its stack. */
const DEEPEST = 120;
const BLOCK_KEY = /("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s"'{[#>|](?:(?! #).)*?):(?=\s|$)/y;
const FLOW_TOKEN =
  /\s+|#.*|[{}[\],]|"(?:[^"\\]|\\.)*"?|'(?:[^']|'')*'?|(?:[^{}[\],:\s]|:(?![\s,\]}]|$)| +(?=[^\s#{}[\],]))+|:/y;

export function sketchOf(text: string): Branch {
  return new Sketcher(text).top;
}

export function unquoted(written: string): string {
  if (written.startsWith("'")) return written.replace(/^'|'$/g, '').replaceAll("''", "'");
  return written.startsWith('"') ? written.replace(/^"|"$/g, '').replace(/\\(["\\])/g, '$1') : written;
}

class Sketcher {
  readonly top: Branch = { branches: [], scraps: [], line: 1, column: 0 };
  /** The branch of the block that is being read. Its column is that of its key or dash, from 1. */
  #block = this.top;
  #depth = 0;
  /** Text that goes on for as long as lines are indented further than its key. */
  #running: Scrap | undefined;
  /** The brackets that are open, each with the branch to which a value would now belong. */
  #flow: { holder: Branch; current: Branch; isList: boolean }[] = [];
  #line = '';
  #number = 0;
  #start = 0;

  constructor(text: string) {
    for (this.#line of text.split('\n')) {
      this.#number++;
      this.#readLine();
      this.#start += this.#line.length + 1;
    }
  }

  #readLine(): void {
    const line = this.#line;
    let at = line.search(/\S/);
    if (at < 0) return;
    const isInside = at >= this.#block.column;
    if (this.#running && isInside) {
      this.#running.to = this.#start + line.trimEnd().length;
      return;
    }
    this.#running = undefined;
    if (line[at] === '#' || /^(---|%)/.test(line)) return;
    if (this.#flow.length > 0 && isInside) {
      this.#readFlow(at);
      return;
    }
    this.#flow = [];
    const isItem = (): boolean => line[at] === '-' && (line[at + 1] ?? ' ') === ' ';
    // A list may stand level with its own key.
    while (this.#block.parent && this.#block.column > at + Number(isItem() && !!this.#block.key)) {
      this.#block = this.#block.parent;
      this.#depth--;
    }
    for (; isItem() && this.#depth < DEEPEST; at = this.#skipSpace(at + 1)) this.#enter(at);
    BLOCK_KEY.lastIndex = at;
    const [whole, key] = (this.#depth < DEEPEST && BLOCK_KEY.exec(line)) || [];
    if (whole && key) {
      this.#enter(at, key);
      at = this.#skipSpace(at + whole.length);
    }
    if (line[at] === '&') at = this.#skipSpace(at + line.slice(at).search(/\s|$/));
    this.#readValue(at, !key);
  }

  #readValue(at: number, couldBeKey: boolean): void {
    const rest = this.#line.slice(at);
    if (/^[{[]/.test(rest)) this.#readFlow(at);
    if (/^([{[#]|$)/.test(rest)) return;
    const [value = ''] = /^"(?:[^"\\]|\\.)*"?|^'(?:[^']|'')*'?/.exec(rest) ?? rest.split(' #', 1);
    const scrap = { ...this.#span(at, value.trimEnd()), couldBeKey, isInFlow: false };
    this.#block.scraps.push(scrap);
    if (!couldBeKey || /^[>|]/.test(rest)) this.#running = scrap;
  }

  #readFlow(start: number): void {
    const line = this.#line;
    for (let at = start; at < line.length; at = FLOW_TOKEN.lastIndex) {
      FLOW_TOKEN.lastIndex = at;
      const [token = ''] = FLOW_TOKEN.exec(line) ?? [];
      const open = this.#flow.at(-1);
      if (token === '' || this.#flow.length > DEEPEST) return;
      if (/^[\s#:]/.test(token)) continue;
      if (token === '{' || token === '[') {
        const holder = open?.isList ? this.#add(open.holder, at) : (open?.current ?? this.#block);
        holder.opensAt ??= this.#start + at;
        this.#flow.push({ holder, current: holder, isList: token === '[' });
      } else if (token === '}' || token === ']') this.#flow.pop();
      else if (!open) this.#block.scraps.push({ ...this.#span(at, token), couldBeKey: false, isInFlow: false });
      else if (token === ',') open.current = open.holder;
      else {
        const couldBeKey = !open.isList && open.current === open.holder;
        if (couldBeKey && line[at + token.length] === ':') open.current = this.#add(open.holder, at, token);
        else open.current.scraps.push({ ...this.#span(at, token), couldBeKey, isInFlow: true });
      }
    }
  }

  #enter(at: number, key?: string): void {
    this.#block = this.#add(this.#block, at, key);
    this.#depth++;
  }

  #add(parent: Branch, at: number, key?: string): Branch {
    const branch: Branch = { parent, branches: [], scraps: [], line: this.#number, column: at + 1 };
    if (key !== undefined) branch.key = { ...this.#span(at, key), name: unquoted(key.trimEnd()) };
    parent.branches.push(branch);
    return branch;
  }

  #span(at: number, text: string): Span {
    return { from: this.#start + at, to: this.#start + at + text.length };
  }

  #skipSpace(from: number): number {
    let at = from;
    while (this.#line[at] === ' ' || this.#line[at] === '\t') at++;
    return at;
  }
}
