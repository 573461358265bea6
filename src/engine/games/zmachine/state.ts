import { encode } from '@msgpack/msgpack';
import { checkStateVersion, decodeState } from '../../formats/state-version.ts';
import type { Machine } from './machine.ts';
import { expandMemory, type StateOfPlay } from './quetzal.ts';
import type { RandomState } from './random.ts';
import type { ScreenState } from './screen.ts';
import type { StreamsState } from './streams.ts';
import type { Wait } from './wait.ts';

const STATE_VERSION = 1;

/** All of a machine that is waiting for input. Stored, so its shape is a promise to players. */
interface MachineState {
  version: number;
  play: StateOfPlay;
  wait?: Wait;
  random: RandomState;
  screen: ScreenState;
  streams: StreamsState;
  undoStates: StateOfPlay[];
  heading?: Machine['heading'];
  sound?: Machine['sound'];
}

export function captureMachine(m: Machine): Uint8Array {
  const state: MachineState = {
    version: STATE_VERSION,
    play: m.stateOfPlay(),
    wait: m.wait,
    random: m.random,
    screen: m.screen.capture(),
    streams: m.streams.capture(),
    undoStates: m.undoStates,
    heading: m.heading,
    sound: m.sound,
  };
  return encode(state, { ignoreUndefined: true, sortKeys: true });
}

export function restoreMachine(m: Machine, captured: Uint8Array): void {
  const state = decodeState(captured) as MachineState;
  checkStateVersion(state.version, STATE_VERSION);
  m.memory.dynamic.set(expandMemory(state.play.memory, m.story));
  m.stack.restore(state.play.stack);
  m.pc = state.play.pc;
  m.wait = state.wait;
  m.random = state.random;
  m.screen.restore(state.screen);
  m.streams.restore(state.streams);
  m.undoStates = state.undoStates;
  m.heading = state.heading;
  m.sound = state.sound;
  m.bleep = undefined;
}
