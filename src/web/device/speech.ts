// The browser's own voices, where it has one for the language.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { language } from '../storage/settings.ts';

/** Some engines never say that they have finished. */
const LONGEST_MS = 8000;

const engine = 'speechSynthesis' in globalThis ? speechSynthesis : undefined;
const voices = signal(engine?.getVoices() ?? []);
engine?.addEventListener('voiceschanged', () => (voices.value = engine.getVoices()));

/** One on the device comes first, since it works offline; then one of the same country. */
export const voice: ReadonlySignal<SpeechSynthesisVoice | undefined> = computed(() => {
  const merit = ({ lang, localService }: SpeechSynthesisVoice): number =>
    2 * Number(localService) + Number(lang.replace('_', '-') === language.value);
  return voices.value
    .filter(({ lang }) => lang.startsWith(language.value.slice(0, 2)))
    .toSorted((a, b) => merit(b) - merit(a))[0];
});

/** To be called inside a tap. On iOS, WebKit ignores `speak` without a word until it has been called in one. */
export function wakeVoice(): void {
  engine?.speak(new SpeechSynthesisUtterance(''));
}

/** Resolves once it has been said, to false if the voice failed or never began. */
export function speak(text: string, rate: number): Promise<boolean> {
  return new Promise((resolve) => {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      voice: voice.value ?? null,
      lang: voice.value?.lang ?? language.value,
      rate,
    });
    let hasBegun = false;
    utterance.addEventListener('start', () => (hasBegun = true));
    utterance.addEventListener('end', () => resolve(true));
    utterance.addEventListener('error', () => resolve(false));
    setTimeout(() => resolve(hasBegun), LONGEST_MS);
    engine?.speak(utterance);
  });
}

export function stopSpeaking(): void {
  engine?.cancel();
}
