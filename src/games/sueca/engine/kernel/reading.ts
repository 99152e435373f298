// How well a layout explains the cards played so far. A seat's cards depend on its own hand alone, so each hand
// is judged by itself, and a hand met again is looked up.
import { bit, highest, sizeOf } from './cards';
import { taughtMoves } from './maxims';
import { chanceOf, weighMoves } from './policy';
import { Table } from './table';
import { seatAfter } from './trick';

// Nobody says who is at the table. A seat may play as the policy does, or only roughly so, and its cards tell
// which. Sharpness multiplies the likings; doubt is the share of cards played at random.
const CLOSE_SHARPNESS: f32 = 1.7;
const CLOSE_DOUBT: f32 = 0.12;
const ROUGH_SHARPNESS: f32 = 0.4;
const ROUGH_DOUBT: f32 = 0.1;
/** The chance that a seat is of the first kind, before it has played. */
const CLOSE_PARTNER: f64 = 0.6;
const CLOSE_OPPONENT: f64 = 0.2;

// The coach reads people, so it allows for two kinds more: one who keeps to the maxims, and one who plays anything.
const TAUGHT_DOUBT: f64 = 0.15;
/** The chance of each kind, before the seat has played. The rest play roughly as the policy does. */
const CLOSE_PERSON: f64 = 0.1;
const TAUGHT_PERSON: f64 = 0.35;
const CARELESS_PERSON: f64 = 0.1;

const TABLE_BYTES: i32 = offsetof<Table>();
/** The table before each card, and the card. */
const MOMENTS = memory.data(40 * TABLE_BYTES, 16);
const CARDS = memory.data(40);
let turns = 0;

const JUDGED_BITS: i32 = 14;
/** A hand, with its seat in bits 10 and 11 and bit 12 set, and then its likelihood. */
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

function doubtedChance(move: i32, moves: u64, sharpness: f32, doubt: f32): f64 {
  return (1 - doubt) * chanceOf(move, moves, sharpness) + doubt / f32(sizeOf(moves));
}

function taughtChance(moment: Table, move: i32, moves: u64): f64 {
  const taught = taughtMoves(moment, moves);
  const share = (taught & bit(move)) !== 0 ? (1 - TAUGHT_DOUBT) / sizeOf(taught) : 0;
  return share + TAUGHT_DOUBT / sizeOf(moves);
}

/** Goes back through the play, handing each card back. */
function judgeHand(layout: Table, seat: i32): f64 {
  let close = seat === seatAfter(layout.seat, 2) ? CLOSE_PARTNER : CLOSE_OPPONENT;
  if (readsPeople) close = CLOSE_PERSON;
  let taught = readsPeople ? TAUGHT_PERSON : 0;
  let careless = readsPeople ? CARELESS_PERSON : 0;
  let rough = 1 - close - taught - careless;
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
    close *= doubtedChance(moveFor(card, moves), moves, CLOSE_SHARPNESS, CLOSE_DOUBT);
    rough *= doubtedChance(moveFor(card, moves), moves, ROUGH_SHARPNESS, ROUGH_DOUBT);
    if (!readsPeople) continue;
    taught *= taughtChance(moment, moveFor(card, moves), moves);
    careless /= sizeOf(moves);
  }
  return close + rough + taught + careless;
}

/** After `beginReading`: the chance that the seat `steps` on, with that hand, played as it did. */
export function likelihoodOf(layout: Table, steps: i32): f64 {
  const seat = seatAfter(layout.seat, steps);
  const key = layout.hand(seat) | (u64(4 + seat) << 10);
  const slot = JUDGED + (usize((key * 0x9e37_79b9_7f4a_7c15) >> u64(64 - JUDGED_BITS)) << 4);
  if (load<u64>(slot) !== key) {
    store<u64>(slot, key);
    store<f64>(slot, judgeHand(layout, seat), 8);
  }
  return load<f64>(slot, 8);
}
