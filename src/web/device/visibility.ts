import { signal } from '@preact/signals';

/** Games wait while their tab is hidden. */
export const isVisible = signal(!document.hidden);
document.addEventListener('visibilitychange', () => (isVisible.value = !document.hidden));
