// The seal that this device was first shown for each duplicate event, in its club or at a table. No other may follow.
import * as v from 'valibot';
import { versioned } from '../../../core/versioned.ts';
import { Stored } from '../../storage/stored.ts';

const KEPT = 50;

const seals = new Stored(
  versioned({
    name: 'event-seals',
    schema: v.array(v.object({ club: v.string(), event: v.number(), seal: v.string() })),
  }),
  () => [],
);

function firstSeal(club: string, event: number): string | undefined {
  return seals.value.find((kept) => kept.club === club && kept.event === event)?.seal;
}

export function noteSeal(club: string, event: number, seal: string): void {
  if (firstSeal(club, event) === undefined)
    seals.value = [...seals.value, { club, event, seal }].slice(-KEPT);
}

export function isOtherSeal(club: string, event: number, seal: string): boolean {
  return (firstSeal(club, event) ?? seal) !== seal;
}
