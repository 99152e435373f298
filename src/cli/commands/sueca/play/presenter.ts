// What the match's two presenters, by lines and on a full screen, have in common.
import type { Language } from '../../../../core/language.ts';
import { times } from '../../../../core/lists.ts';
import { fail, ok, type Result } from '../../../../core/result.ts';
import { rankOf, type Card } from '../../../../games/sueca/rules/cards.ts';
import { tricksOf } from '../../../../games/sueca/rules/deal.ts';
import type { Hint } from '../../../../games/sueca/coach/hint.ts';
import type { Match } from '../../../../games/sueca/rules/match.ts';
import { parseCard } from '../../../../games/sueca/formats/notation.ts';
import type { TableStyle } from '../../../../games/sueca/rules/rules.ts';
import {
  scoreboardOf,
  type Scene,
  type Scoreboard,
  type TakenTrick,
} from '../../../../games/sueca/rules/scene.ts';
import { pairOf, type ByPair, type BySeat, type Seat } from '../../../../games/sueca/rules/seats.ts';
import { ledSuit } from '../../../../games/sueca/rules/trick.ts';
import { choicesOf, type View } from '../../../../games/sueca/rules/view.ts';
import { clubTableMessages } from '../../../../messages/online/club-tables.ts';
import { suitName } from '../../../../messages/common/card-names.ts';
import { adviceMessages, describeHint } from '../../../../messages/sueca/advice.ts';
import { describeProblem } from '../../../../messages/sueca/problems.ts';
import { tableMessages } from '../../../../messages/sueca/table.ts';
import { wrap } from '../../../io/wrap.ts';
import { drawCard } from '../shared.ts';

/** What is left of a narrow screen's line. */
const NAME_WIDTH = 24;

export interface Look {
  readonly language: Language;
  readonly style: TableStyle;
  /** The player's seat. */
  readonly seat: Seat;
  readonly names: BySeat<string>;
  /** Given for one who only watches, to whom neither pair is "we". */
  readonly pairs?: ByPair<string> | undefined;
}

/** `before` is the match without the deal that `view` shows. Undefined or false means that the player has left. */
export interface Presenter {
  showDeal(before: Match, view: View): Promise<boolean>;
  askRedeal(before: Match, view: View): Promise<boolean | undefined>;
  showRedeal(before: Match, view: View, asker: Seat): Promise<boolean>;
  askCard(before: Match, view: View): Promise<Card | undefined>;
  /** After each card, whoever played it. */
  showCard(before: Match, view: View): Promise<boolean>;
  showResult(after: Match, view: View): Promise<boolean>;
}

/** A typed card, or just its rank where only one legal card has it. */
export function readCard(text: string, view: View, language: Language): Result<Card, string> {
  const messages = tableMessages[language];
  const typed = text.replaceAll(/\s/g, '');
  const choices = choicesOf(view);
  const [ofRank, ...others] = choices.filter((card) => rankOf(card) === typed.toUpperCase());
  const card = ofRank !== undefined && others.length === 0 ? ok(ofRank) : parseCard(typed);
  if (!card.ok) return fail(describeProblem(card.problem, language));
  if (choices.includes(card.value)) return card;
  const led = ledSuit(tricksOf(view).current);
  return fail(
    led && view.hand.includes(card.value)
      ? messages.mustFollow(suitName(led, language))
      : messages.notInHand(card.value),
  );
}

export function readYesOrNo(text: string, language: Language): Result<boolean, string> {
  if (/^\s*(s|sim|y|yes)\s*$/i.test(text)) return ok(true);
  return /^\s*(n|n[aã]o|no)\s*$/i.test(text) ? ok(false) : fail(tableMessages[language].yesOrNo);
}

export function asksForHint(text: string): boolean {
  return /^\s*(\?|dica|hint)\s*$/i.test(text);
}

export function drawHint(hint: Hint, look: Look): string {
  return `${adviceMessages[look.language].hint(drawCard(hint.card))} ${describeHint(hint, look, 'whole')}`;
}

export function describeTrick({ winner, points }: TakenTrick, { names, language }: Look): string {
  return tableMessages[language].trickTo(names[winner], points);
}

export function describeTrump(
  { trump, dealer }: Pick<Scene, 'trump' | 'dealer'>,
  { names, language }: Look,
): string {
  const messages = tableMessages[language];
  return `${messages.trump} ${drawCard(trump)} (${messages.dealtBy(names[dealer])})`;
}

/** In figures, for names that fit on no comb, and for card points. */
function drawFigures({ ours, theirs, target, deals }: Scoreboard, { language, pairs }: Look): string[] {
  const [{ us, them }, { dealsPlayed, firstTo }] = [tableMessages[language], clubTableMessages[language]];
  const row = (figure: number, name: string): string =>
    `${String(figure).padStart(3)} ${wrap(name, NAME_WIDTH)[0] ?? ''}`;
  return [
    row(ours, pairs?.[0] ?? us),
    row(theirs, pairs?.[1] ?? them),
    `    ${deals ? dealsPlayed(deals.played, deals.of) : firstTo(target)}`,
  ];
}

/** Three rows: the comb, with a dot on a tooth for each game, or the cross with its two columns. */
export function drawScoreboard(score: Scoreboard, look: Look): string[] {
  if (look.pairs || score.deals) return drawFigures(score, look);
  const [{ ours, theirs, target }, { language, style }] = [score, look];
  const { us, them } = tableMessages[language];
  const dots = (games: number, empty: string): string[] =>
    times(target, (game) => (game < games ? '●' : empty));
  if (style.score === 'comb') {
    const gap = target > 10 ? 0 : 1;
    const row = (label: string, marks: string[], between: string): string =>
      label.padEnd(5) + marks.join(between.repeat(gap));
    return [
      row(us, dots(ours, '╷'), ' '),
      row(
        '',
        times(target, () => '┼'),
        '─',
      ),
      row(them, dots(theirs, '╵'), ' '),
    ];
  }
  const width = Math.max(target, them.length);
  const row = (left: string, right: string): string => `${left.padStart(width)} │ ${right}`;
  return [
    row(us, them),
    `${'─'.repeat(width + 1)}┼${'─'.repeat(width + 1)}`,
    row(dots(ours, '·').join(''), dots(theirs, '·').join('')),
  ];
}

export function drawScore(match: Match, look: Look): string[] {
  return drawScoreboard(scoreboardOf(match, pairOf(look.seat)), look);
}
