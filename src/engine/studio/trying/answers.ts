import { Drafter } from '../../map/drafter.ts';
import type { Offer } from '../../offers/protocol.ts';
import { Problem } from '../../problem.ts';
import type { Workshop } from '../workshop.ts';
import { annotated } from './annotated.ts';
import type { Subject } from './begin.ts';
import { pause } from './pace.ts';
import { Player } from './player.ts';
import type { Atlas, TryingQuestions } from './protocol.ts';
import { stateOf } from './state.ts';
import { accept, runTest, scriptOf } from './tests.ts';
import type { Playable } from './trying.ts';

export function tryingAnswers(workshop: Workshop): TryingQuestions {
  const player = new Player();
  const drafter = new Drafter(pause);
  let playtesting: AbortController | undefined;

  const subjectNow = async (): Promise<Subject | undefined> => {
    const kind = workshop.kindOf(workshop.good?.source.kind ?? '');
    if (!kind) return undefined;
    const { trying } = await workshop.authoringOf(kind.id);
    return { build: workshop.good as Playable, kind, trying };
  };
  const atlas = async (): Promise<Atlas | undefined> => {
    const subject = await subjectNow();
    const whole = subject?.trying.map?.(subject.build);
    if (!whole) return undefined;
    const drawn = await drafter.draw({ rooms: whole.rooms, ways: whole.ways, presumed: [] });
    const here = await player.use(({ tryout, playthrough }) => tryout.here?.() ?? playthrough?.view().place?.id);
    return { ...drawn, rooms: annotated(drawn.rooms, whole.ways), about: whole.about, here };
  };

  return {
    async abilities(kind: string) {
      const { trying } = await workshop.authoringOf(kind);
      return { map: !!trying.map, state: !!trying.state, playtest: !!workshop.kindOf(kind)?.playtest };
    },
    fallBackOn: (source) => workshop.fallBackOn(source),
    async play(branch) {
      const subject = await subjectNow();
      return subject && player.play(subject, branch, () => workshop.good === subject.build);
    },
    offers: async (): Promise<Offer[]> => (await player.offers()) ?? [],
    picture: (number) => player.use(({ tryout }) => tryout.game.picture?.(number)),
    origin: (step, letters) => player.use((run) => run.originOf(step, letters)),
    atlas,
    state: () => player.use(stateOf),
    async script(branch) {
      const subject = await subjectNow();
      return subject && scriptOf(subject, branch);
    },
    async runTest(script) {
      const subject = await subjectNow();
      const goOn = async (): Promise<boolean> => {
        await player.idle;
        return workshop.good === subject?.build;
      };
      return subject && runTest(subject, script, goOn);
    },
    async accept(script, step) {
      const subject = await subjectNow();
      return subject && accept(subject, script, step);
    },
    async playtest(source, request, tell) {
      playtesting = new AbortController();
      const { signal } = playtesting;
      const tester = await workshop.kindOf(source.kind)?.playtest?.();
      if (!tester) throw new Problem('This kind of game has no playtester.');
      const { bytes } = await (await workshop.authoringOf(source.kind)).build(source);
      return tester.playtest(bytes, request, {
        signal,
        progress: (progress) => tell({ progress }),
        found: (finding) => tell({ finding }),
      });
    },
    stopPlaytest: async () => playtesting?.abort(),
  };
}
