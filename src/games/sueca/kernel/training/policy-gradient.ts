// Self-play. At each choice every move is played out in the real deal, and the policy is pushed towards those
// that took more points. A bonus for variety keeps its chances meaningful, so that it can also read other seats.
import { lowest, sizeOf, suitOf } from '../cards';
import {
  effectFact,
  honoursFact,
  leadFact,
  lengthsFact,
  potFact,
  rankFact,
  shownFact,
  smallCardsFact,
  stageFact,
  standingFact,
  voidsFact,
} from '../facts';
import { playOut } from '../playout';
import {
  CARD,
  chanceOf,
  CONTEXT,
  CONTEXT_MATRIX,
  describeCard,
  HIDDEN,
  LAST_ROW,
  likingOf,
  POLICY_SIZE,
  POOL_COUNT,
  POOL_MATRICES,
  poolOf,
  POOLS,
  SUITS,
  weighMoves,
  weightRow,
} from '../policy';
import { randomFraction } from '../random';
import { Table } from '../table';
import { clearRows, laneSum, ROW_BYTES, WIDTH } from '../vector';
import { dealRandom } from './deal';

export const POLICY_GRADIENT = memory.data(POLICY_SIZE * 4, 16);
/** At best, a card that is worse by this many points is played e times less often. */
const TEMPERATURE: f32 = 0.4;

// How the objective changes with each stage of the network.
const SUIT_SLOPES = memory.data(4 * ROW_BYTES, 16);
const POOL_SLOPES = memory.data(POOL_COUNT * ROW_BYTES, 16);
const HIDDEN_SLOPE = memory.data(ROW_BYTES, 16);
const CONTEXT_SLOPE = memory.data(ROW_BYTES, 16);
const CARD_SLOPE = memory.data(ROW_BYTES, 16);

const table = new Table();
const returns = new StaticArray<f32>(64);

function gradientRow(row: i32): usize {
  return POLICY_GRADIENT + row * ROW_BYTES;
}

function addScaled(out: usize, row: usize, scale: f32): void {
  for (let at = 0; at < ROW_BYTES; at += 16)
    v128.store(out + at, f32x4.add(v128.load(out + at), f32x4.mul(v128.load(row + at), f32x4.splat(scale))));
}

function dot(a: usize, b: usize): f32 {
  let total = f32x4.splat(0);
  for (let at = 0; at < ROW_BYTES; at += 16)
    total = f32x4.add(total, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  return laneSum(total);
}

/** Copies `row` where `gate` is positive, and zero elsewhere. */
function gated(out: usize, row: usize, gate: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 16)
    v128.store(out + at, v128.and(v128.load(row + at), f32x4.gt(v128.load(gate + at), f32x4.splat(0))));
}

function credit(fact: i32, slope: usize, scale: f32 = 1): void {
  addScaled(gradientRow(fact), slope, scale);
}

/** The reverse of `addProduct`. */
function backThroughProduct(outSlope: usize, input: usize, inputSlope: usize, matrix: i32): void {
  for (let index = 0; index < WIDTH; index++) {
    const active = load<f32>(input + (index << 2));
    if (active > 0) credit(matrix + index, outSlope, active);
    store<f32>(inputSlope + (index << 2), active > 0 ? dot(outSlope, weightRow(matrix + index)) : 0);
  }
}

function backThroughCard(card: i32, slope: f32): void {
  describeCard(table, card);
  addScaled(CARD, CONTEXT, 1);
  gated(CARD_SLOPE, weightRow(LAST_ROW), CARD);
  gated(CARD, CARD, CARD);
  credit(LAST_ROW, CARD, slope);
  credit(rankFact(table, card), CARD_SLOPE, slope);
  credit(standingFact(table, card), CARD_SLOPE, slope);
  credit(effectFact(table, card), CARD_SLOPE, slope);
  addScaled(CONTEXT_SLOPE, CARD_SLOPE, slope);
  addScaled(SUIT_SLOPES + suitOf(card) * ROW_BYTES, CARD_SLOPE, slope);
}

function backThroughTable(): void {
  backThroughProduct(CONTEXT_SLOPE, HIDDEN, HIDDEN_SLOPE, CONTEXT_MATRIX);
  credit(leadFact(table), HIDDEN_SLOPE);
  credit(potFact(table), HIDDEN_SLOPE);
  credit(stageFact(table), HIDDEN_SLOPE);
  credit(shownFact(table), HIDDEN_SLOPE);
  for (let pool = 0; pool < POOL_COUNT; pool++) {
    backThroughProduct(
      HIDDEN_SLOPE,
      POOLS + pool * ROW_BYTES,
      POOL_SLOPES + pool * ROW_BYTES,
      POOL_MATRICES + pool * WIDTH,
    );
  }
  for (let suit = 0; suit < 4; suit++) {
    const slope = SUIT_SLOPES + suit * ROW_BYTES;
    gated(CARD_SLOPE, POOL_SLOPES + poolOf(table, suit) * ROW_BYTES, SUITS + suit * ROW_BYTES);
    addScaled(slope, CARD_SLOPE, 1);
    credit(honoursFact(table, suit), slope);
    credit(smallCardsFact(table, suit), slope);
    credit(voidsFact(table, suit), slope);
    credit(lengthsFact(table, suit), slope);
  }
}

/** Returns by how many points the policy's choice beat a random one. */
function learnChoice(moves: u64): f32 {
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const points = f32(playOut(table, lowest(rest), 0) & 255);
    returns[lowest(rest)] = (table.seat & 1) === 0 ? points : -points;
  }
  weighMoves(table, moves);
  let expected: f32 = 0;
  let gain: f32 = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    const chance = chanceOf(card, moves, 1);
    gain += (chance - 1 / f32(sizeOf(moves))) * returns[card];
    returns[card] -= TEMPERATURE * likingOf(card);
    expected += chance * returns[card];
  }
  clearRows(SUIT_SLOPES, 4);
  clearRows(CONTEXT_SLOPE, 1);
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    backThroughCard(lowest(rest), chanceOf(lowest(rest), moves, 1) * (returns[lowest(rest)] - expected));
  }
  backThroughTable();
  return gain;
}

function drawMove(moves: u64): i32 {
  let ticket = f32(randomFraction());
  let rest = moves;
  for (; sizeOf(rest) > 1; rest &= rest - 1) {
    ticket -= chanceOf(lowest(rest), moves, 1);
    if (ticket < 0) break;
  }
  return lowest(rest);
}

/** Fills `POLICY_GRADIENT`, and returns the points a deal that the policy's choices gained over random ones. */
export function learnPolicy(deals: i32): f32 {
  memory.fill(POLICY_GRADIENT, 0, POLICY_SIZE * 4);
  let gain: f32 = 0;
  for (let deal = 0; deal < deals; deal++) {
    dealRandom(table);
    while (table.held() !== 0) {
      const moves = table.moves();
      if (sizeOf(moves) > 1) gain += learnChoice(moves);
      table.play(drawMove(moves));
    }
  }
  return gain / f32(deals);
}
