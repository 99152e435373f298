import { registerSW } from 'virtual:pwa-register';
import { notify } from './notices.ts';

/** Stores the whole app for use offline, where the browser allows it. An update waits until it is asked for. */
export function keepOffline(): void {
  const update = registerSW({ onNeedRefresh: () => notify('update', () => void update()) });
}
