import type { ReactNode } from 'react';

interface Props {
  children: ReactNode;
  className?: string;
  multiple?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

/** It accepts any file: stories are known by their content, and phones grey out extensions that they do not know. */
export function FileButton({ children, className = 'button', multiple, onFiles }: Props): ReactNode {
  return (
    <label className={className}>
      {children}
      <input
        type="file"
        className="unseen"
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const [first, ...rest] = currentTarget.files ?? [];
          if (first) onFiles([first, ...rest]);
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
