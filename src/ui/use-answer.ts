import { useEffect, useState } from 'react';
import type { Questions } from '../engine/protocol.ts';
import { ask } from '../store/engine-link.ts';
import { showProblem } from '../store/notices.ts';

/** The engine's answer to a question, asked again whenever `freshness` or an argument changes. */
export function useAnswer<Name extends keyof Questions>(
  freshness: unknown,
  name: Name,
  ...args: Parameters<Questions[Name]>
): ReturnType<Questions[Name]> | undefined {
  const [answer, setAnswer] = useState<ReturnType<Questions[Name]>>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the arguments are compared one by one
  useEffect(() => {
    let wanted = true;
    ask(name, ...args).then(
      (given) => wanted && setAnswer(given),
      (error: unknown) => wanted && showProblem('Something went wrong', error),
    );
    return () => {
      wanted = false;
    };
  }, [freshness, name, ...args]);
  return answer;
}
