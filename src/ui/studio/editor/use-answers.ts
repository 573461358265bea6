import { useEffect, useState } from 'react';
import type { Source } from '../../../engine/studio/protocol.ts';
import { showProblem } from '../../../store/notices.ts';
import { useChecking } from '../../../store/studio/checking.ts';
import { useProject } from '../../../store/studio/project.ts';
import { textsOf } from '../../../store/studio/story-files.ts';

/** The worker's answer about the source, asked again as each check ends and not at each key. `ask` must not change. */
export function useSourceAnswer<Answer>(ask: (source: Source) => Promise<Answer>): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const checked = useChecking((checking) => checking.checked);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a check is the sign that the source has settled
  useEffect(() => {
    const { source } = useProject.getState();
    let isWanted = true;
    if (source) {
      ask(textsOf(source)).then(
        (given) => isWanted && setAnswer(given),
        (error: unknown) => isWanted && showProblem('Something went wrong', error),
      );
    }
    return () => {
      isWanted = false;
    };
  }, [checked, ask]);
  return answer;
}

/** Of the open story's kind. `ask` must not change. */
export function useKindAnswer<Answer>(ask: (kind: string) => Promise<Answer>): Answer | undefined {
  const kind = useProject(({ source }) => source?.kind);
  const [answered, setAnswered] = useState<{ kind: string; answer: Answer }>();
  useEffect(() => {
    let isWanted = true;
    if (kind !== undefined) {
      ask(kind).then(
        (answer) => isWanted && setAnswered({ kind, answer }),
        (error: unknown) => isWanted && showProblem('Something went wrong', error),
      );
    }
    return () => {
      isWanted = false;
    };
  }, [kind, ask]);
  return answered && answered.kind === kind ? answered.answer : undefined;
}
