// A small network, learned by self-play, that says how much a half-blind player likes each card.
//
//   part    = the sum of some facts' rows: one for each suit, and one for the trick and the score
//   pool    = the sum of the five parts⁺
//   hidden  = (pool × a matrix)⁺
//   context = hidden × a matrix + the trick's part
//   liking  = (the card's suit + its own facts + context)⁺ · (a last row + the stage's)
import { lowest, ranksIn, suitOf, TRUMP } from './cards';
import {
  dangerFact,
  effectFact,
  FACT_ROWS,
  honoursFact,
  leadFact,
  lengthsFact,
  potFact,
  rankFact,
  roleOf,
  scoreFact,
  shownFact,
  smallCardsFact,
  stageFact,
  standingFact,
  strengthFact,
  tellFact,
  topCardsFact,
  turnOf,
  verdictRow,
  voidsFact,
  voidsIn,
} from './facts';
import { mostPromising } from './ordering';
import { Table } from './table';
import { tellsFrom } from './tells';
import { bestOf, EMPTY_TRICK, ledOf, powerOf } from './trick';
import { activeDot, addRows, clearRow, layer, ROW_BYTES, sumRows, WIDTH } from './vector';

export const HIDDEN_WIDTH: i32 = 32;
export const POLICY_FACTS_SIZE: i32 = FACT_ROWS * WIDTH;
export const POLICY_SIZE: i32 = POLICY_FACTS_SIZE + 2 * WIDTH * HIDDEN_WIDTH + WIDTH;
export const POLICY_WEIGHTS = memory.data(POLICY_SIZE * 2, 64);
export const POOL_MATRICES = POLICY_WEIGHTS + POLICY_FACTS_SIZE * 2;
export const CONTEXT_MATRICES = POOL_MATRICES + WIDTH * HIDDEN_WIDTH * 2;
export const LAST_ROW = CONTEXT_MATRICES + WIDTH * HIDDEN_WIDTH * 2;

export const PART_COUNT: i32 = 5;
export const FACTS_A_PART: i32 = 8;
export const FACTS_A_CARD: i32 = 3;

// What the last evaluation worked out. Training reads it back.
const FACTS = memory.data(PART_COUNT * FACTS_A_PART * 4, 16);
const CARD_FACTS = memory.data(64 * 16, 16);
export const PARTS = memory.data(PART_COUNT * ROW_BYTES, 64);
export const POOL = memory.data(ROW_BYTES, 64);
export const HIDDEN = memory.data(HIDDEN_WIDTH * 2, 64);
export const CONTEXT = memory.data(ROW_BYTES, 64);
export const VERDICT = memory.data(ROW_BYTES, 64);
export let stageVerdict: usize = 0;
/** An f32 for each card. */
const LIKINGS = memory.data(64 * 4, 16);

function rowOf(fact: i32): usize {
  return POLICY_WEIGHTS + fact * ROW_BYTES;
}

/** The list of a part's rows, by address. */
export function factsOf(part: i32): usize {
  return FACTS + part * FACTS_A_PART * 4;
}

export function factsOfCard(card: i32): usize {
  return CARD_FACTS + (card << 4);
}

function describeSuits(table: Table, hand: u64, others: u64): void {
  const seat = table.seat;
  const trick = table.trick;
  const voids = table.voids;
  const allTells = table.tells;
  const trumpVoids = voidsIn(voids, seat, TRUMP);
  for (let suit = 0; suit < 4; suit++) {
    const list = factsOf(suit);
    const role = roleOf(trick, suit);
    const own = ranksIn(hand, suit);
    const unseen = ranksIn(others, suit);
    const tells = tellsFrom(allTells, suit, seat);
    store<usize>(list, rowOf(honoursFact(role, own, unseen)), 0);
    store<usize>(list, rowOf(smallCardsFact(role, own, unseen)), 4);
    store<usize>(list, rowOf(topCardsFact(role, own, unseen)), 8);
    store<usize>(list, rowOf(voidsFact(role, voidsIn(voids, seat, suit), trumpVoids)), 12);
    store<usize>(list, rowOf(lengthsFact(role, own, unseen)), 16);
    store<usize>(list, rowOf(tellFact(role, tells, 1)), 20);
    store<usize>(list, rowOf(tellFact(role, tells, 2)), 24);
    store<usize>(list, rowOf(tellFact(role, tells, 3)), 28);
  }
}

function describeTrick(table: Table, hand: u64, others: u64): void {
  const list = factsOf(4);
  const seat = table.seat;
  const trick = table.trick;
  const ledVoids = voidsIn(table.voids, seat, ledOf(trick));
  store<usize>(list, rowOf(dangerFact(trick, ledVoids, voidsIn(table.voids, seat, TRUMP), others)), 0);
  store<usize>(list, rowOf(leadFact(trick, seat, others)), 4);
  store<usize>(list, rowOf(potFact(trick, turnOf(trick, seat))), 8);
  store<usize>(list, rowOf(stageFact(trick, hand)), 12);
  store<usize>(list, rowOf(shownFact(table, hand | others)), 16);
  store<usize>(list, rowOf(scoreFact(table, 0)), 20);
  store<usize>(list, rowOf(scoreFact(table, 1)), 24);
  store<usize>(list, rowOf(strengthFact(hand, others)), 28);
}

export function weighMoves(table: Table, moves: u64): void {
  const trick = table.trick;
  const hand = table.hand(table.seat);
  const others = table.held() ^ hand;
  describeSuits(table, hand, others);
  describeTrick(table, hand, others);
  clearRow(POOL);
  for (let part = 0; part < PART_COUNT; part++) sumRows(PARTS + part * ROW_BYTES, POOL, factsOf(part));
  layer(HIDDEN, HIDDEN_WIDTH, POOL, WIDTH, POOL_MATRICES, 0);
  layer(CONTEXT, WIDTH, HIDDEN, HIDDEN_WIDTH, CONTEXT_MATRICES, i16.MIN_VALUE);
  addRows(CONTEXT, CONTEXT, PARTS + 4 * ROW_BYTES);
  stageVerdict = rowOf(verdictRow(trick, hand));
  addRows(VERDICT, LAST_ROW, stageVerdict);

  const turn = turnOf(trick, table.seat);
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    const suit = suitOf(card);
    const role = roleOf(trick, suit);
    const unseen = ranksIn(others, suit);
    const takesLead = i32(trick === EMPTY_TRICK) | i32(powerOf(card, ledOf(trick)) > bestOf(trick));
    const rank = rowOf(rankFact(role, card, takesLead));
    const standing = rowOf(standingFact(role, card, ranksIn(hand, suit), unseen));
    const effect = rowOf(effectFact(role, card, takesLead, turn, unseen));
    if (isDefined(TRAINING)) {
      store<usize>(factsOfCard(card), rank, 0);
      store<usize>(factsOfCard(card), standing, 4);
      store<usize>(factsOfCard(card), effect, 8);
    }
    const liking = activeDot(rank, standing, effect, PARTS + suit * ROW_BYTES, CONTEXT, VERDICT);
    store<f32>(card << 2, liking, LIKINGS);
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

/** e to powers of at most 0, roughly and quickly: (1 + power / 64)⁶⁴. */
function decay(powers: v128): v128 {
  let values = f32x4.pmax(
    f32x4.add(f32x4.splat(1), f32x4.mul(powers, f32x4.splat(1.0 / 64))),
    f32x4.splat(0.5),
  );
  for (let squarings = 0; squarings < 6; squarings++) values = f32x4.mul(values, values);
  return values;
}

function oddsOf(card: i32, top: f32, sharpnesses: v128): v128 {
  return decay(f32x4.mul(sharpnesses, f32x4.splat(likingOf(card) - top)));
}

/** After `weighMoves`: the card's chance, when likings are multiplied by each of four sharpnesses. */
export function chancesOf(card: i32, moves: u64, sharpnesses: v128): v128 {
  const top = likingOf(bestLiked(moves));
  let totals = f32x4.splat(0);
  for (let rest = moves; rest !== 0; rest &= rest - 1)
    totals = f32x4.add(totals, oddsOf(lowest(rest), top, sharpnesses));
  return f32x4.div(oddsOf(card, top, sharpnesses), totals);
}

export function favouriteCard(table: Table): i32 {
  const moves = table.moves();
  if ((moves & (moves - 1)) === 0) return lowest(moves);
  weighMoves(table, moves);
  return bestLiked(moves);
}
