/** The browser may still be reading the file for a while after the click. */
const KEEP_MS = 60_000;

/** Hands the player a file. It is typed as bytes, so that a browser saves it and never shows it as a page. */
export function offerDownload(name: string, content: Uint8Array | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
