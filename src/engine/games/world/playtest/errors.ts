/** Rules that fail in play. */
import type { Finding } from '../../../playtest/protocol.ts';
import type { Path } from '../format/paths.ts';
import { type Agenda, RANKS } from './agenda.ts';
import type { Driver, Failure, Onlooker } from './driver.ts';
import { isWithin, type Places } from './places.ts';
import { commandsTo } from './position.ts';
import { shorten } from './shorten.ts';

const SHORTENING = 1500;

export class Errors implements Onlooker {
  readonly #driver: Driver;
  readonly #agenda: Agenda;
  readonly #places: Places;
  readonly #report: (finding: Finding) => void;
  readonly #met = new Set<string>();
  readonly #paths = new Map<string, Path[]>();
  /** The shortest form so far of each that has yet to be reported. */
  readonly #pending = new Map<string, Failure>();

  constructor(driver: Driver, agenda: Agenda, places: Places, report: (finding: Finding) => void) {
    this.#driver = driver;
    this.#agenda = agenda;
    this.#places = places;
    this.#report = report;
  }

  played(): void {}

  failed(failure: Failure): void {
    const id = this.#idOf(failure);
    const isShorter = failure.from.depth < (this.#pending.get(id)?.from.depth ?? 0);
    if (isShorter || !this.#met.has(id)) this.#pending.set(id, failure);
    if (this.#met.has(id)) return;
    this.#met.add(id);
    this.#agenda.add(RANKS.error, 'error', async () => {
      const driver = this.#driver;
      const { from, command } = this.#pending.get(id) ?? failure;
      await shorten(driver, from, SHORTENING, async (position) => {
        await driver.play(position, command);
        return driver.failure && this.#idOf(driver.failure) === id ? true : undefined;
      });
      this.#tell(id);
    });
  }

  /** An error is certain, so it is reported even if there was no time to shorten it. */
  flush(): void {
    for (const id of this.#pending.keys()) this.#tell(id);
  }

  #tell(id: string): void {
    const failure = this.#pending.get(id);
    if (!failure) return;
    this.#pending.delete(id);
    const { from, command, message } = failure;
    const commands = [...commandsTo(from), command];
    const place = this.#places.at(this.#pathOf(failure));
    this.#report({ type: 'error', message: `“${command}” fails: ${message}`, commands, ...place });
  }

  /** The same slip, made with another thing, is the same error. */
  #idOf(failure: Failure): string {
    const path = this.#pathOf(failure);
    return path ? `${path.join('.')} ${failure.message.replace(/“.*”/s, '')}` : failure.message;
  }

  /** A condition fails before its rule has begun, so it is found by the words that the message quotes. */
  #pathOf({ message, rule }: Failure): Path | undefined {
    const [, quoted = ''] = /“(.*\s.*|.*[/%[(].*)”/s.exec(message) ?? [];
    const paths = this.#paths.get(quoted) ?? (quoted ? this.#places.pathsWhere((text) => text.includes(quoted)) : []);
    this.#paths.set(quoted, paths);
    return paths.find((path) => rule && isWithin(path, rule.path)) ?? paths[0] ?? rule?.path;
  }
}
