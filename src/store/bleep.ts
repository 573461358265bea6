import type { Pitch } from '../engine/protocol.ts';
import { useSettings } from './settings.ts';

const HERTZ: Record<Pitch, number> = { high: 880, low: 220 };
const SECONDS = 0.15;
const VOLUME = { start: 0.12, end: 0.001 };

let audio: AudioContext | undefined;

export function bleep(pitch: Pitch): void {
  const { sound, bleeps } = useSettings.getState();
  if (sound === 'off' || bleeps === 'off' || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: HERTZ[pitch] });
  const volume = new GainNode(audio);
  const end = audio.currentTime + SECONDS;
  volume.gain.setValueAtTime(VOLUME.start, audio.currentTime).exponentialRampToValueAtTime(VOLUME.end, end);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
}
