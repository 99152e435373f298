import { secureRandom, seededRandom, type Random } from '../core/random.ts';
import type { Session } from './session.ts';

export function randomFor({ seed }: Session): Random {
  return seed === undefined ? secureRandom() : seededRandom(seed);
}
