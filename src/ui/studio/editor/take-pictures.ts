import { useDrag } from '../../../store/drop.ts';

/** Files that are dropped or pasted on an element reach neither the editor's text nor the window, which would play them. */
export function takePictures(
  element: HTMLElement,
  onOver: (isOver: boolean) => void,
  onFiles: (files: File[]) => void,
): () => void {
  const stopper = new AbortController();
  const options = { capture: true, signal: stopper.signal };
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    useDrag.setState({ over: false });
    onOver(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // A word processor puts a picture of its text beside the text.
    if (files.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles([...files]);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) element.addEventListener(type, onDrag, options);
  element.addEventListener('paste', onPaste, options);
  return () => stopper.abort();
}
