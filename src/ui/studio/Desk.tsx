import {
  type ComponentType,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useState,
  useSyncExternalStore,
} from 'react';
import { useChecking } from '../../store/studio/checking.ts';
import { useAbilities, useFailingTests } from '../../store/studio/trying/index.ts';
import { type PaneName, showPane, useWorkspace } from '../../store/studio/workspace.ts';
import { onDemand } from '../on-demand.tsx';
import { Divider, useSplit } from './Divider.tsx';

const EditorSide = onDemand(() => import('./editor/EditorSide.tsx'));

const PANES: Record<PaneName, { label: string; Pane: ComponentType }> = {
  play: { label: 'Play', Pane: onDemand(() => import('./play/PlayPane.tsx')) },
  map: { label: 'Map', Pane: onDemand(() => import('./map/MapPane.tsx')) },
  state: { label: 'State', Pane: onDemand(() => import('./state/StatePane.tsx')) },
  tests: { label: 'Tests', Pane: onDemand(() => import('./tests/TestsPane.tsx')) },
  playtest: { label: 'Playtest', Pane: onDemand(() => import('./playtest/PlaytestPane.tsx')) },
  guide: { label: 'Guide', Pane: onDemand(() => import('./guide/GuidePane.tsx')) },
};

/** As in studio.css. */
const WIDE = '(width >= 48rem)';

type Tab = PaneName | 'source';

/** The source and the panes: side by side where there is room, and otherwise one at a time. */
export function Desk(): ReactNode {
  const pane = useWorkspace((workspace) => workspace.pane);
  const side = useWorkspace((workspace) => workspace.side);
  const isWide = useSyncExternalStore(followWidth, () => matchMedia(WIDE).matches);
  const split = useSplit();
  const has: Partial<Record<PaneName, boolean>> = {
    ...useAbilities(),
    guide: useWorkspace(({ hasGuide }) => hasGuide),
  };
  const panes = (Object.keys(PANES) as PaneName[]).filter((name) => has[name] !== false);
  const chosen: Tab = isWide || side === 'pane' ? (panes.includes(pane) ? pane : 'play') : 'source';
  // A pane that has been shown stays mounted, so that it keeps its place and whatever was typed in it.
  const [seen, setSeen] = useState<Tab[]>([]);
  if (!seen.includes(chosen)) setSeen([...seen, chosen]);
  return (
    <main className="studio-desk" style={{ '--split': `${split}%` } as CSSProperties}>
      <section
        id="studio-source"
        className="studio-source"
        aria-label="Source"
        role={isWide ? undefined : 'tabpanel'}
        hidden={!isWide && chosen !== 'source'}
      >
        <EditorSide />
      </section>
      {isWide && <Divider />}
      <Tabs tabs={isWide ? panes : ['source', ...panes]} chosen={chosen} />
      {panes.map((name) => {
        const { label, Pane } = PANES[name];
        return (
          <section
            key={name}
            id={`studio-${name}`}
            className="studio-pane"
            role="tabpanel"
            aria-label={label}
            hidden={name !== chosen}
          >
            {seen.includes(name) && <Pane />}
          </section>
        );
      })}
    </main>
  );
}

function Tabs({ tabs, chosen }: { tabs: Tab[]; chosen: Tab }): ReactNode {
  const errors = useChecking(({ checked }) => checked?.mistakes.filter(({ severity }) => severity === 'error').length);
  const badges: Partial<Record<Tab, [count: number | undefined, of: string]>> = {
    source: [errors, 'to mend'],
    tests: [useFailingTests(), 'failing'],
  };
  const choose = (tab: Tab): void => (tab === 'source' ? useWorkspace.setState({ side: tab }) : showPane(tab));
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(chosen);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = index === undefined ? undefined : tabs.at(index);
    if (!tab) return;
    event.preventDefault();
    choose(tab);
    event.currentTarget.querySelector<HTMLElement>(`[aria-controls="studio-${tab}"]`)?.focus();
  };
  return (
    <div className="studio-tabs" role="tablist" aria-label="Studio" onKeyDown={onKeyDown}>
      {tabs.map((tab) => {
        const [count, of] = badges[tab] ?? [];
        return (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={tab === chosen}
            aria-controls={`studio-${tab}`}
            tabIndex={tab === chosen ? 0 : -1}
            onClick={() => choose(tab)}
          >
            {tab === 'source' ? 'Source' : PANES[tab].label}
            {!!count && (
              <span className="studio-badge">
                {' '}
                {count}
                <span className="unseen"> {of}</span>
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

function followWidth(changed: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', changed);
  return () => query.removeEventListener('change', changed);
}
