import { type ReactNode, useState } from 'react';
import {
  type Asking,
  type BotLevel,
  FEWEST_PLAYERS,
  LONGEST_NAME,
  MOST_PLAYERS,
  namesFor,
  type Options,
  readOptions,
} from '../../engine/games/mayi/protocol.ts';
import { PACKED_GAME } from '../../store/packed.ts';
import { useSettings } from '../../store/settings.ts';
import { Choice } from '../dialogs/Choice.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import type { SetUpProps } from '../kind-pages.ts';
import { useDraft } from '../use-draft.ts';
import { COACHING, setCoached, useCoaching } from './coach.ts';
import { newSecret } from './play-again.ts';
import { Tick } from './Tick.tsx';
import { ASKINGS } from './Tools.tsx';
import './mayi.css';

const LEVELS: Record<BotLevel, string> = { easy: 'Easy bot', strong: 'Strong bot', model: 'Language model' };

/** Each is off unless it is ticked, when its option takes this value. */
const TABLE_OPTIONS: [key: keyof Options, value: string, words: string][] = [
  ['seventh-hand', 'on', 'A seventh hand, of three runs'],
  ['touching-runs', 'on', 'Runs in one suit may touch'],
  ['joker-swaps', 'off', 'No joker swaps'],
  ['may-i-limit', '3', 'At most three May I? wins each in a hand'],
];

interface Form {
  players: number;
  people: number;
  isApart?: boolean;
  /** By seat. */
  names: Record<number, string>;
  levels: Record<number, string>;
  chosen: Options;
  coached?: boolean;
}

const UNTOUCHED: Form = { players: 4, people: 1, names: {}, levels: {}, chosen: {} };

export function SetUp({ begin, cancel }: SetUpProps): ReactNode {
  const hasModel = useSettings(({ model }) => model !== undefined);
  const [draft, setDraft] = useDraft<Form>('may-i set-up', 'device');
  const isFirstGame = useCoaching(({ coached }) => coached === undefined);
  const form = { ...UNTOUCHED, ...draft };
  const { players, people, isApart, names, levels, chosen, coached = isFirstGame } = form;
  const change = (changes: Partial<Form>): void => setDraft({ ...form, ...changes });

  const humans = isApart ? 1 : Math.min(people, players);
  const [secret] = useState(newSecret);
  const seats = range(0, players - 1);
  const given = seats.map((seat) => names[seat]?.trim() ?? '');
  const bots = seats.slice(humans).map((seat) => levels[seat] ?? 'strong');
  const options = withValues({
    ...chosen,
    players: `${players}`,
    humans: `${humans}`,
    names: given.join(),
    bots: bots.join(),
    apart: isApart ? secret : '',
  });
  const fault = faultIn(options);
  const choose = (key: keyof Options, value: string): void => change({ chosen: { ...chosen, [key]: value } });

  return (
    <Dialog title="A game of May I?" className="mayi set-up" onClose={cancel}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (fault) return;
          setDraft(undefined);
          setCoached(coached);
          begin(options);
        }}
      >
        <Choice
          label="Players"
          options={numbered(FEWEST_PLAYERS, MOST_PLAYERS)}
          value={`${players}`}
          onChange={(value) => change({ players: Number(value) })}
        />
        {!PACKED_GAME && (
          <Choice
            label="Others play on"
            options={{ shared: 'This device', apart: 'Their own' }}
            value={isApart ? 'apart' : 'shared'}
            hint={isApart ? 'You send them a link. Each who comes takes a bot’s seat.' : undefined}
            onChange={(where) => change({ isApart: where === 'apart' })}
          />
        )}
        {!isApart && (
          <Choice
            label="People sharing this device"
            options={numbered(1, players)}
            value={`${humans}`}
            onChange={(value) => change({ people: Number(value) })}
          />
        )}
        <ol className="sitters">
          {seats.map((seat) => (
            <li key={seat} className="field-row">
              <input
                className="field"
                aria-label={`Name of player ${seat + 1}`}
                placeholder={isApart && seat === 0 ? 'Your name' : namesFor(players, humans, given)[seat]}
                maxLength={LONGEST_NAME}
                value={names[seat] ?? ''}
                onChange={({ target }) => change({ names: { ...names, [seat]: target.value.replaceAll(',', '') } })}
              />
              {seat < humans ? (
                <span className="hint">Person</span>
              ) : (
                <select
                  className="field"
                  aria-label={`Level of player ${seat + 1}`}
                  value={levels[seat] ?? 'strong'}
                  onChange={({ target }) => change({ levels: { ...levels, [seat]: target.value } })}
                >
                  {Object.entries(LEVELS).map(([level, words]) => (
                    <option key={level} value={level}>
                      {words}
                    </option>
                  ))}
                </select>
              )}
            </li>
          ))}
        </ol>
        {bots.includes('model') && !hasModel && (
          <p className="hint">Until you connect a language model, the strong bot will play for it.</p>
        )}
        <Choice
          label="Ask “May I?” for"
          options={ASKINGS}
          value={(chosen.ask ?? 'always') as Asking}
          onChange={(ask) => choose('ask', ask)}
        />
        <Tick words={COACHING} on={coached} onChange={(on) => change({ coached: on })} />
        <details>
          <summary>Table options</summary>
          {TABLE_OPTIONS.map(([key, value, words]) => (
            <Tick key={key} words={words} on={chosen[key] === value} onChange={(on) => choose(key, on ? value : '')} />
          ))}
          <Choice<string>
            label="A joker costs"
            options={{ 15: '15', 25: '25', 50: '50' }}
            value={chosen['joker-points'] ?? '50'}
            onChange={(points) => choose('joker-points', points)}
          />
        </details>
        <div className="actions">
          <p className="fault" role="alert">
            {fault}
          </p>
          <button type="submit" className="button primary" disabled={fault !== undefined}>
            {isApart ? 'Invite' : 'Deal'}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function numbered(first: number, last: number): Record<string, string> {
  return Object.fromEntries(range(first, last).map((number) => [number, `${number}`]));
}

function withValues(options: Options): Record<string, string> {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== ''));
}

function faultIn(options: Options): string | undefined {
  try {
    readOptions(options);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
