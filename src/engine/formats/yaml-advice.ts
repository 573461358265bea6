import type { YAMLError } from 'yaml';

const QUOTE_IT = 'Put the whole text in quotes, or start it on the next line after “>”.';

/** YAML's complaints in a writer's terms. `line` is the text of the line at fault. */
export function syntaxAdvice({ code, message }: YAMLError, line: string): string {
  const [, opener] = /^[\s-]*(?:[^:#]+:\s+)?(["'{[*&!@%`])/.exec(line) ?? [];
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'This line is indented with a tab. Use spaces.';
  const pasted = pastingAdvice(line);
  if (pasted) return pasted;
  if (code === 'TAG_RESOLVE_FAILED') return 'YAML takes a leading ! for a tag. Put the whole condition in quotes.';
  if (code === 'BLOCK_AS_IMPLICIT_KEY') {
    return `A colon and a space inside text start a new key. ${QUOTE_IT} If the next line is meant as a key, check its indent.`;
  }
  if (code === 'BAD_INDENT' && !/flow/i.test(message)) return 'This line is not indented like its neighbours.';
  if (code === 'MULTILINE_IMPLICIT_KEY' || (code === 'MISSING_CHAR' && message.startsWith('Implicit map keys')))
    return 'This looks like a key without its colon, or text that is not indented enough.';
  if (opener && (code === 'UNEXPECTED_TOKEN' || code === 'BAD_SCALAR_START')) {
    return `Text that starts with ${opener} has a special meaning in YAML. ${QUOTE_IT}`;
  }
  return `${message}.`;
}

/** What copying from a chat or a web page has done to a line, if anything. */
export function pastingAdvice(line: string): string | undefined {
  if (line.startsWith('```')) return 'This is a Markdown fence, copied with the story. Remove it, and its partner.';
  if (/^[ -]*\u00A0|:\u00A0/.test(line)) return 'This line has a no-break space where YAML needs an ordinary one.';
  return undefined;
}
