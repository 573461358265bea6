/** From what the author typed to the turns that it comes to. */
import { choiceMeant } from '../../../choices.ts';
import type { Input } from '../../../game.ts';
import type { Driver } from './driver.ts';
import type { Position } from './position.ts';

export interface Script {
  /** One command a turn, with chains and walks spelt out, and without meta-commands or what was undone. */
  commands: string[];
  /** The lines that were not understood. */
  refused: string[];
  /** For each line at which a rule failed, the commands up to and including it. */
  failing: string[][];
  end: Position;
}

interface Moment {
  position: Position;
  commands: string[];
  previous?: Moment;
}

export async function resolveScript(driver: Driver, opening: Position, lines: readonly string[]): Promise<Script> {
  const first: Moment = { position: opening, commands: [] };
  const saves = new Map<string, Moment>();
  const refused: string[] = [];
  const failing: string[][] = [];
  let moment = first;
  let head = opening;
  let undone: Moment[] = [];
  let lastSave = '';

  const jump = (type: string, name: string): void => {
    const from = moment;
    if (type === 'save') {
      saves.set(name, moment);
      lastSave = name;
    } else if (type === 'restore') moment = saves.get(name || lastSave) ?? moment;
    else if (type === 'restart') moment = first;
    else if (type === 'redo') moment = undone.pop() ?? moment;
    else if (type === 'undo' && moment.previous) {
      undone.push(moment);
      moment = moment.previous;
    }
    if (moment !== from) head = moment.position;
  };

  const requests: { type: string; name?: string }[] = [];
  const { request } = driver;
  driver.request = async (what) => {
    requests.push(what);
    return { ok: true, message: '' };
  };
  for (const line of lines.map((each) => each.trim()).filter((each) => each !== '')) {
    const [, name, argument = ''] = /^\/(?!\/)(\S*)\s*(.*)$/s.exec(line) ?? [];
    if (name !== undefined) {
      jump(name.toLowerCase(), argument);
      continue;
    }
    if (line.startsWith('*') && choiceMeant(line, head.choices ?? []) === undefined) continue;
    for (let input: Input | undefined = { type: 'line', text: line.replace(/^\//, '') }; input; ) {
      const typed = input.type === 'line' ? input.text : '';
      const choice = head.choices?.[choiceMeant(typed, head.choices) ?? -1];
      const reply = await driver.send(head, input, false);
      if (!reply) {
        failing.push([...moment.commands, typed]);
        break;
      }
      const { outcome, position } = reply;
      if (outcome.type === 'refused') refused.push(line);
      if (outcome.type === 'turn' || position.key !== head.key) {
        moment = { position, commands: [...moment.commands, choice ?? outcome.played ?? typed], previous: moment };
        undone = [];
      }
      head = position;
      for (const { type, name = '' } of requests.splice(0)) jump(type, name);
      input = outcome.next;
    }
  }
  driver.request = request;
  return { commands: moment.commands, refused, failing, end: moment.position };
}
