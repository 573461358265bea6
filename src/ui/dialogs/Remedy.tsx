import { type ReactNode, useMemo } from 'react';
import type { OpenSource } from '../../engine/library/protocol.ts';
import { pickedFiles } from '../../store/brought-files.ts';
import { receiveFiles } from '../../store/files.ts';
import { FileButton } from '../FileButton.tsx';
import { MendButton } from '../library/MendButton.tsx';

/** What can be done about a story that would not open. */
export default function Remedy({ source }: { source: OpenSource }): ReactNode {
  const files = useMemo(() => source.type === 'file' && [{ path: source.name, file: source.file }], [source]);
  if (files) return <MendButton files={files} />;
  return (
    source.type === 'address' && (
      <FileButton onFiles={(chosen) => receiveFiles(pickedFiles(chosen))}>Choose a file</FileButton>
    )
  );
}
