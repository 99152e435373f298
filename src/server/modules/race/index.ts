// The sum race at a table.
import * as v from 'valibot';
import { at } from '../../../core/lists.ts';
import { fail, ok } from '../../../core/result.ts';
import { whole } from '../../../core/schemas.ts';
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import { drawObstacles } from '../../../games/sum-race/board.ts';
import { DIE, playTurn, type Race } from '../../../games/sum-race/race.ts';
import { replayRace } from '../../../games/sum-race/setup.ts';
import { nextStep, type Step } from '../../../games/sum-race/turn.ts';
import {
  numbersSchema,
  replySchema,
  type RaceSettings,
  type RaceTable,
} from '../../../online/protocol/race.ts';
import { botName, type Game, type Play } from '../table/game.ts';

/** Time to read how the turn before went. */
const BEATS_BEFORE_A_TURN = 4;

const starts = v.object({ type: v.literal('race-started'), obstacles: v.array(v.number()) });

/** A race hides nothing, so most of it is what everyone is sent. */
interface RaceState extends Play, Omit<RaceTable, 'game' | 'serial'> {
  readonly settings: RaceSettings;
  readonly race: Race;
}

export const race: Game<RaceState, v.InferOutput<typeof starts>, Step & { readonly byBot?: true }> = {
  name: 'race',
  starts,
  entries: v.variant('type', [
    v.object({ type: v.literal('shown'), numbers: numbersSchema }),
    v.object({
      type: v.literal('answered'),
      ...replySchema.entries,
      die: v.nullable(whole(DIE.min, DIE.max)),
    }),
  ]),

  draw: ({ length }, { random }) => ({ type: 'race-started', obstacles: drawObstacles(random, length) }),

  start(settings, names, serial, { obstacles }) {
    const empty = SEATS.filter((seat) => names[seat] === undefined);
    const bots = empty.slice(0, Math.max(0, settings.racers - (SEATS.length - empty.length)));
    const lanes = SEATS.filter((seat) => names[seat] !== undefined || bots.includes(seat));
    const racers = lanes.map((seat) => ({
      name: names[seat] ?? botName(bots, seat),
      handicap: settings.handicaps[seat],
      ...(bots.includes(seat) && { computer: settings.skill }),
    }));
    const setup = { length: settings.length, obstacles, racers };
    const start = { serial: serial + 1, dice: [], numbers: null, last: null, isOver: false };
    return { settings, bots, lanes, setup, race: replayRace(setup, []), ...start };
  },

  decide(state, seat, move, { random }) {
    const [{ numbers }, racer] = [state, { handicap: state.settings.handicaps[seat] }];
    if (move.serial !== state.serial) return fail('stale');
    if (state.lanes[state.race.player - 1] !== seat) return fail('out-of-turn');
    if (move.type === 'show') return ok(nextStep(state.race, racer, random));
    if (move.type !== 'answer' || numbers === null) return fail('not-now');
    return ok(nextStep(state.race, racer, random, { numbers, answer: move.answer }));
  },

  apply(state, entry) {
    const serial = state.serial + 1;
    if (entry.type === 'shown') return { ...state, serial, numbers: entry.numbers };
    const { type: _type, die, ...last } = entry;
    const after = playTurn(state.race, die);
    const turn = { race: after, dice: [...state.dice, die], numbers: null, last };
    return { ...state, serial, ...turn, isOver: after.winner !== null };
  },

  next(state, { house, attended }) {
    const { numbers, settings } = state;
    const seat = at(state.lanes, state.race.player - 1);
    const racer = { handicap: settings.handicaps[seat], computer: settings.skill };
    if (attended[seat] && settings.clock === 0) return undefined;
    const showing = (numbers?.length ?? 0) * racer.handicap.interval;
    return {
      key: `turn ${state.serial}`,
      delay: attended[seat] ? showing + settings.clock * 1000 : house.pace * BEATS_BEFORE_A_TURN,
      isDeadline: attended[seat],
      perform: () => ({
        ...nextStep(state.race, racer, house.random, { numbers }),
        ...(!state.bots.includes(seat) && { byBot: true }),
      }),
    };
  },

  reseat: (settings, swap) => ({ ...settings, handicaps: bySeat((seat) => settings.handicaps[swap(seat)]) }),

  end: (state) => ({ ...state, numbers: null, isOver: true }),

  view({ serial, setup, lanes, dice, numbers, last }) {
    return { game: 'race', serial, setup, lanes, dice, numbers, last };
  },
};
