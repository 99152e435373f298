// A result while it is being typed.
import { fail, ok, type Result } from '../../../core/result.ts';
import { excerpt } from '../../../core/text.ts';
import type { Round } from '../../../events/tournament/model.ts';
import { GAMES, isDraw, problemOf, type Outcome } from '../../../events/tournament/outcome.ts';
import type { MatchRule, Regulation } from '../../../events/tournament/regulation.ts';
import { TOTAL_POINTS } from '../../../games/sueca/rules/cards.ts';
import { deskMessages } from '../../../messages/events/organising/desk.ts';
import { describeRefusal } from '../../../messages/events/refusals.ts';
import { inLanguage, language } from '../../storage/settings.ts';

/** Each side's score (null for a pair that did not come), each side's sets, and the side that won a play-off. */
export type Typed = readonly (string | null)[];
export const FIRST_SETS = 2;
export const PLAY_OFF = 4;

export function typedOf(outcome: Outcome | undefined): Typed {
  const { score = ['', ''], sets = ['', ''], playOff = '' } = outcome ?? {};
  const scores = score.map((own) => (own === null || !score.some((one) => one === null) ? own : ''));
  return [...scores, ...sets, playOff].map((own) => (own === null ? null : String(own)));
}

export function mostOf(match: MatchRule): number {
  return match.kind === 'deals' ? TOTAL_POINTS * match.deals : GAMES.max;
}

/** What an empty score stands for: nil, or the card points that the other pair did not take. */
export function restOf(typed: Typed, side: number, match: MatchRule): number | undefined {
  if (match.kind !== 'deals') return 0;
  const other = typed[1 - side]?.trim() ?? '';
  return /^\d+$/.test(other) && Number(other) <= mostOf(match) ? mostOf(match) - Number(other) : undefined;
}

/** The problem is a sentence. */
export function readTyped(
  typed: Typed,
  regulation: Regulation,
  stage: Round['stage'],
): Result<Outcome, string> {
  const labels = inLanguage(deskMessages).result;
  const { match } = regulation;
  if (typed[0] === null || typed[1] === null)
    return ok({ score: [typed[0] === null ? null : 0, typed[1] === null ? null : 0] });
  const texts = [0, 1, 2, 3].map((place) => typed[place]?.trim() ?? '');
  const used = texts.slice(0, match.kind === 'sets' ? PLAY_OFF : FIRST_SETS);
  const bad = used.find((text) => !/^\d*$/.test(text) || Number(text) > mostOf(match));
  if (bad !== undefined) return fail(labels.badNumber(excerpt(bad), mostOf(match)));
  if (used.every((text) => text === '')) return fail(labels.empty);
  const isBlank = (first: number): boolean => texts[first] === '' && texts[first + 1] === '';
  if (match.kind === 'sets' && (isBlank(0) || isBlank(FIRST_SETS)))
    return fail(describeRefusal('needs-sets', regulation, language.value));
  const scoreOf = (side: number): number => Number(texts[side] || restOf(typed, side, match));
  const played: Outcome = {
    score: [scoreOf(0), scoreOf(1)],
    ...(match.kind === 'sets' && { sets: [Number(texts[FIRST_SETS]), Number(texts[FIRST_SETS + 1])] }),
  };
  const problem = problemOf(played, regulation);
  if (problem) return fail(describeRefusal(problem, regulation, language.value));
  const playOff = ([0, 1] as const).find((side) => String(side) === typed[PLAY_OFF]);
  return ok(
    stage === 'knockout' && isDraw(played) && playOff !== undefined ? { ...played, playOff } : played,
  );
}
