import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { showProblem } from '../../../store/notices.ts';
import { studio } from '../../../store/studio/link.ts';
import { createProject, openProject, useProject } from '../../../store/studio/project.ts';
import { IconButton } from '../../Icon.tsx';
import { SearchField } from '../../SearchField.tsx';
import { useKindAnswer } from '../editor/use-answers.ts';
import { Markdown, marking, type Rendering } from './Markdown.tsx';
import { type Page, readPage, searchPages, type Target, targetOf } from './pages.ts';
import './guide.css';

/** With `top`, a place that the reader has been to. */
type Place = Target & { top?: number };

const askPages = async (kind: string): Promise<Page[]> => (await studio().guidePages(kind)).map(readPage);

/** Opening an example opens another story, and the guide stays at that example. */
let lastPlace: Place | undefined;

export default function GuidePane(): ReactNode {
  const pages = useKindAnswer(askPages);
  if (!pages) return null;
  return pages[0] ? (
    <Guide pages={pages} first={pages[0]} />
  ) : (
    <p className="guide-none hint">There is no guide for this kind of story.</p>
  );
}

function Guide({ pages, first }: { pages: Page[]; first: Page }): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const [place, setPlace] = useState<Place>(lastPlace ?? { page: first.name });
  const [trail, setTrail] = useState<Place[]>([]);
  const [query, setQuery] = useState('');
  const [isOpening, setOpening] = useState(false);
  const page = pages.find(({ name }) => name === place.page) ?? first;
  const hits = query.trim() === '' ? undefined : searchPages(pages, query);
  const isSearching = !!hits;
  const top = useRef(0);

  /** Without `takesFocus`, it is one of the controls above that moves the page. */
  const go = (target: Target, takesFocus: boolean = false): void => {
    setTrail([...trail, { ...place, top: top.current }]);
    setPlace(target);
    setQuery('');
    if (takesFocus) scroller.current?.focus();
  };
  const goBack = (): void => {
    setPlace(trail.at(-1) ?? place);
    setTrail(trail.slice(0, -1));
    setQuery('');
  };
  const search = (typed: string): void => {
    if (!isSearching) setPlace({ page: page.name, top: top.current });
    setQuery(typed);
  };
  useLayoutEffect(() => {
    const box = scroller.current;
    const section = [...(box?.querySelectorAll('section') ?? [])].find(({ dataset }) => dataset.slug === place.slug);
    const mark = section?.querySelector('mark');
    const sunk = (element: Element): number =>
      element.getBoundingClientRect().top - (box?.getBoundingClientRect().top ?? 0);
    if (!box) return;
    box.scrollTop = 0;
    const wanted = section ? Math.max(sunk(section), mark ? sunk(mark) - box.clientHeight / 2 : 0) : 0;
    if (!isSearching) box.scrollTop = place.top ?? wanted;
  }, [place, isSearching]);

  const openExample = async (example: number): Promise<void> => {
    setOpening(true);
    try {
      const source = await studio().guideExample(useProject.getState().source?.kind ?? '', page.name, example);
      openProject(await createProject(source));
    } catch (error) {
      showProblem('That example could not be opened', error);
    }
    setOpening(false);
  };
  const rendering: Rendering = {
    words: place.words ?? [],
    link(href, children) {
      const target = targetOf(href, page, pages);
      if (!target) return children;
      return (
        <a
          href={location.href}
          onClick={(event) => {
            event.preventDefault();
            go(target, true);
          }}
        >
          {children}
        </a>
      );
    },
    under: (block) =>
      page.openable.includes(block) && (
        <button
          type="button"
          className="button plain"
          disabled={isOpening}
          onClick={() => openExample(page.openable.indexOf(block))}
        >
          Open as a new story
        </button>
      ),
  };

  return (
    <div className="guide">
      <div className="guide-bar">
        <IconButton icon="back" label="Back in the guide" disabled={trail.length === 0} onClick={goBack} />
        <select
          className="field"
          aria-label="Contents"
          value=""
          onChange={({ target }) => go(targetOf(target.value, page, pages) ?? place)}
        >
          <option value="" hidden>
            {page.title}
          </option>
          {pages.map(({ name, title, sections }) => (
            <optgroup key={name} label={title}>
              {sections.map(({ slug, title }) => (
                <option key={slug} value={`${name}#${slug}`}>
                  {title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <SearchField label="Search the guide" value={query} onChange={search} />
      </div>
      <article
        ref={scroller}
        className="guide-page"
        aria-label={hits ? 'Found in the guide' : page.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes the focus
        tabIndex={0}
        onScroll={({ currentTarget }) => {
          if (isSearching) return;
          top.current = currentTarget.scrollTop;
          lastPlace = { page: page.name, top: top.current };
        }}
      >
        <p className={hits?.length === 0 ? 'hint' : 'unseen'} role="status">
          {hits && (hits.length === 0 ? 'Nothing in the guide has those words.' : `${hits.length} found`)}
        </p>
        {hits?.map((hit) => (
          <button key={`${hit.page}#${hit.slug}`} type="button" className="guide-hit" onClick={() => go(hit, true)}>
            <b>{hit.where}</b>
            <span className="guide-line">{marking(hit.line, hit.words ?? [])}</span>
          </button>
        ))}
        {!hits &&
          page.sections.map(({ slug, tokens }) => (
            <section key={`${page.name}#${slug}`} data-slug={slug}>
              <Markdown tokens={tokens} rendering={slug === place.slug ? rendering : { ...rendering, words: [] }} />
            </section>
          ))}
      </article>
    </div>
  );
}
