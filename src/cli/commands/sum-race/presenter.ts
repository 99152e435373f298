// What the race's two presenters, by lines and on a full screen, have in common.
import { parseWhole } from '../../../core/amount.ts';
import type { Language } from '../../../core/language.ts';
import { fail, type Result } from '../../../core/result.ts';
import { excerpt } from '../../../core/text.ts';
import type { Race } from '../../../games/sum-race/race.ts';
import { formatTrack, TRACK_MARKS, type TrackStyle } from '../../../games/sum-race/track.ts';
import type { Turn } from '../../../games/sum-race/turn.ts';
import { describeTurn, sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { paint } from '../../io/paint.ts';

export interface Look {
  readonly language: Language;
  readonly style: TrackStyle;
  readonly names: readonly string[] | undefined;
}

export interface Presenter {
  /** Shows the numbers and reads their sum. Undefined means that the player has left. */
  askSum(race: Race, numbers: readonly number[]): Promise<number | undefined>;
  showMove(move: Turn): void;
}

export function nameOf(player: number, { names, language }: Look): string {
  return names?.[player - 1] ?? sumRaceMessages[language].player(player);
}

export function rulesOf({ language, style }: Look): string {
  return sumRaceMessages[language].rules(TRACK_MARKS[style].obstacle);
}

export function paintPlayer(player: number, text: string): string {
  return paint.bold(player === 1 ? paint.cyan(text) : paint.magenta(text));
}

export function drawTrack(race: Race, { style }: Look): string {
  const { free, obstacle } = TRACK_MARKS[style];
  return formatTrack(race, style).replaceAll(/./g, (mark) => {
    if (mark === free) return mark;
    if (mark === obstacle) return paint.red(mark);
    return mark === '&' ? paint.bold(mark) : paintPlayer(Number(mark), mark);
  });
}

export function describeMove(move: Turn, look: Look): string {
  const { text, tone } = describeTurn(move, nameOf(move.player, look), look.language);
  return { right: paint.green, 'set-back': paint.yellow, wrong: paint.red }[tone](text);
}

export function readSum(text: string, { language }: Look): Result<number, string> {
  const answer = parseWhole(text, language);
  return answer.ok ? answer : fail(sumRaceMessages[language].notASum(excerpt(text)));
}
