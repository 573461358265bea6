import type { ReactNode } from 'react';
import { messageOf } from '../../../store/explained.ts';
import { usePlay } from '../../../store/studio/trying/play.ts';
import { makeTest, nameOfTest, useTests } from '../../../store/studio/trying/tests.ts';

export function MakeTest({ className = '', children }: { className?: string; children: ReactNode }): ReactNode {
  const hasBegun = usePlay(({ steps }) => steps.length > 0);
  const make = async (): Promise<void> => {
    try {
      const path = await makeTest();
      if (path)
        usePlay.setState({ notice: `This play is now the test “${nameOfTest(path)}”, and runs after each edit.` });
      useTests.setState({ trouble: undefined });
    } catch (error) {
      const trouble = messageOf(error);
      usePlay.setState({ trouble });
      useTests.setState({ trouble });
    }
  };
  return (
    <button type="button" className={`button ${className}`} disabled={!hasBegun} onClick={make}>
      {children}
    </button>
  );
}
