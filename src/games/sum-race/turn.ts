// How a turn goes, for the terminal, the page and a room alike.
import { sum } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { advance } from './board.ts';
import { computerAnswer } from './computer.ts';
import { drawNumbers, playTurn, rollFor, squareOf, type Race } from './race.ts';
import { replayRace, type Dice, type Racer, type RaceSetup } from './setup.ts';

export interface Reply {
  readonly numbers: readonly number[];
  readonly answer: number;
}

export type Step =
  | { readonly type: 'shown'; readonly numbers: readonly number[] }
  | (Reply & { readonly type: 'answered'; readonly die: number | null });

/** An answered turn, with all that there is to say of it. */
export interface Turn extends Reply {
  readonly player: number;
  readonly total: number;
  readonly die: number | null;
  readonly square: number;
  readonly hitObstacle: boolean;
  readonly after: Race;
}

/**
 * What happens next in the turn of `racer`, given what it has had so far. Numbers are drawn unless some were shown.
 * They are then added by the person's `answer` or by the computer; with neither, they are shown.
 */
export function nextStep(
  race: Race,
  { handicap, computer }: Omit<Racer, 'name'>,
  random: Random,
  soFar: { readonly numbers?: readonly number[] | null; readonly answer?: number } = {},
): Step {
  const numbers = soFar.numbers ?? drawNumbers(race, random, handicap);
  const answer = soFar.answer ?? (computer && computerAnswer(numbers, computer, random, handicap.interval));
  if (answer === undefined) return { type: 'shown', numbers };
  return { type: 'answered', numbers, answer, die: rollFor(numbers, answer, random) };
}

export function turnOf(before: Race, { numbers, answer }: Reply, die: number | null): Turn {
  const { player, board } = before;
  const from = squareOf(before);
  const move = die === null ? { square: from, hitObstacle: false } : advance(board, from, die);
  return { player, numbers, answer, total: sum(numbers), die, ...move, after: playTurn(before, die) };
}

/** The turn of the last of these dice. */
export function lastTurnOf(setup: RaceSetup, dice: Dice, reply: Reply): Turn {
  return turnOf(replayRace(setup, dice.slice(0, -1)), reply, dice.at(-1) ?? null);
}
