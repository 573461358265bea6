import { expect, test } from 'vitest';
import { begin, last } from '../../../../testing/world-player.ts';

const VAULT = `title: Vault
variables: { alarms: 0 }
timers: { guard: { every: 1, running: true, do: Footsteps. } }
rooms:
  hall:
    exits: { down: { to: vault, if: alarms > 9 } }
    instead:
      jump:
        - { if: alarms > 0, say: Ring. }
        - { once: true, set: { alarms: 1 } }
  vault:
    things:
      safe: { is: [fixed, container, locked], values: { dial: 3 }, things: { gold_bar: {} } }
things:
  iron_bar:`;
const asAuthor = async (commands) => (await begin(VAULT, 1, { author: 'true' })).last(commands);

test.each([
  ['/goto vault', /^Vault\n\nYou can see a safe here\.$/],
  ['/goto gold bar', /^Vault/],
  ['/goto vault | /undo | look', /^Hall/],
  ['/goto valut', 'Did you mean “vault”?'],
  ['/goto iron_bar', 'is offstage'],
  ['/take gold_bar | /take iron bar | i', 'a gold bar and an iron bar'],
  ['/take bar', 'Give its id: gold_bar, iron_bar.'],
  ['/take player', 'cannot hold'],
  ['/show safe', 'in: vault\nis: fixed, container, openable, locked\ndial: 3\nholds: gold_bar'],
  ['jump | /show', 'alarms: 1\ntimer guard: 0 left'],
  ['/rules', 'none of the story’s rules'],
  [
    'jump | /rules',
    /jump › 1 \(line 9\): not used: its “if” does not hold\n.*jump › 2 \(line 10\): used\ntimers › guard/,
  ],
  ['/help', '/goto PLACE'],
])('the author’s %s', async (commands, text) => {
  expect((await asAuthor(commands)).text).toMatch(text);
});

test.each(['/goto vault', '/take safe', '/show safe', '/rules'])('a player has no %s', async (command) => {
  expect(await last(command, VAULT)).toMatchObject({
    turn: 0,
    text: expect.stringContaining('no such player command'),
  });
});
