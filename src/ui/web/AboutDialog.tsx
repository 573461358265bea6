import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Keeps } from '../../engine/games/web/protocol.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import type { FramedStory } from './framed-story.ts';
import { KEEPING } from './keeping-words.ts';

interface Props {
  story: FramedStory;
  keeps: Keeps;
  onClose(): void;
}

export function AboutDialog({ story, keeps, onClose }: Props): ReactNode {
  const { wants, allowed, missing } = useStore(story.standing);
  const earlier = allowed.filter((site) => !wants.some((want) => want.mayBeAllowed && want.site === site));
  const sites = [...earlier.map((site) => ({ site, things: [], mayBeAllowed: true })), ...wants];
  return (
    <Dialog title="About this web story" className="web-about" onClose={onClose}>
      {sites.length > 0 && (
        <>
          <h3>From outside</h3>
          <p>
            A site that you allow learns your address, and the story can tell it how you play. This is for this story on
            this device. A change starts {keeps === 'saves' ? 'the story' : 'this part of the story'} again.
          </p>
          <ul className="rows">
            {sites.map(({ site, things, mayBeAllowed }) => {
              const isAllowed = mayBeAllowed && allowed.includes(site);
              const standing = mayBeAllowed ? (isAllowed ? 'Allowed' : 'Blocked') : 'Never allowed';
              return (
                <li key={`${site} ${mayBeAllowed}`}>
                  <span>
                    {site}
                    <br />
                    <small>{things.length > 0 ? `${standing}: ${things.join(', ')}` : standing}</small>
                  </span>
                  {mayBeAllowed && (
                    <button
                      type="button"
                      className="button"
                      aria-label={`${isAllowed ? 'Block' : 'Allow'} ${site}`}
                      onClick={() => story.allow([site], !isAllowed)}
                    >
                      {isAllowed ? 'Block' : 'Allow'}
                    </button>
                  )}
                </li>
              );
            })}
          </ul>
        </>
      )}
      {missing.length > 0 && (
        <>
          <h3>Missing files</h3>
          <p>The story names these, and they did not come with it. If you have its folder or zip, add that.</p>
          <ul>
            {missing.map((path) => (
              <li key={path}>{path}</li>
            ))}
          </ul>
        </>
      )}
      <h3>What is kept</h3>
      <p>{KEEPING[keeps].whole}</p>
      <p>Whatever the story saves for itself is kept in your library, and in its backups.</p>
    </Dialog>
  );
}
