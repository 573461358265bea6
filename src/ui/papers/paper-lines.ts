/** A paper as lines of plain text. Nothing of a stranger's markup reaches the page. */

export interface Line {
  text: string;
  /** Blank lines come before it. */
  isApart?: boolean;
  isHeading?: boolean;
  /** Its spaces line things up. */
  isFixed?: boolean;
  /** The address of a picture, as the page gives it. `text` describes it. */
  picture?: string;
}

const UNSEEN = /^(head|title|script|style|template|svg|iframe|object|embed|audio|video|select|textarea|button|tw-tag)$/;
const PARAGRAPH = /^(p|h[1-6]|[uod]l|table|pre|blockquote|hr|details|figure|section|article|tw-passagedata)$/;
const ROW = /^(div|li|d[td]|tr|br|summary|caption|figcaption|header|footer|nav|main|aside|center|address|form)$/;

/** An old text has form feeds between its pages, and DOS's mark at its end. */
const CONTROL = /(?![\t\n])\p{Cc}/gu;

export function linesOfText(text: string): Line[] {
  const rows = text
    .replace(CONTROL, '')
    .split('\n')
    .map((row) => row.trimEnd());
  return rows.flatMap((row, index) => (row ? { text: row, isApart: rows[index - 1] === '', isFixed: true } : []));
}

/** A document that `DOMParser` makes has no window: it runs no script and loads nothing. */
export function linesOfPage(html: string): Line[] {
  const lines: Line[] = [];
  let [text, isApart] = ['', false];
  const end = (manner: Partial<Line>): void => {
    const row = manner.isFixed ? text.trimEnd() : text.replace(/\s+/g, ' ').trim();
    if (row === '•') return;
    text = '';
    if (!row) return;
    lines.push({ ...manner, text: row, isApart });
    isApart = false;
  };
  const visit = (node: Node, outer: Partial<Line>): void => {
    if (node.nodeType === Node.TEXT_NODE) {
      const [first = '', ...rows] = outer.isFixed ? (node.textContent ?? '').split('\n') : [node.textContent ?? ''];
      text += first;
      for (const row of rows) {
        isApart ||= text.trim() === '';
        end(outer);
        text = row;
      }
    }
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    const element = node as Element;
    // A form's fields can stand in for its properties.
    const tag = String(element.localName);
    if (UNSEEN.test(tag)) return;
    const isBlock = PARAGRAPH.test(tag) || ROW.test(tag) || tag === 'img';
    if (isBlock) end(outer);
    isApart ||= PARAGRAPH.test(tag);
    if (tag === 'img')
      lines.push({ text: element.getAttribute('alt') ?? '', picture: element.getAttribute('src') ?? '' });
    if (tag === 'li') text = '• ';
    if (/^t[dh]$/.test(tag) && text.trim()) text += ' | ';
    const manner = /^h\d$/.test(tag)
      ? { isHeading: true }
      : /^(pre|tw-passagedata)$/.test(tag)
        ? { isFixed: true }
        : outer;
    for (const child of Array.from(element.childNodes)) visit(child, manner);
    if (isBlock) end(manner);
    if (tag === 'li') text = '';
    isApart ||= PARAGRAPH.test(tag);
  };
  visit(new DOMParser().parseFromString(html, 'text/html').documentElement, {});
  end({});
  return lines;
}
