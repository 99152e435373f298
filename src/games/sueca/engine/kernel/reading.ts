// How well a layout explains the cards played so far. A seat's cards depend on its own hand alone, so each hand
// is judged by itself, and a hand met again is looked up.
import { bit, highest, sizeOf } from './cards';
import {
  followersChances,
  OPPONENT,
  PARTNER,
  PERSON,
  priorsOf,
  STAYS_TAUGHT,
  taughtChance,
  totalOf,
} from './kinds';
import { weighMoves } from './policy';
import { randomFraction } from './random';
import { Table } from './table';
import { seatAfter } from './trick';

const TABLE_BYTES: i32 = offsetof<Table>();
/** The table before each card, and the card. */
const MOMENTS = memory.data(40 * TABLE_BYTES, 16);
const CARDS = memory.data(40);
let turns = 0;

const JUDGED_BITS: i32 = 14;
/** A hand, with its seat in bits 10 and 11 and bit 12 set, then its likelihood, and the part of that by rote. */
const JUDGED = heap.alloc(16 << JUDGED_BITS);
let work = 0;
let readsPeople = false;

function momentAt(turn: i32): Table {
  return changetype<Table>(MOMENTS + turn * TABLE_BYTES);
}

export function forgetPlay(): void {
  turns = 0;
}

/** Call before the card is played. */
export function notePlay(table: Table, card: i32): void {
  momentAt(turns).copy(table);
  store<u8>(CARDS + turns++, card);
}

export function beginReading(ofPeople: bool): void {
  readsPeople = ofPeople;
  memory.fill(JUDGED, 0, 16 << JUDGED_BITS);
  work = 0;
}

/** The choices weighed since `beginReading`. */
export function readingWork(): i32 {
  return work;
}

/** The move that stands for a card: itself, or the equal card below it. */
export function moveFor(card: i32, moves: u64): i32 {
  return highest(moves & ((bit(card) << 1) - 1));
}

/** The policy never asks who holds an unseen card, so one seat can hold them all. */
function supposeHands(moment: Table, own: u64, unseen: u64): void {
  moment.setHand(moment.seat, own);
  moment.setHand(seatAfter(moment.seat, 1), unseen);
  moment.setHand(seatAfter(moment.seat, 2), 0);
  moment.setHand(seatAfter(moment.seat, 3), 0);
}

/** Goes back through the play, handing each card back. */
function judgeHand(layout: Table, seat: i32, slot: usize): void {
  const role = seat === seatAfter(layout.seat, 2) ? PARTNER : OPPONENT;
  let followers = priorsOf(readsPeople ? PERSON : role);
  let taught = f32(1) - totalOf(followers);
  let own = layout.hand(seat);
  let held = layout.held();
  for (let turn = turns - 1; turn >= 0; turn--) {
    const moment = momentAt(turn);
    const card = i32(load<u8>(CARDS + turn));
    held |= bit(card);
    if (moment.seat !== seat) continue;
    own |= bit(card);
    supposeHands(moment, own, held ^ own);
    const moves = moment.moves();
    if (sizeOf(moves) === 1) continue;
    work++;
    weighMoves(moment, moves);
    followers = f32x4.mul(followers, followersChances(moment, moveFor(card, moves), moves));
    taught *= taughtChance(moment, moveFor(card, moves), moves);
  }
  store<f32>(slot, totalOf(followers) + taught, 8);
  store<f32>(slot, STAYS_TAUGHT * taught, 12);
}

function judged(layout: Table, seat: i32): usize {
  const key = layout.hand(seat) | (u64(4 + seat) << 10);
  const slot = JUDGED + (usize((key * 0x9e37_79b9_7f4a_7c15) >> u64(64 - JUDGED_BITS)) << 4);
  if (load<u64>(slot) !== key) {
    store<u64>(slot, key);
    judgeHand(layout, seat, slot);
  }
  return slot;
}

/** After `beginReading`: the chance that the seat `steps` on, with that hand, played as it did. */
export function likelihoodOf(layout: Table, steps: i32): f64 {
  return load<f32>(judged(layout, seatAfter(layout.seat, steps)), 8);
}

/**
 * Draws whether that seat goes on by the maxims, and returns its bit if so. The coach advises against good play,
 * so for it nobody does.
 */
export function drawRote(layout: Table, steps: i32): i32 {
  if (readsPeople) return 0;
  const seat = seatAfter(layout.seat, steps);
  const slot = judged(layout, seat);
  return i32(f32(randomFraction()) * load<f32>(slot, 8) < load<f32>(slot, 12)) << seat;
}
