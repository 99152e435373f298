// What this tab is in the middle of, for each profile and each drill.
import * as v from 'valibot';
import { versioned, type Format } from '../../../core/versioned.ts';
import { newRun, runSchema, type Run } from '../../../training/progress/run.ts';
import { addSitting, combine, type Sitting, type Totals } from '../../../training/progress/sittings.ts';
import { playSound } from '../../device/sound.ts';
import { changeProfile, playerId, profile } from '../../storage/progress.ts';
import { randomWord } from '../../storage/shelf.ts';
import { tabValue } from '../../storage/tab-value.ts';

export interface Cell<Value> {
  value: Value | undefined;
}

/** Gives the value that this tab's profile has at a place, such as a drill or a class link. */
export function byProfile<Value>(format: Format<Record<string, Value>>): (place: string) => Cell<Value> {
  const all = tabValue(format, {});
  return (place) => {
    // Fixed now, so that a screen that is closing never touches the next profile's.
    let id = profile.value.ids[0];
    return {
      get value() {
        return all.value[`${id} ${place}`];
      },
      set value(value) {
        if (value !== undefined) id ??= playerId();
        const { [`${id} ${place}`]: _before, ...others } = all.value;
        all.value = value === undefined ? others : { ...others, [`${id} ${place}`]: value };
      },
    };
  };
}

export const runAt = byProfile(versioned({ name: 'drill-runs', schema: v.record(v.string(), runSchema) }));

export function startRun(cell: Cell<Run>): void {
  cell.value = newRun(profile.value, randomWord() + randomWord(), Date.now());
}

/** Saves a sitting after each of its rounds, so that leaving halfway loses nothing. */
export function recordRound(sitting: Omit<Sitting, keyof Totals>, played: readonly Totals[]): void {
  changeProfile({ sittings: addSitting(profile.value.sittings, { ...sitting, ...combine(played) }) });
  playSound(isHit(played.at(-1)) ? 'right' : 'wrong');
}

export function isHit(round: Totals | undefined): boolean {
  return round !== undefined && round.right === round.answers;
}
