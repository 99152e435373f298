// The actions that draw. Pairing happens here, once, on the device that asks for it.
import { fail, ok, type Result } from '../../core/result.ts';
import type { Action, Refusal } from './actions.ts';
import { basisOf } from './apply.ts';
import { before, unplayed, withRounds } from './changes.ts';
import { nextRounds, playOffsBeforeDraw } from './draw.ts';
import { isDone, isSameMeeting, type Round, type Tournament } from './model.ts';

export function drawOf(tournament: Tournament, from: number, rounds: readonly Round[]): Action {
  const pairings = rounds.map(({ stage, fixtures }) => ({ stage, fixtures: fixtures.map(unplayed) }));
  return { kind: 'draw', from, rounds: pairings, basis: basisOf(tournament) };
}

/** Draws the next round. */
export function drawAction(tournament: Tournament): Result<Action, Refusal> {
  if (!tournament.rounds.every(isDone)) return fail('results-missing');
  if (playOffsBeforeDraw(tournament).length > 0) return fail('play-off-needed');
  const rounds = nextRounds(tournament);
  return rounds.length > 0
    ? ok(drawOf(tournament, tournament.rounds.length, rounds))
    : fail('nothing-to-draw');
}

/** Draws again from a round on, as far as the results that still hold allow. */
export function redrawAction(tournament: Tournament, from: number): Action {
  let drawn: Round[] = [];
  for (;;) {
    const redrawn = withRounds(tournament, from, drawn);
    const isWanted =
      redrawn.rounds.length < tournament.rounds.length && playOffsBeforeDraw(redrawn).length === 0;
    const next = isWanted ? nextRounds(redrawn) : [];
    if (next.length === 0) return drawOf(tournament, from, drawn);
    drawn = [...drawn, ...next];
  }
}

function isSameDraw(one: Round | undefined, other: Round | undefined): boolean {
  if (one === undefined || other === undefined) return one === other;
  return (
    one.fixtures.length === other.fixtures.length &&
    one.fixtures.every((fixture) => other.fixtures.some((drawn) => isSameMeeting(drawn, fixture)))
  );
}

/** What the draw of a round is made from. Tables and dates are no part of it. */
function groundsOf(tournament: Tournament, round: number): string {
  const { regulation, settings, penalties, playOffs, withdrawals, rounds } = tournament;
  const left = withdrawals.filter(({ after }) => after <= round).map(({ pair }) => pair);
  return JSON.stringify([
    regulation,
    { ...settings, tables: 0 },
    penalties,
    playOffs,
    left,
    rounds.slice(0, round),
  ]);
}

/** The first round that was drawn from results, and that a change of any kind would make come out otherwise. */
export function firstStaleRound(was: Tournament, now: Tournament): number | undefined {
  const stale = now.rounds.findIndex((drawn, round) => {
    const isFixed = round === 0 || (drawn.stage === 'league' && now.settings.format !== 'swiss');
    if (isFixed || round >= was.rounds.length || groundsOf(was, round) === groundsOf(now, round))
      return false;
    const [fresh] = nextRounds(before(now, round));
    // A draw that the organiser chose to keep is not questioned again by a change that has no bearing on it.
    return !isSameDraw(fresh, drawn) && !isSameDraw(fresh, nextRounds(before(was, round))[0]);
  });
  return stale === -1 ? undefined : stale;
}
