import { signal } from '@preact/signals';

export type Notice = 'nearly-full' | 'damaged' | 'newer' | 'update';

export const notices = signal<readonly Notice[]>([]);
const told = new Set<Notice>();

/** Each is said once a visit. */
export function notify(notice: Notice): void {
  if (told.has(notice)) return;
  told.add(notice);
  // Data is often first read during a render, which must not change what it shows.
  queueMicrotask(() => (notices.value = [...notices.value, notice]));
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}
