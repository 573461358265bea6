import type { ReactNode } from 'react';
import type { Intake } from '../../engine/library/protocol.ts';
import { useLibrary } from '../../store/library.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { AddingProgress } from '../papers/AddingProgress.tsx';
import { MendButton } from './MendButton.tsx';
import { several } from './wording.ts';

/** A zip or a folder may hold tens of thousands of files that are no games. */
const MOST_LINES = 200;
const MOST_NAMES_A_REASON = 10;
const MOST_LISTED_IN_FULL = 3;
/** A longer list pushes what went wrong off the screen, so the counts come first. */
const MOST_AT_A_GLANCE = 5;

export function IntakeDialog(): ReactNode {
  const intake = useLibrary((state) => state.intake);
  const isWorking = useLibrary(({ working }) => working !== undefined);
  if (!intake) return isWorking && <AddingProgress />;
  const { added, skipped, remarks, before, files, papers = 0, stopped } = intake;
  const names = new Set(intake.unplayable);
  const unplayable = skipped.filter(({ name }) => names.has(name));
  const close = (): void => useLibrary.setState({ intake: undefined });
  const had = new Set(before?.games.filter(({ deletedAt }) => !deletedAt).map(({ id }) => id));
  const [fresh = [], updated = [], known = []] = ['new', 'updated', 'unchanged'].map((wanted) =>
    added.filter(({ gameId = '', outcome = had.has(gameId) ? 'unchanged' : 'new' }) => outcome === wanted),
  );
  const faulty = skipped.filter(({ details }) => details).slice(0, MOST_LISTED_IN_FULL);
  const failed = skipped.filter((file) => !faulty.includes(file) && !names.has(file.name));
  const otherwise = updated.length + papers > 0 ? 'Merged with your library' : 'Nothing was added';
  return (
    <Dialog title={fresh.length > 0 ? 'Added to your library' : otherwise} onClose={close}>
      {stopped && <p>You stopped before the end. Add the same files again to carry on.</p>}
      {added.length + unplayable.length > MOST_AT_A_GLANCE && (
        <p>
          {[
            fresh.length > 0 && `${several(titlesOf(fresh).length, 'game')} added.`,
            updated.length > 0 && `${titlesOf(updated).length} brought up to date.`,
            known.length > 0 && `${titlesOf(known).length} already in your library.`,
            unplayable.length > 0 && `${unplayable.length} cannot be played here.`,
            failed.length + faulty.length > 0 && `${several(failed.length + faulty.length, 'file')} skipped.`,
          ]
            .filter(Boolean)
            .join(' ')}
        </p>
      )}
      {papers > 0 && (
        <p>
          {papers === 1 ? '1 file that came with a game is' : `${papers} files that came with the games are`} kept too.
          Find walkthroughs, maps and manuals under Extras, in a story’s menu.
        </p>
      )}
      <Lines heading="Added" lines={titlesOf(fresh)} />
      <Lines heading="Brought up to date" lines={titlesOf(updated)} />
      <Lines heading="Already in your library" lines={titlesOf(known)} />
      <Lines
        heading="Cannot be played here"
        lines={inOrder(unplayable.map(({ name, reason }) => `${name}: ${reason}`))}
      />
      <Lines heading="Skipped" lines={reasonsFor(failed)} />
      {faulty.map(({ name, details = [] }) => (
        <Lines key={name} heading={`Mistakes in ${name}`} lines={details} />
      ))}
      <Lines heading="Worth knowing" lines={remarks} />
      {added.length + skipped.length + remarks.length === 0 && !stopped && <p>There was no game in that.</p>}
      <div className="actions">
        {added.length === 0 && skipped.length > 0 && <MendButton files={files} />}
        <button type="button" className="button primary" onClick={close}>
          OK
        </button>
      </div>
    </Dialog>
  );
}

function Lines({ heading, lines }: { heading: string; lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <>
      <h3>{heading}</h3>
      <ul className="details" aria-label={heading}>
        {atMost(MOST_LINES, [...new Set(lines)]).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

function titlesOf(games: Intake['added']): string[] {
  const titles = grouped(games.map(({ title, gameId = '' }) => [title, gameId]));
  return inOrder(titles.map(([title, { length }]) => (length > 1 ? `${title} (${length} versions)` : title)));
}

/** A browser gives a folder's files in no order. */
function inOrder(lines: string[]): string[] {
  return lines.toSorted(new Intl.Collator('en', { numeric: true }).compare);
}

/** A line for each reason, so that a full storage is never lost among the files that are no games. */
function reasonsFor(skipped: Intake['skipped']): string[] {
  return grouped(skipped.map(({ reason, name }) => [reason, name])).map(
    ([reason, names]) => `${atMost(MOST_NAMES_A_REASON, names).join(', ')}: ${reason}`,
  );
}

function grouped(pairs: [key: string, value: string][]): [key: string, values: string[]][] {
  const groups = new Map<string, Set<string>>();
  for (const [key, value] of pairs) groups.set(key, (groups.get(key) ?? new Set<string>()).add(value));
  return [...groups].map(([key, values]) => [key, [...values]]);
}

function atMost(most: number, items: string[]): string[] {
  const rest = items.length - most;
  return rest > 0 ? [...items.slice(0, most), `and ${rest.toLocaleString('en')} more`] : items;
}
