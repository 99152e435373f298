// What the kernel offers. The caller describes a deal with `begin`, `give` and `play`, then asks about it.
import { bit, DECK, highest, sizeOf } from './cards';
import { countLayouts, drawLayout } from './layouts';
import { playOut } from './playout';
import { chanceOf, likingOf, weighMoves } from './policy';
import { solve } from './search';
import { Table } from './table';

export { setRankPoints } from './cards';
export { clearMemo, resizeMemo } from './memo';
export { ORDERING_SIZE, ORDERING_WEIGHTS } from './ordering';
export { POLICY_SIZE, POLICY_WEIGHTS } from './policy';
export { seedRandom } from './random';
export { nodeCount } from './search';

export const MAX_LAYOUTS: i32 = 16_384;

const opening = new Table();
const current = new Table();
const replay = new Table();
const history = new StaticArray<i32>(40);
let historyLength = 0;
const layouts = heap.alloc(MAX_LAYOUTS * offsetof<Table>() + 64);

function layoutAt(index: i32): Table {
  return changetype<Table>(layouts + index * offsetof<Table>());
}

export function begin(leader: i32, shown: i32): void {
  opening.reset(leader, shown);
  current.copy(opening);
  historyLength = 0;
}

/** Says that a seat held a card at the beginning. */
export function give(seat: i32, card: i32): void {
  opening.setHand(seat, opening.hand(seat) | bit(card));
  current.setHand(seat, current.hand(seat) | bit(card));
}

export function play(card: i32): void {
  history[historyLength++] = card;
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

/** The move that stands for a card: itself, or the equal card below it. */
function moveFor(card: i32, moves: u64): i32 {
  return highest(moves & ((bit(card) << 1) - 1));
}

export function representative(card: i32): i32 {
  return moveFor(card, layoutAt(0).moves());
}

/** How much the policy likes a move. It sees no hidden card, so any layout gives the same answer. */
export function liking(card: i32): f32 {
  weighMoves(layoutAt(0), bit(card));
  return likingOf(card);
}

/**
 * Draws a layout and returns how well it explains the other seats' cards so far. They are taken to play roughly
 * as the policy does, and for a share `doubt` of their cards at random.
 */
export function imagine(index: i32, sharpness: f32, doubt: f32): f64 {
  const layout = layoutAt(index);
  drawLayout(layout);
  replay.copy(opening);
  for (let seat = 0; seat < 4; seat++) replay.setHand(seat, opening.hand(seat) | layout.hand(seat));
  let likelihood: f64 = 1;
  for (let turn = 0; turn < historyLength; turn++) {
    const moves = replay.moves();
    if (replay.seat !== current.seat && sizeOf(moves) > 1) {
      weighMoves(replay, moves);
      likelihood *=
        (1 - doubt) * chanceOf(moveFor(history[turn], moves), moves, sharpness) + doubt / f32(sizeOf(moves));
    }
    replay.play(history[turn]);
  }
  return likelihood;
}

export function playOutLayout(index: i32, card: i32, exactFrom: i32): i32 {
  return playOut(layoutAt(index), card, exactFrom);
}
