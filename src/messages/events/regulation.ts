// A regulation in plain words, to read on a screen or pin on a wall.
import type { Language } from '../../core/language.ts';
import type { Prize, Settings } from '../../events/tournament/model.ts';
import type { Rulebook } from '../../events/tournament/presets.ts';
import {
  isAmongTied,
  revokePrice,
  walkoverScore,
  type Regulation,
  type Terms,
} from '../../events/tournament/regulation.ts';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import { regulationWords } from './regulation-words.ts';
import { stepName } from './steps.ts';

export { describeMatch, presetName } from './matches.ts';

export interface Section {
  readonly title: string;
  readonly lines: readonly string[];
}

type Words = (typeof regulationWords)[Language];
/** A clause that does not apply is false or undefined. */
type Clauses = readonly (string | false | undefined)[];

/** Online, nobody can revoke, and the shuffle names the trump. */
function matchClauses(regulation: Terms, words: Words, isOnline = false): Clauses {
  const { match, deal, trump } = regulation;
  const price = revokePrice(regulation);
  const dealing = [!isOnline && trump && words.trump[trump], deal?.redeal && words.redeal];
  if (match.kind === 'deals')
    return [
      words.deals(match.deals, TOTAL_POINTS * match.deals),
      ...dealing,
      !isOnline && words.revokePoints(`${price}–${TOTAL_POINTS - price}`),
    ];
  return [
    match.kind === 'sets' ? words.sets(match.sets, match.target) : words.games(match.target),
    words.worth,
    deal && `${words.bandeira[deal.bandeira]} ${words.tie[deal.tie]}`,
    ...dealing,
    !isOnline && words.revokeGames(price),
  ];
}

function endsInKnockout(settings: Settings | undefined): settings is Settings {
  return settings?.format === 'groups' || settings?.format === 'knockout';
}

function formatClauses({ regulation, settings }: Rulebook, words: Words): Clauses {
  const knockout = endsInKnockout(settings) && [
    settings.redraw && words.redraw,
    regulation.match.kind === 'deals' && words.drawnKnockout,
    settings.thirdPlace && words.thirdPlace,
  ];
  return [settings && words.formats(settings)[settings.format], ...(knockout || [])];
}

function rankingClauses({ regulation, settings }: Rulebook, words: Words, language: Language): Clauses {
  const { points, match, restart, countsUnmet } = regulation;
  // A plain knockout has no table, and so nobody to be tied in one.
  const ranking = regulation.ranking.filter((step) => settings?.format !== 'knockout' || !isAmongTied(step));
  const tied = [
    words.tied,
    countsUnmet ? words.countsUnmet : words.unmet,
    ...(restart ? [words.restart] : []),
  ];
  return [
    ranking.some((step) => /points|buchholz/.test(step)) && words.points(points, match.kind === 'deals'),
    ranking.length > 0 &&
      words.order(
        ranking.map((step, index) => `(${index + 1}) ${stepName(step, regulation, language)}`).join('; '),
      ),
    ranking.some(isAmongTied) && tied.join(' '),
    ranking.includes('play-off') ? words.playOff : words.level,
    endsInKnockout(settings) && words.final,
  ];
}

function absenceClauses(regulation: Regulation, words: Words): Clauses {
  const { match, grace, substitutes } = regulation;
  const score = walkoverScore(regulation).join('–');
  const walkover =
    match.kind === 'sets' ? words.setsWalkover(`${match.sets}–0`, score) : words.walkover(score);
  return [
    grace ? `${walkover} ${words.grace(grace)}` : walkover,
    words.withdrawal,
    substitutes && words.substitutes[substitutes],
  ];
}

function prizeClauses(prizes: readonly Prize[], words: Words): Clauses {
  const order = ({ place }: Prize): number => (place === 'last' ? Number.MAX_SAFE_INTEGER : place);
  return prizes
    .toSorted((one, other) => order(one) - order(other))
    .map(({ place, label }) => `${place === 'last' ? words.last : words.place(place)}: ${label}`);
}

/** What the players at a table need of a regulation. */
export function describePlay(regulation: Terms, language: Language): string[] {
  return matchClauses(regulation, regulationWords[language]).flatMap((clause) => clause || []);
}

/** A tournament serves as its own rulebook. Sections with nothing to say are left out. */
export function describeRegulation(rulebook: Rulebook, language: Language, isOnline = false): Section[] {
  const { regulation, prizes = [] } = rulebook;
  const words = regulationWords[language];
  const { titles } = words;
  const sections: [string, Clauses][] = [
    [titles.match, matchClauses(regulation, words, isOnline)],
    [titles.format, formatClauses(rulebook, words)],
    [titles.ranking, rankingClauses(rulebook, words, language)],
    [titles.absence, absenceClauses(regulation, words)],
    [titles.prizes, prizeClauses(prizes, words)],
    [titles.notes, regulation.notes?.split('\n').map((line) => line.trim()) ?? []],
  ];
  return sections
    .map(([title, clauses]) => ({ title, lines: clauses.flatMap((clause) => clause || []) }))
    .filter(({ lines }) => lines.length > 0);
}
