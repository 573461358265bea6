import type { ReactNode } from 'react';
import type { Branch } from '../../../engine/studio/trying/protocol.ts';
import { messageOf } from '../../../store/explained.ts';
import { usePlay } from '../../../store/studio/trying/play.ts';
import { makeTest, nameOfTest, useTests } from '../../../store/studio/trying/tests.ts';

interface Props {
  /** The play as it stands, if none is given. */
  branch?: Branch;
  className?: string;
  label?: string;
  onDone?(): void;
  children: ReactNode;
}

export function MakeTest({ branch, className = '', label, onDone, children }: Props): ReactNode {
  const hasBegun = usePlay(({ steps }) => steps.length > 0);
  const make = async (): Promise<void> => {
    try {
      const path = await makeTest(branch);
      if (path)
        usePlay.setState({
          notice: `${branch ? 'That branch' : 'This play'} is now the test “${nameOfTest(path)}”, and runs after each edit.`,
        });
      useTests.setState({ trouble: undefined });
    } catch (error) {
      const trouble = messageOf(error);
      usePlay.setState({ trouble });
      useTests.setState({ trouble });
    }
    onDone?.();
  };
  return (
    <button type="button" className={`button ${className}`} aria-label={label} disabled={!hasBegun} onClick={make}>
      {children}
    </button>
  );
}
