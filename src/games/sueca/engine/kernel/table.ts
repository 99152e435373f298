import { bit, NO_CARD, suitOf } from './cards';
import { tellsAfter } from './tells';
import {
  distinctMoves,
  EMPTY_TRICK,
  ledOf,
  playedOf,
  potOf,
  rivalsOf,
  seatAfter,
  winnerOf,
  withCard,
} from './trick';

/** A deal in progress, changed in place. */
export class Table {
  // These four come first, so that `hand` can index them.
  hand0: u64 = 0;
  hand1: u64 = 0;
  hand2: u64 = 0;
  hand3: u64 = 0;
  tells: u64 = 0;
  seat: i32 = 0;
  trick: i32 = EMPTY_TRICK;
  /** Bit suit × 4 + seat is set once that seat has failed to follow that suit. */
  voids: i32 = 0;
  /** The points that seats 0 and 2 have taken, and those of the others. */
  points: i32 = 0;
  otherPoints: i32 = 0;
  /** Bit 0 is set once seats 0 and 2 have taken a trick, and bit 1 for the others. */
  takers: i32 = 0;
  dealer: i32 = 0;
  shown: i32 = NO_CARD;

  hand(seat: i32): u64 {
    return load<u64>(changetype<usize>(this) + (seat << 3));
  }

  setHand(seat: i32, cards: u64): void {
    store<u64>(changetype<usize>(this) + (seat << 3), cards);
  }

  /** Every card still in a hand. */
  held(): u64 {
    return this.hand0 | this.hand1 | this.hand2 | this.hand3;
  }

  moves(): u64 {
    const hand = this.hand(this.seat);
    return distinctMoves(hand, rivalsOf(this.held() ^ hand, this.trick), this.trick);
  }

  copy(other: Table): void {
    // `memory.copy` would call out of WebAssembly, which costs more than so few bytes.
    for (let at: usize = 0; at < offsetof<Table>(); at += 8)
      store<u64>(changetype<usize>(this) + at, load<u64>(changetype<usize>(other) + at));
  }

  reset(leader: i32, shown: i32): void {
    memory.fill(changetype<usize>(this), 0, offsetof<Table>());
    this.seat = leader;
    this.dealer = seatAfter(leader, 3);
    this.shown = shown;
  }

  play(card: i32): void {
    const seat = this.seat;
    const trick = withCard(this.trick, seat, card);
    this.setHand(seat, this.hand(seat) & ~bit(card));
    this.voids |= i32(suitOf(card) !== ledOf(trick)) << (ledOf(trick) * 4 + seat);
    this.tells = tellsAfter(this.tells, seat, card, trick);
    if (playedOf(trick) < 4) {
      this.trick = trick;
      this.seat = seatAfter(seat, 1);
      return;
    }
    const pair = winnerOf(trick) & 1;
    this.points += (1 - pair) * potOf(trick);
    this.otherPoints += pair * potOf(trick);
    this.takers |= 1 << pair;
    this.trick = EMPTY_TRICK;
    this.seat = winnerOf(trick);
  }
}
