// Nobody says who is at the table, so a seat may be of any of five kinds, and its own cards tell which. Four follow
// the policy, each in a lane of a vector: level 4 itself, a player close to it, one roughly like it, and one who
// plays anything. The fifth keeps to the maxims.
import { bit, sizeOf } from './cards';
import { taughtMoves } from './maxims';
import { chancesOf } from './policy';
import { Table } from './table';

/** Who is being read. */
export const PARTNER: i32 = 0;
export const OPPONENT: i32 = 1;
export const PERSON: i32 = 2;

/** For each of those, the chances of the four kinds before the seat has played. The fifth has the rest. */
const PRIORS = memory.data<f32>([0.5, 0.15, 0.15, 0.01, 0.1, 0.25, 0.35, 0.01, 0, 0.1, 0.45, 0.1], 16);
/** Sharpness multiplies the likings. By cards in hand: level 4 leaves the policy most in the middle of a deal. */
const OWN_SHARPNESS = memory.data<f32>([0, 0, 2, 1.3, 0.9, 0.8, 1.1, 1.3, 2, 3.5, 5.5]);
const CLOSE_SHARPNESS: f32 = 1.7;
const ROUGH_SHARPNESS: f32 = 0.4;
/** The share of its cards that each kind plays at random. */
const DOUBTS = memory.data<f32>([0.04, 0.12, 0.1, 1], 16);
const TAUGHT_DOUBT: f32 = 0.2;
/** The chance that a seat of the fifth kind goes on so. A good player's first cards often look just the same. */
export const STAYS_TAUGHT: f32 = 0.5;

export function totalOf(lanes: v128): f32 {
  const low = f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1);
  return low + f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
}

export function priorsOf(who: i32): v128 {
  return v128.load(PRIORS + (who << 4));
}

/** After `weighMoves`: the chance that each of the four kinds makes the move. */
export function followersChances(moment: Table, move: i32, moves: u64): v128 {
  const own = load<f32>(OWN_SHARPNESS + (sizeOf(moment.hand(moment.seat)) << 2));
  const chances = chancesOf(move, moves, f32x4(own, CLOSE_SHARPNESS, ROUGH_SHARPNESS, 0));
  const evenly = f32x4.splat(f32(1) / f32(sizeOf(moves)));
  return f32x4.add(chances, f32x4.mul(v128.load(DOUBTS), f32x4.sub(evenly, chances)));
}

export function taughtChance(moment: Table, move: i32, moves: u64): f32 {
  const taught = taughtMoves(moment, moves);
  const share: f32 = (taught & bit(move)) !== 0 ? (1 - TAUGHT_DOUBT) / f32(sizeOf(taught)) : 0;
  return share + TAUGHT_DOUBT / f32(sizeOf(moves));
}
