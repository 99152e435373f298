// A few synthesised notes, so that there are no sound files to load.
import { signal } from '@preact/signals';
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

declare global {
  interface Navigator {
    /** Only in WebKit. */
    readonly audioSession?: { type: 'auto' | 'playback' };
  }
}

let context: AudioContext | undefined;
let alarms = 0;

/** Whether a sound that no tap asked for would be heard. */
export const isAudible = signal(false);

/** Undefined until the page has been touched, since browsers keep it silent until then. */
function wakeAudio(): AudioContext | undefined {
  if (!(navigator.userActivation?.hasBeenActive ?? true)) return undefined;
  if (context === undefined) {
    context = new AudioContext();
    context.addEventListener('statechange', () => (isAudible.value = context?.state === 'running'));
  }
  void context.resume();
  return context;
}

// WebKit starts the audio only inside a tap, and most sounds come later: a bot's card, the end of a level.
addEventListener('click', () => (settings.value.sound || alarms > 0) && wakeAudio());

/** Keeps the audio ready, and heard under an iPhone's silent switch, until the function that it returns is called. */
export function armAlarm(): () => void {
  function count(by: number): void {
    alarms += by;
    if (navigator.audioSession) navigator.audioSession.type = alarms > 0 ? 'playback' : 'auto';
  }
  count(1);
  wakeAudio();
  return () => count(-1);
}

/** `always` is for the poker clock, whose whole job is to be heard. */
export function playSound(name: keyof typeof TUNES, always = false): void {
  const audio = (always || settings.value.sound) && wakeAudio();
  if (!audio) return;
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
