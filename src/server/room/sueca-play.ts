// What a room accepts in a Sueca match, and what it does when nobody acts.
import { pick } from '../../core/draws.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { dealerAfter, firstToAskRedeal, mayAskRedeal, scoreOf } from '../../games/sueca/rules/match.ts';
import { legalCards } from '../../games/sueca/rules/position.ts';
import { SEATS, type Seat } from '../../games/sueca/rules/seats.ts';
import { turnIn } from '../../games/sueca/rules/trick.ts';
import { viewOf } from '../../games/sueca/rules/view.ts';
import type { Move, Refusal } from '../../online/protocol/actions.ts';
import { newSecret } from '../../online/protocol/secrets.ts';
import type { Chore, Context } from './context.ts';
import type { Event } from './events.ts';
import { inPlay, type Dealt, type Shuffle, type SuecaState } from './sueca-state.ts';

/** Time to read the last deal's result. */
const RANDOMNESS_MS = 45_000;
const DECIDING_MS = 12_000;
/** A finished trick stays on the table for about two more beats. */
const BEATS_BEFORE_A_LEAD = 3;

export function decideSueca(state: SuecaState, seat: Seat, move: Move): Result<Event, Refusal> {
  if (move.serial !== state.serial) return fail('stale');
  if (move.type === 'randomness')
    return state.shuffle?.proof.randomness[seat] === null
      ? ok({ type: 'randomness', seat, value: move.value })
      : fail('stale');
  const dealt = inPlay(state);
  if (dealt === null) return fail(state.shuffle ? 'not-now' : 'stale');
  const { deal, position, deciding } = dealt;
  if (move.type === 'card') {
    if (move.index < deal.play.length) return fail('stale');
    if (move.index > deal.play.length || turnIn(position.trick) !== seat) return fail('out-of-turn');
    if (deciding.length > 0 || firstToAskRedeal(deal, state.bots, state.settings.rules) !== undefined)
      return fail('not-now');
    return legalCards(position).includes(move.card) ? ok({ type: 'card', card: move.card }) : fail('illegal');
  }
  if (move.type !== 'keep' && move.type !== 'redeal') return fail('not-now');
  if (!deciding.includes(seat)) return fail('stale');
  if (move.type === 'keep') return ok({ type: 'kept', seats: [seat] });
  return mayAskRedeal(deal, seat, state.settings.rules) ? ok({ type: 'redeal', seat }) : fail('illegal');
}

export function awaitedSeats({ proof }: Shuffle, { attended }: Context): Seat[] {
  return SEATS.filter((seat) => attended[seat] && proof.randomness[seat] === null);
}

function waitFor(isAwaited: boolean, key: string, delay: number, event: Event): Chore {
  return { key, delay: isAwaited ? delay : 0, isDeadline: isAwaited, perform: () => event };
}

function cardChore(state: SuecaState, { deal, position }: Dealt, context: Context): Chore | undefined {
  const { house, attended } = context;
  const { rules, level, clock } = state.settings;
  const seat = turnIn(position.trick);
  if (attended[seat] && clock === 0) return undefined;
  const pause = house.pace * (position.trick.cards.length === 0 ? BEATS_BEFORE_A_LEAD : 1);
  return {
    key: `card ${state.serial} ${deal.play.length}`,
    delay: attended[seat] ? clock * 1000 + pause - house.pace : pause,
    isDeadline: attended[seat],
    async perform() {
      const card = await house.chooseCard(viewOf(deal, seat, rules, scoreOf(state.record)), level);
      return { type: 'card', card, ...(!state.bots.includes(seat) && { byBot: true }) };
    },
  };
}

export function suecaChore(state: SuecaState, context: Context): Chore | undefined {
  const { serial, shuffle } = state;
  if (shuffle)
    return waitFor(awaitedSeats(shuffle, context).length > 0, `deal ${serial}`, RANDOMNESS_MS, {
      type: 'dealt',
    });
  const dealt = inPlay(state);
  if (dealt === null) {
    const last = state.record.deals.at(-1);
    const dealer = last ? dealerAfter(last) : pick(context.house.random, SEATS);
    return {
      key: `commit ${serial}`,
      delay: 0,
      perform: () => ({ type: 'committed', dealer, secret: newSecret() }),
    };
  }
  const asker = firstToAskRedeal(dealt.deal, state.bots, state.settings.rules);
  if (asker !== undefined)
    return { key: `redeal ${serial}`, delay: 0, perform: () => ({ type: 'redeal', seat: asker }) };
  if (dealt.deciding.length === 0) return cardChore(state, dealt, context);
  const isAwaited = dealt.deciding.some((seat) => context.attended[seat]);
  return waitFor(isAwaited, `keep ${serial}`, DECIDING_MS, { type: 'kept', seats: [...SEATS] });
}
