import { signal } from '@preact/signals';

export interface Notice {
  readonly kind: 'unsaved' | 'damaged' | 'newer' | 'update';
  readonly reload?: (() => Promise<void>) | undefined;
}

export const notices = signal<readonly Notice[]>([]);
const told = new Set<Notice['kind']>();

/** Each kind is said once a visit. */
export function notify(kind: Notice['kind'], reload?: () => Promise<void>): void {
  if (told.has(kind)) return;
  told.add(kind);
  // Data is often first read during a render, which must not change what it shows.
  queueMicrotask(() => (notices.value = [...notices.value, { kind, reload }]));
}

export function dismiss(kind: Notice['kind']): void {
  notices.value = notices.value.filter((notice) => notice.kind !== kind);
}
