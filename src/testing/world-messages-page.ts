import { MESSAGES } from '../engine/games/world/language/messages.ts';

/** docs/world-messages.md, which a script writes and a test keeps up to date. */
export function messagesPage(): string {
  const rows = Object.entries(MESSAGES).map(
    ([id, prose]) => `| \`${id}\` | \`${prose.replace(/\s+/g, ' ').replaceAll('|', '\\|')}\` |`,
  );
  return `# World story messages

A story's \`messages\` can replace any of these with [prose](world-reference.md#prose) of its own. Each shows which of
\`noun\`, \`second\`, \`items\`, \`text\` and \`number\` it is given.

| Id | Standard wording |
|---|---|
${rows.join('\n')}
`;
}
