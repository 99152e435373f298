// What the kernel offers. The caller describes a deal with `begin`, `give` and `play`, then asks about it.
import { bit, DECK } from './cards';
import { countLayouts, drawLayout, redealOpponents } from './layouts';
import { playOut, traceOut } from './playout';
import { likingOf, weighMoves } from './policy';
import { drawRote, forgetPlay, likelihoodOf, moveFor, notePlay } from './reading';
import { solve } from './search';
import { Table } from './table';

export { setRankPoints } from './cards';
export { clearMemo, resizeMemo } from './memo';
export { ORDERING_SIZE, ORDERING_WEIGHTS } from './ordering';
export { tracedCard } from './playout';
export { POLICY_FACTS_SIZE, POLICY_SIZE, POLICY_WEIGHTS } from './policy';
export { seedRandom } from './random';
export { beginReading, readingWork } from './reading';
export { nodeCount } from './search';
export { measureDrifts } from './shape';
export { setTeamwork } from './team';

export const MAX_LAYOUTS: i32 = 32_768;

const opening = new Table();
const current = new Table();
const layouts = heap.alloc(MAX_LAYOUTS * offsetof<Table>() + 64);

/** For each layout, a bit for each seat that plays it out by the maxims. */
const BY_ROTE = memory.data(MAX_LAYOUTS);

function layoutAt(index: i32): Table {
  return changetype<Table>(layouts + index * offsetof<Table>());
}

export function begin(leader: i32, shown: i32): void {
  opening.reset(leader, shown);
  current.copy(opening);
  forgetPlay();
}

/** Says that a seat held a card at the beginning. */
export function give(seat: i32, card: i32): void {
  opening.setHand(seat, opening.hand(seat) | bit(card));
  current.setHand(seat, current.hand(seat) | bit(card));
}

export function play(card: i32): void {
  notePlay(current, card);
  current.play(card);
}

/** With every hand given: the points that the pair to move takes, from the trick in progress on. */
export function solveCurrent(guess: i32, firstStep: i32): i32 {
  return solve(current, guess, firstStep);
}

/** With only the known cards given: how many layouts of the others fit. Layout 0 becomes one of them. */
export function prepareLayouts(): f64 {
  const count = countLayouts(current, DECK & ~opening.held());
  if (count > 0) drawLayout(layoutAt(0));
  return count;
}

export function representative(card: i32): i32 {
  return moveFor(card, layoutAt(0).moves());
}

/** How much the policy likes a move. It sees no hidden card, so any layout gives the same answer. */
export function liking(card: i32): f32 {
  weighMoves(layoutAt(0), bit(card));
  return likingOf(card);
}

/** After `beginReading`: draws a layout, and returns how well it explains the partner's cards so far. */
export function imaginePartner(index: i32): f64 {
  drawLayout(layoutAt(index));
  store<u8>(BY_ROTE + index, drawRote(layoutAt(index), 2));
  return likelihoodOf(layoutAt(index), 2);
}

/** Draws a layout with the partner's hand of layout `parent`, and returns how well it explains the opponents. */
export function imagineOpponents(index: i32, parent: i32): f64 {
  const layout = layoutAt(index);
  layout.copy(layoutAt(parent));
  redealOpponents(layout);
  store<u8>(BY_ROTE + index, load<u8>(BY_ROTE + parent) | drawRote(layout, 1) | drawRote(layout, 3));
  return likelihoodOf(layout, 1) * likelihoodOf(layout, 3);
}

/** Draws a layout with no regard to how the others have played. */
export function imagineBlindly(index: i32): void {
  store<u8>(BY_ROTE + index, 0);
  drawLayout(layoutAt(index));
}

export function holdsInLayout(index: i32, seat: i32, card: i32): bool {
  return (layoutAt(index).hand(seat) & bit(card)) !== 0;
}

export function playOutLayout(index: i32, card: i32, exactFrom: i32): i32 {
  return playOut(layoutAt(index), card, exactFrom, load<u8>(BY_ROTE + index));
}

export function traceLayout(index: i32, card: i32, exactFrom: i32): void {
  traceOut(layoutAt(index), card, exactFrom);
}
