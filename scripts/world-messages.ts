/** Lists the engine's messages for authors. Run it after changing one: `npx tsx scripts/world-messages.ts`. */
import { writeFileSync } from 'node:fs';
import { messagesPage } from '../src/testing/world-messages-page.ts';

writeFileSync('docs/world-messages.md', messagesPage());
