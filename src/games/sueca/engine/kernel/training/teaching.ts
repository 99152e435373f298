// The search teaches the policy. At some choices of a self-play deal, the seat imagines layouts as level 4 does,
// though far fewer, and the policy is pushed towards the moves that do better on them.
import { bit, lowest, sizeOf } from '../cards';
import { countLayouts, drawLayout, redealOpponents } from '../layouts';
import { playOut } from '../playout';
import { bestLiked, chanceOf, likingOf, POLICY_SIZE, weighMoves } from '../policy';
import { randomBelow, randomFraction } from '../random';
import { beginReading, forgetPlay, likelihoodOf, notePlay } from '../reading';
import { Table } from '../table';
import { seatAfter } from '../trick';
import { backThroughCard, backThroughTable, POLICY_GRADIENT } from './backward';
import { dealRandom } from './deal';
import { drawMove, TEMPERATURE, worthTo } from './policy-gradient';

const CHOICES_A_LESSON: i32 = 4;
const LAYOUTS: i32 = 8;
const PARTNER_CANDIDATES: i32 = 12;
const OPPONENT_CANDIDATES: i32 = 6;

const table = new Table();
const known = new Table();
const candidate = new Table();
const layout = new Table();
const worths = new StaticArray<f32>(64);

function hideUnseen(): void {
  known.copy(table);
  for (let steps = 1; steps < 4; steps++) {
    const seat = seatAfter(table.seat, steps);
    known.setHand(seat, table.hand(seat) & bit(table.shown));
  }
  countLayouts(known, table.held() ^ known.held());
  beginReading();
}

/** Keeps the candidate with a chance in proportion to its likelihood. Returns the new total. */
function consider(likelihood: f64, before: f64): f64 {
  if (randomFraction() * (before + likelihood) <= likelihood) layout.copy(candidate);
  return before + likelihood;
}

function imagineLayout(): void {
  let total: f64 = 0;
  for (let tried = 0; tried < PARTNER_CANDIDATES; tried++) {
    drawLayout(candidate);
    total = consider(likelihoodOf(candidate, 2), total);
  }
  candidate.copy(layout);
  total = 0;
  for (let tried = 0; tried < OPPONENT_CANDIDATES; tried++) {
    redealOpponents(candidate);
    total = consider(likelihoodOf(candidate, 1) * likelihoodOf(candidate, 3), total);
  }
}

function searchChoice(moves: u64): void {
  hideUnseen();
  worths.fill(0);
  for (let drawn = 0; drawn < LAYOUTS; drawn++) {
    imagineLayout();
    for (let rest = moves; rest !== 0; rest &= rest - 1)
      worths[lowest(rest)] += worthTo(table.seat, playOut(layout, lowest(rest), 2) & 255) / f32(LAYOUTS);
  }
}

/** Returns the favourite's lead over the policy's mix of cards. */
function teachChoice(moves: u64): f32 {
  searchChoice(moves);
  weighMoves(table, moves);
  let gain = worths[bestLiked(moves)];
  let expected: f32 = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    gain -= chanceOf(lowest(rest), moves, 1) * worths[lowest(rest)];
    worths[lowest(rest)] -= TEMPERATURE * likingOf(lowest(rest));
    expected += chanceOf(lowest(rest), moves, 1) * worths[lowest(rest)];
  }
  for (let rest = moves; rest !== 0; rest &= rest - 1)
    backThroughCard(
      table,
      lowest(rest),
      chanceOf(lowest(rest), moves, 1) * (worths[lowest(rest)] - expected),
    );
  backThroughTable();
  return gain;
}

/** Like `learnPolicy`, and with the same score. */
export function teachPolicy(deals: i32): f32 {
  memory.fill(POLICY_GRADIENT, 0, POLICY_SIZE * 4);
  let gain: f32 = 0;
  for (let deal = 0; deal < deals; deal++) {
    dealRandom(table);
    forgetPlay();
    while (table.held() !== 0) {
      const moves = table.moves();
      if (sizeOf(moves) > 1 && randomBelow(CHOICES_A_LESSON) === 0) gain += teachChoice(moves);
      weighMoves(table, moves);
      const card = drawMove(moves, 1);
      notePlay(table, card);
      table.play(card);
    }
  }
  return (gain * f32(CHOICES_A_LESSON)) / f32(deals);
}
