// What the critic is told. It sees all four hands, at the start of a trick, and counts seats from the leader.
import { capped, ranksIn, sizeOf, TRUMP } from '../../src/games/sueca/engine/kernel/cards';
import { Table } from '../../src/games/sueca/engine/kernel/table';
import { tellsFrom } from '../../src/games/sueca/engine/kernel/tells';
import { seatAfter } from '../../src/games/sueca/engine/kernel/trick';

// The first row of each kind of fact.
const HIGH_HONOURS: i32 = 0;
const PICTURES: i32 = HIGH_HONOURS + 2 * 125;
const TOP_CARDS: i32 = PICTURES + 2 * 125;
const LENGTHS: i32 = TOP_CARDS + 2 * 125;
const TRUMP_LENGTHS: i32 = LENGTHS + 2 * 625;
const VOIDS: i32 = TRUMP_LENGTHS + 625;
const TELLS: i32 = VOIDS + 2 * 16 * 11;
const STAGE: i32 = TELLS + 4 * 256;
export const CRITIC_ROWS: i32 = STAGE + 11;

/** A suit's ranks in each hand, 16 bits each, the leader's lowest. */
function holdingsOf(table: Table, suit: i32): u64 {
  let holdings: u64 = 0;
  for (let steps = 0; steps < 4; steps++)
    holdings |= u64(ranksIn(table.hand(seatAfter(table.seat, steps)), suit)) << u64(16 * steps);
  return holdings;
}

/** 0 to 3, or 4 if the card has gone. A rank of −1 has always gone. */
function holderOf(holdings: u64, rank: i32): i32 {
  return i32(ctz(holdings & (u64(0x0001_0001_0001_0001) << u64(rank & 15)))) >> 4;
}

function holdersOf(holdings: u64, first: i32, second: i32, third: i32): i32 {
  return (holderOf(holdings, first) * 5 + holderOf(holdings, second)) * 5 + holderOf(holdings, third);
}

function topHolders(holdings: u64, left: i32): i32 {
  const first = 31 - clz(left);
  const second = 31 - clz(left & ~(1 << first));
  return holdersOf(holdings, first, second, 31 - clz(left & ~(1 << first) & ~(1 << second)));
}

function lengthsOf(holdings: u64): i32 {
  let lengths = 0;
  for (let steps = 0; steps < 4; steps++)
    lengths = lengths * 5 + capped(popcnt(i32(holdings >> u64(16 * steps)) & 0x3ff), 4);
  return lengths;
}

/** Lists the numbers of the eight rows of each suit. */
export function listFacts(table: Table, list: usize): void {
  const trumpLengths = lengthsOf(holdingsOf(table, TRUMP));
  for (let suit = 0; suit < 4; suit++, list += 32) {
    const isTrump = i32(suit === TRUMP);
    const holdings = holdingsOf(table, suit);
    const left = ranksIn(table.held(), suit);
    const voids = ((((table.voids >> (suit * 4)) & 15) * 17) >> table.seat) & 15;
    const tells = tellsFrom(table.tells, suit, table.seat);
    store<i32>(list, HIGH_HONOURS + isTrump * 125 + holdersOf(holdings, 9, 8, 7), 0);
    store<i32>(list, PICTURES + isTrump * 125 + holdersOf(holdings, 7, 6, 5), 4);
    store<i32>(list, TOP_CARDS + isTrump * 125 + topHolders(holdings, left), 8);
    store<i32>(list, LENGTHS + isTrump * 625 + lengthsOf(holdings), 12);
    store<i32>(list, isTrump ? STAGE + sizeOf(table.hand(table.seat)) : TRUMP_LENGTHS + trumpLengths, 16);
    store<i32>(list, VOIDS + (isTrump * 16 + voids) * 11 + popcnt(left), 20);
    store<i32>(list, TELLS + isTrump * 512 + (tells & 15) + ((tells >> 4) & 0xf0), 24);
    store<i32>(list, TELLS + isTrump * 512 + 256 + ((tells >> 4) & 15) + ((tells >> 8) & 0xf0), 28);
  }
}
