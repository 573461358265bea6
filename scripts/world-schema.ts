/** Writes the JSON Schema that editors use. Run it after changing the story format: `npx tsx scripts/world-schema.ts`. */
import { writeFileSync } from 'node:fs';
import { storyJsonSchema } from '../src/engine/games/world/format/schema.ts';

writeFileSync('public/world-story.schema.json', `${JSON.stringify(storyJsonSchema(), null, 2)}\n`);
