// Routes live after the #, so deep links and the back button need nothing from the host.
import { signal, type ReadonlySignal } from '@preact/signals';

function read(): readonly string[] {
  return location.hash.replace(/^#\/?/, '').split('/');
}

const current = signal(read());
addEventListener('hashchange', () => (current.value = read()));

/** The screen's name, then its parameters. */
export const route: ReadonlySignal<readonly string[]> = current;

export function linkTo(...parts: readonly (string | number)[]): string {
  return `#/${parts.join('/')}`;
}

/** Moves on without leaving the present screen in the history. */
export function replaceWith(...parts: readonly (string | number)[]): void {
  history.replaceState(null, '', linkTo(...parts));
  current.value = read();
}
