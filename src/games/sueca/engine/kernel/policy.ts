// A small network, learned by self-play, that says how much a half-blind player likes each card.
//
//   part    = the sum of some facts' rows: one for each suit, and one for the trick and the score
//   pool    = the sum of the five parts⁺
//   hidden  = (pool × a matrix)⁺, half a row
//   context = hidden × a matrix
//   liking  = (the card's suit + its own facts + context)⁺ · a last row
import { lowest, suitOf } from './cards';
import {
  effectFact,
  FACT_ROWS,
  honoursFact,
  leadFact,
  lengthsFact,
  potFact,
  rankFact,
  scoreFact,
  shownFact,
  smallCardsFact,
  stageFact,
  standingFact,
  strengthFact,
  tellFact,
  voidsFact,
} from './facts';
import { mostPromising } from './ordering';
import { Table } from './table';
import { activeDot, multiply, poolRows, ROW_BYTES, sumRows, WIDTH } from './vector';

// Row numbers among the weights.
export const POOL_MATRIX: i32 = FACT_ROWS;
export const CONTEXT_MATRICES: i32 = POOL_MATRIX + WIDTH / 2;
export const LAST_ROW: i32 = CONTEXT_MATRICES + WIDTH / 2;
export const POLICY_FACTS_SIZE: i32 = FACT_ROWS * WIDTH;
export const POLICY_SIZE: i32 = (LAST_ROW + 1) * WIDTH;
export const POLICY_WEIGHTS = memory.data(POLICY_SIZE * 2, 64);

export const PART_COUNT: i32 = 5;
export const FACTS_A_PART: i32 = 7;
export const FACTS_A_CARD: i32 = 3;

// What the last evaluation worked out. Training reads it back.
const FACTS = memory.data((PART_COUNT * FACTS_A_PART + FACTS_A_CARD) * 4, 16);
export const PARTS = memory.data(PART_COUNT * ROW_BYTES, 64);
export const POOL = memory.data(ROW_BYTES, 64);
export const HIDDEN = memory.data(ROW_BYTES / 2, 64);
export const CONTEXT = memory.data(ROW_BYTES, 64);
export const CARD = memory.data(ROW_BYTES, 64);
/** An f32 for each card. */
const LIKINGS = memory.data(64 * 4, 16);

export function weightRow(row: i32): usize {
  return POLICY_WEIGHTS + row * ROW_BYTES;
}

/** The list of a part's rows, by address. The card's list follows the last part's. */
export function factsOf(part: i32): usize {
  return FACTS + part * FACTS_A_PART * 4;
}

function note(part: i32, place: i32, fact: i32): void {
  store<usize>(factsOf(part) + (place << 2), weightRow(fact));
}

function noteSuit(table: Table, suit: i32): void {
  note(suit, 0, honoursFact(table, suit));
  note(suit, 1, smallCardsFact(table, suit));
  note(suit, 2, voidsFact(table, suit));
  note(suit, 3, lengthsFact(table, suit));
  note(suit, 4, tellFact(table, suit, 1));
  note(suit, 5, tellFact(table, suit, 2));
  note(suit, 6, tellFact(table, suit, 3));
}

function noteTrick(table: Table): void {
  note(4, 0, leadFact(table));
  note(4, 1, potFact(table));
  note(4, 2, stageFact(table));
  note(4, 3, shownFact(table));
  note(4, 4, scoreFact(table, 0));
  note(4, 5, scoreFact(table, 1));
  note(4, 6, strengthFact(table));
}

function describeTable(table: Table): void {
  noteSuit(table, 0);
  noteSuit(table, 1);
  noteSuit(table, 2);
  noteSuit(table, 3);
  noteTrick(table);
  for (let part = 0; part < PART_COUNT; part++)
    sumRows(PARTS + part * ROW_BYTES, load<usize>(factsOf(part)), factsOf(part) + 4, FACTS_A_PART - 1);
  poolRows(POOL, PARTS);
  multiply(HIDDEN, POOL, WIDTH / 2, weightRow(POOL_MATRIX), 0);
  multiply(CONTEXT, HIDDEN, WIDTH / 4, weightRow(CONTEXT_MATRICES), i16.MIN_VALUE);
  multiply(
    CONTEXT + ROW_BYTES / 2,
    HIDDEN,
    WIDTH / 4,
    weightRow(CONTEXT_MATRICES + WIDTH / 4),
    i16.MIN_VALUE,
  );
}

export function describeCard(table: Table, card: i32): void {
  note(PART_COUNT, 0, rankFact(table, card));
  note(PART_COUNT, 1, standingFact(table, card));
  note(PART_COUNT, 2, effectFact(table, card));
  sumRows(CARD, PARTS + suitOf(card) * ROW_BYTES, factsOf(PART_COUNT), FACTS_A_CARD);
}

export function weighMoves(table: Table, moves: u64): void {
  describeTable(table);
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    describeCard(table, lowest(rest));
    store<f32>(lowest(rest) << 2, activeDot(CARD, CONTEXT, weightRow(LAST_ROW)), LIKINGS);
  }
}

/** After `weighMoves`: the logarithm of the card's chance, up to a constant. */
export function likingOf(card: i32): f32 {
  return load<f32>(card << 2, LIKINGS);
}

/** After `weighMoves`. */
export function bestLiked(moves: u64): i32 {
  return mostPromising(moves, LIKINGS);
}

/** e to a power of at most 0, roughly and quickly: (1 + power / 64)⁶⁴. */
function decay(power: f32): f32 {
  let value = max<f32>(1 + power / 64, 0.5);
  for (let squarings = 0; squarings < 6; squarings++) value *= value;
  return value;
}

/** After `weighMoves`: the card's chance, when likings are multiplied by `sharpness`. */
export function chanceOf(card: i32, moves: u64, sharpness: f32): f32 {
  const top = likingOf(bestLiked(moves));
  let total: f32 = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1)
    total += decay(sharpness * (likingOf(lowest(rest)) - top));
  return decay(sharpness * (likingOf(card) - top)) / total;
}

export function favouriteCard(table: Table): i32 {
  const moves = table.moves();
  if ((moves & (moves - 1)) === 0) return lowest(moves);
  weighMoves(table, moves);
  return bestLiked(moves);
}
