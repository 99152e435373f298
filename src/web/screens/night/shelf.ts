import * as v from 'valibot';
import { versioned } from '../../../core/versioned.ts';
import { NIGHT_FILE, nightFields } from '../../../events/poker-night/file.ts';
import { NEW_NIGHT, type Night } from '../../../events/poker-night/night.ts';
import { cleanName } from '../../../events/poker-night/players.ts';
import { Shelf } from '../../storage/shelf.ts';
import { Stored } from '../../storage/stored.ts';

export const nights = new Shelf(NIGHT_FILE, 'night');

/** Changes to the set-up of a night in play. They wait here, since a game cannot go on prizes that are half typed. */
export const revision = new Stored<{ id: string; night: Night } | undefined>(
  versioned({ name: 'night-revision', schema: v.object({ id: v.string(), night: nightFields }) }),
  () => undefined,
);

/** Where a night is kept: on the shelf, or in the revision. */
export interface NightCell {
  value: Night;
}

export function cellOf(read: () => Night, write: (night: Night) => void): NightCell {
  return {
    get value() {
      return read();
    },
    set value(night) {
      write(night);
    },
  };
}

/** Returns the new night's id. The host's chips and terms are the same from one night to the next. */
export function startNight(...names: readonly string[]): string {
  const { chipCase, buyInCents, rate } = nights.get(nights.ids()[0] ?? '').value ?? NEW_NIGHT;
  const players = names.map((name) => ({ name: cleanName(name) }));
  return nights.add({ ...NEW_NIGHT, chipCase, buyInCents, rate, players });
}
