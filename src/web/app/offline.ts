// The offline copy and its updates. A new version waits until a tab asks for it, and only that tab reloads.
import { signal } from '@preact/signals';
import { notify } from './notify.ts';

const NUDGE_MS = 3000;

export const isUpdating = signal(false);

/** Browsers offer none on an insecure address. */
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

/** Resolves once the worker has reached one of `states`, or has been discarded. */
function reaches(worker: ServiceWorker, ...states: readonly ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const check = (): unknown => [...states, 'redundant'].includes(worker.state) && resolve();
    worker.addEventListener('statechange', check);
    check();
  });
}

async function activate(worker: ServiceWorker): Promise<void> {
  worker.postMessage({ type: 'SKIP_WAITING' });
  // A request that comes as the old worker stops restarts it, and Chromium then leaves the new one waiting, for up
  // to five minutes. It tries again whenever a page or a worker opens.
  const nudging = setInterval(() => new Worker('nudge.js'), NUDGE_MS);
  await reaches(worker, 'activated');
  clearInterval(nudging);
}

/** Reloads into the latest version that the host has, which a plain reload would leave waiting. */
export async function reloadLatest(): Promise<void> {
  isUpdating.value = true;
  const registration = await workers?.getRegistration().catch(() => undefined);
  // Offline, the version that is here will do.
  if (!registration?.waiting) await registration?.update().catch(() => {});
  if (registration?.installing) await reaches(registration.installing, 'installed', 'activated');
  if (registration?.waiting) await activate(registration.waiting);
  // The person may yet refuse to leave what is unsaved.
  isUpdating.value = false;
  location.reload();
}

async function watch(container: ServiceWorkerContainer): Promise<void> {
  const [arrival] = performance.getEntriesByType('navigation');
  const wasReloaded = arrival instanceof PerformanceNavigationTiming && arrival.type === 'reload';
  if (wasReloaded && (await container.getRegistration())?.waiting) return reloadLatest();

  const registration = await container.register('sw.js');
  if (registration.waiting && registration.active) notify('update');
  const announce = async ({ installing, active }: ServiceWorkerRegistration): Promise<void> => {
    if (!installing || !active) return;
    await reaches(installing, 'installed');
    if (installing.state !== 'redundant') notify('update');
  };
  void announce(registration);
  registration.addEventListener('updatefound', () => void announce(registration));
  // A link or a file from a newer Tento is fetched from another window, so coming back is the time to look.
  addEventListener('focus', () => void registration.update().catch(() => {}));
  // Once another tab has taken an update, the screens that this one has not opened yet are gone.
  const own = container.controller ?? (await container.ready).active;
  addEventListener('vite:preloadError', () => own?.state === 'redundant' && location.reload());
}

/** Stores the whole app for use offline, where the browser allows it. */
export function keepOffline(): void {
  if (workers) watch(workers).catch(() => {});
}
