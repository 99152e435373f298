// Self-play. At each choice the likely moves are played out in the real deal, and the policy is pushed towards
// those that did better. A bonus for variety keeps its chances meaningful, so that it can also read other seats.
import { lowest, sizeOf } from '../../src/games/sueca/engine/kernel/cards';
import {
  bestLiked,
  chancesOf,
  likingOf,
  POLICY_SIZE,
  weighMoves,
} from '../../src/games/sueca/engine/kernel/policy';
import { randomBelow, randomFraction } from '../../src/games/sueca/engine/kernel/random';
import { Table } from '../../src/games/sueca/engine/kernel/table';
import { EMPTY_TRICK } from '../../src/games/sueca/engine/kernel/trick';
import { backThroughCard, backThroughTable, POLICY_GRADIENT } from './backward';
import { CRITIC_GRADIENT, CRITIC_SIZE, teachCritic } from './critic';
import { dealRandom } from './deal';
import { HORIZON, horizonHasMoved, outcomeAfter, worthOf } from './outcomes';

/** At best, a card that is worse by this many points is played e times less often. It falls as training goes on. */
const FIRST_TEMPERATURE: f32 = 1;
const LAST_TEMPERATURE: f32 = 0.6;
/** A move is played out with this many times its chance of being played. Rare ones then count for more. */
const CURIOSITY: f32 = 4;
/** One seat in four plays a deal this loosely, so that the policy does not trust what it sees too far. */
const LOOSE: f32 = 0.3;
const UNKNOWN: f32 = -1000;

const table = new Table();
const sharpnesses = new StaticArray<f32>(4);
// By card, for the choice being studied.
const chances = new StaticArray<f32>(64);
const likings = new StaticArray<f32>(64);
const outcomes = new StaticArray<f32>(64);
const slopes = new StaticArray<f32>(64);
let temperature: f32 = 0;
let gain: f32 = 0;

function chanceOf(card: i32, moves: u64, sharpness: f32): f32 {
  return f32x4.extract_lane(chancesOf(card, moves, f32x4.splat(sharpness)), 0);
}

function outcomeOf(card: i32): f32 {
  if (outcomes[card] === UNKNOWN) outcomes[card] = outcomeAfter(table, card);
  return outcomes[card];
}

/** The card's chance times its lead over the favourite, bonus included: right on average, and often skipped. */
function sampledLead(card: i32, favourite: i32): f32 {
  const attention = min<f32>(1, CURIOSITY * chances[card]);
  if (card === favourite || f32(randomFraction()) >= attention) return 0;
  const lead = worthOf(table, outcomeOf(card)) - worthOf(table, outcomeOf(favourite));
  gain -= (chances[card] / attention) * lead;
  return (chances[card] / attention) * (lead - temperature * (likings[card] - likings[favourite]));
}

function learnChoice(moves: u64, favourite: i32): void {
  let expected: f32 = 0;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    slopes[lowest(rest)] = sampledLead(lowest(rest), favourite);
    expected += slopes[lowest(rest)];
  }
  if (expected === 0) return;
  // The play-outs have overwritten the network's workings.
  weighMoves(table, moves);
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    backThroughCard(card, slopes[card] - chances[card] * expected);
  }
  backThroughTable();
}

function drawMove(moves: u64, sharpness: f32): i32 {
  let ticket = f32(randomFraction());
  let rest = moves;
  for (; sizeOf(rest) > 1; rest &= rest - 1) {
    ticket -= chanceOf(lowest(rest), moves, sharpness);
    if (ticket < 0) break;
  }
  return lowest(rest);
}

/** Studies a choice and makes it. `foreseen` is the favourite's outcome, if an earlier play-out came this way. */
function playChoice(moves: u64, foreseen: f32): f32 {
  weighMoves(table, moves);
  const favourite = bestLiked(moves);
  const played = drawMove(moves, sharpnesses[table.seat]);
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest);
    chances[card] = chanceOf(card, moves, 1);
    likings[card] = likingOf(card);
    outcomes[card] = card === favourite ? foreseen : UNKNOWN;
  }
  learnChoice(moves, favourite);
  if (table.trick === EMPTY_TRICK && sizeOf(table.hand(table.seat)) <= 10 - HORIZON)
    teachCritic(table, outcomeOf(favourite));
  table.play(played);
  return outcomes[played];
}

function learnDeal(): void {
  dealRandom(table);
  for (let seat = 0; seat < 4; seat++) sharpnesses[seat] = randomBelow(4) === 0 ? LOOSE : 1;
  let foreseen = UNKNOWN;
  while (table.held() !== 0) {
    const moves = table.moves();
    if (table.trick === EMPTY_TRICK && horizonHasMoved(table)) foreseen = UNKNOWN;
    if (sizeOf(moves) > 1) foreseen = playChoice(moves, foreseen);
    else table.play(lowest(moves));
  }
}

/** Fills both gradients, and returns the points a deal that favourites gained over the policy's other cards. */
export function learnPolicy(deals: i32, progress: f32): f32 {
  memory.fill(POLICY_GRADIENT, 0, POLICY_SIZE * 4);
  memory.fill(CRITIC_GRADIENT, 0, CRITIC_SIZE * 4);
  temperature = FIRST_TEMPERATURE + progress * (LAST_TEMPERATURE - FIRST_TEMPERATURE);
  gain = 0;
  for (let deal = 0; deal < deals; deal++) learnDeal();
  return gain / f32(deals);
}
