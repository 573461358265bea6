import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { Panel } from '../../engine/games/web/protocol.ts';
import { usePlayer } from '../../store/player.ts';
import { AboutDialog } from './AboutDialog.tsx';
import { FramedStory } from './framed-story.ts';
import { KEEPING } from './keeping-words.ts';
import { StoryNews } from './StoryNews.tsx';
import './web.css';

export default function Stage({ children }: { children: ReactNode }): ReactNode {
  const id = usePlayer(({ snapshot }) => snapshot?.id ?? '');
  return (
    <Playing key={id} id={id}>
      {children}
    </Playing>
  );
}

/** The transcript covers the story and does not replace it, so that the story keeps running. */
function Playing({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [story, setStory] = useState<FramedStory>();
  const [showsTranscript, showTranscript] = useState(false);
  const [showsAbout, showAbout] = useState(false);
  const keeps = usePlayer(({ snapshot }) => (snapshot?.view.panel as Panel | undefined)?.keeps) ?? 'saves';
  const reply = usePlayer((state) => state.reply);
  useEffect(() => {
    const framed = new FramedStory(place.current as HTMLDivElement, id);
    setStory(framed);
    return () => framed.close();
  }, [id]);
  // A player command answers in the transcript, and one that moves the player is answered by the story.
  useEffect(() => {
    if (reply?.texts.some(({ role }) => role === 'system' || role === 'error')) showTranscript(true);
    else if (reply?.rewound) showTranscript(false);
  }, [reply]);
  return (
    <>
      <div className="web-stage">
        <div className="web-story" inert={showsTranscript}>
          <div ref={place} className="web-frame" />
          {story && <Stopped story={story} />}
        </div>
        {showsTranscript && <div className="web-transcript">{children}</div>}
      </div>
      {story && <StoryNews story={story} showAbout={() => showAbout(true)} />}
      <div className="web-bar">
        <button type="button" className="button plain" aria-haspopup="dialog" onClick={() => showAbout(true)}>
          {KEEPING[keeps].brief}
        </button>
        <button type="button" className="button plain" onClick={() => showTranscript(!showsTranscript)}>
          {showsTranscript ? 'Back to the story' : 'Transcript'}
        </button>
      </div>
      {story && showsAbout && <AboutDialog story={story} keeps={keeps} onClose={() => showAbout(false)} />}
    </>
  );
}

function Stopped({ story }: { story: FramedStory }): ReactNode {
  const stopped = useStore(story.standing, (standing) => standing.stopped);
  if (!stopped) return null;
  return (
    <div className="web-stopped">
      <p role="alert">{stopped}</p>
      <button type="button" className="button primary" onClick={() => story.start()}>
        Start the story
      </button>
    </div>
  );
}
