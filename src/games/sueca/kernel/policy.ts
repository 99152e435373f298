// A small network, learned by self-play, that says how much a half-blind player likes each card.
//
//   suit    = the sum of four facts' rows, for each suit
//   pools   = the suits' positive parts, summed by role: other suits, trumps, a plain suit led
//   hidden  = the trick's four facts + pools × matrices
//   context = hidden⁺ × a matrix
//   liking  = (the card's suit + its three facts + context)⁺ · a last row
import { lowest, suitOf, TRUMP } from './cards';
import {
  effectFact,
  FACT_ROWS,
  honoursFact,
  leadFact,
  lengthsFact,
  potFact,
  rankFact,
  roleOf,
  shownFact,
  smallCardsFact,
  stageFact,
  standingFact,
  voidsFact,
} from './facts';
import { mostPromising } from './ordering';
import { Table } from './table';
import { activeDot, addActive, addProduct, clearRows, ROW_BYTES, sumRows, WIDTH } from './vector';

export const POOL_COUNT: i32 = 3;
// Row numbers among the weights.
export const POOL_MATRICES: i32 = FACT_ROWS;
export const CONTEXT_MATRIX: i32 = POOL_MATRICES + POOL_COUNT * WIDTH;
export const LAST_ROW: i32 = CONTEXT_MATRIX + WIDTH;
export const POLICY_SIZE: i32 = (LAST_ROW + 1) * WIDTH;
export const POLICY_WEIGHTS = memory.data(POLICY_SIZE * 4, 16);

// What the last evaluation worked out. Training reads it back.
export const SUITS = memory.data(4 * ROW_BYTES, 16);
export const POOLS = memory.data(POOL_COUNT * ROW_BYTES, 16);
export const HIDDEN = memory.data(ROW_BYTES, 16);
export const CONTEXT = memory.data(ROW_BYTES, 16);
export const CARD = memory.data(ROW_BYTES, 16);
/** An f32 for each card. */
const LIKINGS = memory.data(64 * 4, 16);

export function weightRow(row: i32): usize {
  return POLICY_WEIGHTS + row * ROW_BYTES;
}

export function poolOf(table: Table, suit: i32): i32 {
  return select<i32>(1, roleOf(table, suit), suit === TRUMP);
}

export function describeCard(table: Table, card: i32): void {
  sumRows(
    CARD,
    SUITS + suitOf(card) * ROW_BYTES,
    weightRow(rankFact(table, card)),
    weightRow(standingFact(table, card)),
    weightRow(effectFact(table, card)),
  );
}

function describeTable(table: Table): void {
  clearRows(POOLS, POOL_COUNT);
  for (let suit = 0; suit < 4; suit++) {
    const row = SUITS + suit * ROW_BYTES;
    sumRows(
      row,
      weightRow(honoursFact(table, suit)),
      weightRow(smallCardsFact(table, suit)),
      weightRow(voidsFact(table, suit)),
      weightRow(lengthsFact(table, suit)),
    );
    addActive(POOLS + poolOf(table, suit) * ROW_BYTES, row);
  }
  sumRows(
    HIDDEN,
    weightRow(leadFact(table)),
    weightRow(potFact(table)),
    weightRow(stageFact(table)),
    weightRow(shownFact(table)),
  );
  for (let pool = 0; pool < POOL_COUNT; pool++)
    addProduct(HIDDEN, POOLS + pool * ROW_BYTES, weightRow(POOL_MATRICES + pool * WIDTH));
  clearRows(CONTEXT, 1);
  addProduct(CONTEXT, HIDDEN, weightRow(CONTEXT_MATRIX));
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

/** After `weighMoves`: the card's chance, when likings are multiplied by `sharpness`. */
export function chanceOf(card: i32, moves: u64, sharpness: f32): f32 {
  let total: f32 = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1)
    total += Mathf.exp(sharpness * (likingOf(lowest(rest)) - likingOf(card)));
  return 1 / total;
}

export function favouriteCard(table: Table): i32 {
  const moves = table.moves();
  if ((moves & (moves - 1)) === 0) return lowest(moves);
  weighMoves(table, moves);
  return mostPromising(moves, LIKINGS);
}
