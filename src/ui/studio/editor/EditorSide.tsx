import { type KeyboardEvent, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import type { EditingTraits, FileUse } from '../../../engine/studio/editing/protocol.ts';
import type { Source } from '../../../engine/studio/protocol.ts';
import { showProblem } from '../../../store/notices.ts';
import { studio } from '../../../store/studio/link.ts';
import { useProject } from '../../../store/studio/project.ts';
import { addPicture } from '../../../store/studio/story-files.ts';
import { useWorkspace } from '../../../store/studio/workspace.ts';
import { useSheet } from '../../use-sheet.ts';
import { Files } from './Files.tsx';
import { FileUseNote } from './FileUseNote.tsx';
import { Find } from './Find.tsx';
import { KeyRow } from './KeyRow.tsx';
import { Mistakes } from './Mistakes.tsx';
import { Outline } from './Outline.tsx';
import { PictureView } from './PictureView.tsx';
import { type PanelName, Toolbar } from './Toolbar.tsx';
import { takePictures } from './take-pictures.ts';
import { useKindAnswer, useSourceAnswer } from './use-answers.ts';
import { useDocuments } from './use-documents.ts';
import './editor.css';

const askTraits = (kind: string): Promise<EditingTraits> => studio().editingTraits(kind);
const askUses = (source: Source): Promise<Record<string, FileUse>> => studio().fileUses(source);

export default function EditorSide(): ReactNode {
  const id = useProject((project) => project.id);
  const traits = useKindAnswer(askTraits);
  return traits && <Editor key={id} traits={traits} />;
}

function Editor({ traits }: { traits: EditingTraits }): ReactNode {
  const [box, host, drawer] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  const chosen = useWorkspace(({ file }) => file);
  const shown = useProject(({ source }) =>
    chosen !== undefined && source?.files[chosen] !== undefined ? chosen : (source?.main ?? ''),
  );
  const picture = useProject(({ source }) =>
    typeof source?.files[shown] === 'object' ? source.files[shown] : undefined,
  );
  const documents = useDocuments(host, traits, shown);
  const uses = useSourceAnswer(askUses);
  const [panel, setPanel] = useState<{ name: PanelName; request: { isEverywhere: boolean } }>();
  const [isDraggedOver, setDraggedOver] = useState(false);
  const use = uses?.[shown];

  const open = (name: PanelName, isEverywhere: boolean = false): void => setPanel({ name, request: { isEverywhere } });
  const close = (): void => {
    setPanel(undefined);
    if (picture) box.current?.querySelector<HTMLElement>(`[data-opens="${panel?.name}"]`)?.focus();
    else documents?.offerFocus();
  };
  useSheet(close, !!panel);
  /** A drawer that lies over the text has done its job. */
  const onChosen = (): void => {
    if (drawer.current && getComputedStyle(drawer.current).position === 'absolute') close();
  };
  const onPictures = useCallback(
    async (files: File[]): Promise<void> => {
      for (const file of files) {
        await addPicture(file, traits).then(
          (path) => useWorkspace.setState({ file: path }),
          (error: unknown) => showProblem('That picture could not be added', error),
        );
      }
    },
    [traits],
  );
  useEffect(() => (box.current ? takePictures(box.current, setDraggedOver, onPictures) : undefined), [box, onPictures]);
  useEffect(() => {
    if (panel && !matchMedia('(pointer: coarse)').matches)
      drawer.current?.querySelector<HTMLElement>('input[type="search"], button')?.focus();
  }, [panel, drawer]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, target, nativeEvent } = event;
    if (target instanceof Element && target.closest('dialog')) return;
    const isCommand = (ctrlKey || metaKey) && !altKey;
    // From outside its shadow root the editor does not look like a field, and its typing would be taken for stray.
    if (target === host.current && !isCommand && !altKey) event.stopPropagation();
    if (event.defaultPrevented || nativeEvent.isComposing) return;
    if (isCommand && key.toLowerCase() === 'f') open('Find', shiftKey);
    else if (isCommand && key === 'p' && traits.has.outline) open('Outline');
    else if (key === 'Escape' && panel && (panel.name === 'Find' || target !== host.current)) close();
    else return;
    event.preventDefault();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it
    <div ref={box} className="editor" onKeyDown={onKeyDown}>
      {documents && (
        <Toolbar
          {...{ documents, traits, shown }}
          isText={!picture}
          panel={panel?.name}
          onToggle={(name) => (panel?.name === name ? close() : open(name))}
        />
      )}
      {documents && panel?.name === 'Find' && <Find documents={documents} shown={shown} request={panel.request} />}
      <div className="editor-middle">
        {documents && panel && panel.name !== 'Find' && (
          <nav ref={drawer} className="editor-drawer" aria-label={panel.name}>
            {panel.name === 'Outline' ? (
              <Outline onChosen={onChosen} />
            ) : (
              <Files
                {...{ shown, traits, uses, onChosen }}
                desk={documents}
                onPictures={(files) => onPictures(files).then(onChosen)}
              />
            )}
          </nav>
        )}
        <div className="editor-page">
          {documents && use && (picture || use.isUnused) && (
            <FileUseNote key={shown} path={shown} use={use} desk={documents} />
          )}
          {picture && <PictureView path={shown} bytes={picture} />}
          <div ref={host} className="editor-text" hidden={!!picture} />
        </div>
      </div>
      {documents && <Mistakes documents={documents} shown={shown} />}
      {documents && !picture && <KeyRow view={documents.view} traits={traits} />}
      {isDraggedOver && traits.pictures && <div className="drop-zone">Drop a picture to add it</div>}
    </div>
  );
}
