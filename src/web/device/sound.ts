// A few synthesised notes, so that there are no sound files to load.
import { settings } from '../storage/settings.ts';

/** Pitches in hertz. */
const TUNES = {
  card: [220],
  trick: [392, 523],
  right: [523, 659, 784],
  wrong: [247, 196],
  alarm: [880, 659, 880, 659, 880, 659, 880, 659, 1047],
} as const;
const NOTE_SECONDS = 0.09;

let context: AudioContext | undefined;

/** `always` is for the poker clock, whose whole job is to be heard. */
export function playSound(name: keyof typeof TUNES, always = false): void {
  // Browsers keep a page silent until it has been touched.
  if (!(always || settings.value.sound) || !(navigator.userActivation?.hasBeenActive ?? true)) return;
  const audio = (context ??= new AudioContext());
  void audio.resume();
  TUNES[name].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  });
}
