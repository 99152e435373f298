// What a table accepts in a Sueca match, and what it does when nobody acts.
import * as v from 'valibot';
import { pick } from '../../../core/draws.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { dealOfRound } from '../../../games/sueca/fairness/duplicate.ts';
import { commitmentTo, dealFrom, PROOF_VERSION } from '../../../games/sueca/fairness/fair-deal.ts';
import { cardSchema } from '../../../games/sueca/formats/schemas.ts';
import { mayAskRedeal, scoreOf } from '../../../games/sueca/rules/match.ts';
import { legalCards } from '../../../games/sueca/rules/position.ts';
import { SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { nextStep, type Step } from '../../../games/sueca/rules/step.ts';
import { turnIn } from '../../../games/sueca/rules/trick.ts';
import { viewOf } from '../../../games/sueca/rules/view.ts';
import type { Move } from '../../../online/protocol/actions.ts';
import type { Refusal } from '../../../online/protocol/room.ts';
import { newSecret } from '../../../online/protocol/secrets.ts';
import type { Chore, House } from '../../room/module.ts';
import type { Seating } from '../table/game.ts';
import { inPlay, present, type Entry, type Shuffle, type SuecaState } from './state.ts';

/** Time to read the last deal's result. */
const RANDOMNESS_MS = 45_000;
const DECIDING_MS = 12_000;
/** A finished trick stays on the table for about two more beats. */
const BEATS_BEFORE_A_LEAD = 3;
/** The one level that searches, and takes far longer than the others. */
const HEAVY_LEVEL = 4;

function stepOf({ isOver, dealt, bots, settings: { rules } }: SuecaState): Step {
  const { deal, deciding = [], position } = dealt ?? {};
  return nextStep({ isOver, deal, deciding, dealing: { bots, rules }, trick: position?.trick });
}

export function decide(state: SuecaState, seat: Seat, move: Move): Result<Entry, Refusal> {
  if (move.serial !== state.serial) return fail('stale');
  if (move.type === 'randomness') {
    if (state.shuffle === null || state.shuffle.ready.includes(seat)) return fail('stale');
    return ok(state.sealedWith ? { type: 'ready', seat } : { type: 'randomness', seat, value: move.value });
  }
  const dealt = inPlay(state);
  if (dealt === null) return fail(state.shuffle ? 'not-now' : 'stale');
  const { deal, position, deciding } = dealt;
  if (move.type === 'card') {
    if (move.index < deal.play.length) return fail('stale');
    if (move.index > deal.play.length || turnIn(position.trick) !== seat) return fail('out-of-turn');
    if (stepOf(state).type !== 'card') return fail('not-now');
    return legalCards(position).includes(move.card) ? ok({ type: 'card', card: move.card }) : fail('illegal');
  }
  if (move.type !== 'keep' && move.type !== 'redeal') return fail('not-now');
  if (!deciding.includes(seat)) return fail('stale');
  if (move.type === 'keep') return ok({ type: 'kept', seats: [seat] });
  return mayAskRedeal(deal, seat, state.settings.rules) ? ok({ type: 'redeal', seat }) : fail('illegal');
}

export function awaitedSeats({ ready }: Shuffle, { attended }: Seating): Seat[] {
  return SEATS.filter((seat) => attended[seat] && !ready.includes(seat));
}

/** A duplicate's deals were all drawn when its event began. */
function commit({ sealedWith, record }: SuecaState, dealerOnTurn: Seat | undefined, house: House): Entry {
  const { secret, dealer } = sealedWith
    ? dealOfRound(sealedWith, record.deals.length)
    : { secret: newSecret(), dealer: dealerOnTurn ?? pick(house.random, SEATS) };
  return {
    type: 'committed',
    dealer,
    version: PROOF_VERSION,
    commitment: commitmentTo(secret, dealer),
    secret,
  };
}

function dealCards({ dealer, proof }: Shuffle): Entry {
  const { trump, hands } = dealFrom(proof.secret, proof.randomness, dealer);
  return { type: 'dealt', trump, hands };
}

function cardChore(state: SuecaState, seat: Seat, { house, attended }: Seating): Chore<Entry> | undefined {
  const [{ rules, level, clock }, { deal, position }] = [state.settings, present(state.dealt)];
  if (attended[seat] && clock === 0) return undefined;
  const pause = house.pace * (position.trick.cards.length === 0 ? BEATS_BEFORE_A_LEAD : 1);
  return {
    key: `card ${state.serial} ${deal.play.length}`,
    delay: attended[seat] ? clock * 1000 + pause - house.pace : pause,
    isDeadline: attended[seat],
    async perform() {
      const job = { view: viewOf(deal, seat, rules, scoreOf(state.record)), level };
      let isLate: true | undefined;
      const card = v.parse(cardSchema, await house.think(job, level === HEAVY_LEVEL, () => (isLate = true)));
      return { type: 'card', card, byBot: state.bots.includes(seat) ? undefined : true, isLate };
    },
  };
}

export function next(state: SuecaState, seating: Seating): Chore<Entry> | undefined {
  const [{ serial, shuffle }, step] = [state, stepOf(state)];
  const after = (delay: number, name: string, perform: () => Entry): Chore<Entry> => {
    return { key: `${name} ${serial}`, delay, isDeadline: delay > 0, perform };
  };
  if (shuffle)
    return after(awaitedSeats(shuffle, seating).length > 0 ? RANDOMNESS_MS : 0, 'deal', () =>
      dealCards(shuffle),
    );
  switch (step.type) {
    case 'deal':
      return after(0, 'commit', () => commit(state, step.dealer, seating.house));
    case 'redeal':
      return after(0, 'redeal', () => step);
    case 'decide': {
      const isAwaited = step.seats.some((seat) => seating.attended[seat]);
      return after(isAwaited ? DECIDING_MS : 0, 'keep', () => ({ type: 'kept', seats: [...SEATS] }));
    }
    case 'card':
      return cardChore(state, step.seat, seating);
    case 'over':
      return undefined;
  }
}
