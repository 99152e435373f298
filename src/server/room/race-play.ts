// What a room accepts in a sum race, and what it does when nobody acts.
import { at } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Seat } from '../../games/sueca/rules/seats.ts';
import { computerAnswer } from '../../games/sum-race/computer.ts';
import { drawNumbers, rollFor } from '../../games/sum-race/race.ts';
import type { Move, Refusal } from '../../online/protocol/actions.ts';
import type { Chore, Context } from './context.ts';
import type { Event } from './events.ts';
import type { RaceState } from './race-state.ts';

/** Time to read how the turn before went. */
const BEATS_BEFORE_A_TURN = 4;

export function decideRace(
  { serial, race, lanes, numbers, settings }: RaceState,
  seat: Seat,
  move: Move,
  { house: { random } }: Context,
): Result<Event, Refusal> {
  if (move.serial !== serial) return fail('stale');
  if (lanes[race.player - 1] !== seat) return fail('out-of-turn');
  if (move.type === 'show')
    return ok({ type: 'shown', numbers: drawNumbers(race, random, settings.handicaps[seat]) });
  if (move.type !== 'answer' || numbers === null) return fail('not-now');
  return ok({ type: 'answered', numbers, answer: move.answer, die: rollFor(numbers, move.answer, random) });
}

export function raceChore(state: RaceState, { house, attended }: Context): Chore | undefined {
  const { race, settings } = state;
  const seat = at(state.lanes, race.player - 1);
  const handicap = settings.handicaps[seat];
  if (attended[seat] && settings.clock === 0) return undefined;
  const showing = (state.numbers?.length ?? 0) * handicap.interval;
  return {
    key: `turn ${state.serial}`,
    delay: attended[seat] ? showing + settings.clock * 1000 : house.pace * BEATS_BEFORE_A_TURN,
    isDeadline: attended[seat],
    perform() {
      const numbers = state.numbers ?? drawNumbers(race, house.random, handicap);
      const answer = computerAnswer(numbers, settings.skill, house.random, handicap.interval);
      return { type: 'answered', numbers, answer, die: rollFor(numbers, answer, house.random) };
    },
  };
}
