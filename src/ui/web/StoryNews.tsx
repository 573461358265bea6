import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { offerDownload } from '../../store/download.ts';
import { Banner } from '../Banner.tsx';
import { IconButton } from '../Icon.tsx';
import type { FramedStory, Offering } from './framed-story.ts';

/** A story cannot put one address in place of another under a finger that is already coming down. */
const STEADY_MS = 500;

/** The most pressing thing that the player should know of the story. None is modal, so no story can trap them in one. */
export function StoryNews({ story, showAbout }: { story: FramedStory; showAbout(): void }): ReactNode {
  const { isHung, trouble, full, offering, wants, allowed, missing } = useStore(story.standing);
  const [seen, setSeen] = useState<string[]>([]);
  const unmet = wants.filter(({ site, mayBeAllowed }) => !(mayBeAllowed && allowed.includes(site)));
  const lacks = [...unmet.map(({ site }) => site), ...(missing.length > 0 ? ['files'] : [])];
  if (isHung) {
    return (
      <Banner urgent action="Stop it" onAction={() => story.stopHung()}>
        The story is not answering.
      </Banner>
    );
  }
  if (offering) return <Offered offering={offering} onDone={() => story.standing.setState({ offering: undefined })} />;
  if (full) {
    return (
      <Banner urgent action="OK" onAction={() => story.standing.setState({ full: undefined })}>
        {full}
      </Banner>
    );
  }
  if (trouble) {
    return (
      <Banner urgent action="Try again" onAction={() => story.storeSaves()}>
        {trouble}
      </Banner>
    );
  }
  if (lacks.every((lack) => seen.includes(lack))) return null;
  const things = new Intl.ListFormat('en-GB').format(new Set(unmet.flatMap((want) => want.things)));
  const look = (): void => {
    setSeen(lacks);
    showAbout();
  };
  return (
    <Banner action="Details" onAction={look} onDismiss={() => setSeen(lacks)}>
      {things ? `This story wants ${things} from outside.` : 'Some of this story’s files are missing.'}
    </Banner>
  );
}

function Offered({ offering, onDone }: { offering: Offering; onDone(): void }): ReactNode {
  const [steady, setSteady] = useState<Offering>();
  useEffect(() => {
    const timer = setTimeout(setSteady, STEADY_MS, offering);
    return () => clearTimeout(timer);
  }, [offering]);
  const isLink = offering.type === 'link';
  const accept = (): void => {
    if (isLink) window.open(offering.address, '_blank', 'noopener,noreferrer');
    else offerDownload(offering.name, offering.file);
    onDone();
  };
  return (
    <div className="banner" role="status">
      <span className="web-offering">
        {isLink ? 'The story links to ' : 'The story offers the file '}
        <bdi>{isLink ? offering.address : offering.name}</bdi>
      </span>
      <button type="button" className="button" disabled={steady !== offering} onClick={accept}>
        {isLink ? 'Open' : 'Save'}
      </button>
      <IconButton icon="close" label="Not now" onClick={onDone} />
    </div>
  );
}
