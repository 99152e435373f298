// What a seat, or a spectator, may know of a Sueca match. Each field is named, so that no secret gets in by being near another.
import { outcomeOf, wasEndedEarly, type Match } from '../../../games/sueca/rules/match.ts';
import type { Seat } from '../../../games/sueca/rules/seats.ts';
import type { SuecaTable } from '../../../online/protocol/sueca.ts';
import type { Seating } from '../table/game.ts';
import { awaitedSeats } from './play.ts';
import type { SuecaState } from './state.ts';

/** Even the points of a sealed deal would tell another table who holds its good cards. */
export function publicRecordOf({ record, sealedWith }: SuecaState): Match {
  if (sealedWith === undefined) return record;
  const { rules, players, duplicate } = record;
  return { rules, players, duplicate, deals: [], ...(wasEndedEarly(record) && { ended: true }) };
}

function sealedOf({ record: { deals } }: SuecaState, isSeated: boolean): SuecaTable['sealed'] {
  const results = deals.flatMap((deal) => {
    const result = outcomeOf(deal);
    return result && isSeated ? { dealer: deal.dealer, result } : [];
  });
  return { played: deals.length, results };
}

export function view(state: SuecaState, you: Seat | null, seating: Seating): SuecaTable {
  const { dealt, shuffle } = state;
  const sealed = state.sealedWith ? sealedOf(state, you !== null) : undefined;
  if (sealed && you === null) return { game: 'sueca', dealt: null, shuffle: null, sealed };
  return {
    game: 'sueca',
    dealt: dealt && {
      serial: dealt.deal.proof.serial,
      commitment: dealt.deal.proof.commitment,
      dealer: dealt.deal.dealer,
      trump: dealt.deal.trump,
      play: dealt.deal.play,
      hand: you === null ? [] : dealt.position.hands[you],
      redeal: dealt.deal.redeal ?? null,
      deciding: dealt.deciding,
      botPlayed: dealt.deal.botPlayed,
      hadLateBot: dealt.hadLateBot,
    },
    shuffle: shuffle && {
      serial: shuffle.proof.serial,
      commitment: shuffle.proof.commitment,
      dealer: shuffle.dealer,
      awaited: awaitedSeats(shuffle, seating),
    },
    sealed,
  };
}
