import type { Calculators } from './calculators.worker.ts';
import type { SuecaEngine } from './sueca.worker.ts';
import { Helper } from './use-worker.ts';

export function suecaEngine(): Helper<SuecaEngine> {
  return new Helper(() => new Worker(new URL('./sueca.worker.ts', import.meta.url), { type: 'module' }));
}

export function calculators(): Helper<Calculators> {
  return new Helper(
    () => new Worker(new URL('./calculators.worker.ts', import.meta.url), { type: 'module' }),
  );
}
