import { LANGUAGES, type Language } from '../../core/language.ts';
import { excerpt, printable } from '../../core/text.ts';
import { BOT_NAMES } from '../../games/sueca/bots/characters.ts';
import { botSeatsOf, humanSeatOf } from '../../games/sueca/bots/seating.ts';
import type { Match } from '../../games/sueca/rules/match.ts';
import { byPair, bySeat, seatAfter, type ByPair, type BySeat } from '../../games/sueca/rules/seats.ts';
import { tableMessages } from './table.ts';

/** What records call a bot that has no name of its own. */
const UNNAMED_BOT = /^((Bot|Robô)( \d)?|Partner|Parceiro)?$/;
const UNNAMED_PERSON = new Set(['', ...LANGUAGES.map((language) => tableMessages[language].you)]);

export function pairNames(names: BySeat<string>, language: Language): ByPair<string> {
  return byPair((pair) => tableMessages[language].and(names[pair], names[seatAfter(pair, 2)]));
}

/** What to call a match's seats. A name that nobody chose follows the language, and not the record. */
export function seatNames(match: Match, language: Language): BySeat<string> {
  const [words, bots, own] = [tableMessages[language], botSeatsOf(match), humanSeatOf(match)];
  return bySeat((seat) => {
    const name = printable(excerpt(match.players?.[seat].name ?? ''));
    if (bots.includes(seat)) return UNNAMED_BOT.test(name) ? BOT_NAMES[seat] : name;
    return seat === own && UNNAMED_PERSON.has(name) ? words.you : name || words.seat(seat);
  });
}
