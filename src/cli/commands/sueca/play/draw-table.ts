// The table as rows of text, for a terminal of 80 by 24.
import { suitOf, type Card } from '../../../../games/sueca/rules/cards.ts';
import { tricksOf } from '../../../../games/sueca/rules/deal.ts';
import type { Match } from '../../../../games/sueca/rules/match.ts';
import { otherPair, pairOf, seatAfter } from '../../../../games/sueca/rules/seats.ts';
import { playsIn, pointsTaken, winnerOf, type Trick } from '../../../../games/sueca/rules/trick.ts';
import { choicesOf, type View } from '../../../../games/sueca/rules/view.ts';
import { tableMessages } from '../../../../messages/sueca/table.ts';
import { paint } from '../../../io/paint.ts';
import { centre, padEnd } from '../../../io/wrap.ts';
import { drawCard } from '../shared.ts';
import { describeTrump, drawScore, type Look } from './presenter.ts';

const CELL = 5;
const TABLE_WIDTH = 10 * CELL;
const NAME_WIDTH = 14;

export interface Scene {
  readonly match: Match;
  readonly view: View;
  /** Keeps the four cards of the trick just finished on the table. */
  readonly lingers?: boolean;
  /** The card under the cursor, on the player's turn. */
  readonly selected?: Card;
}

function shortName({ names }: Look, steps: number, { seat }: View): string {
  return Array.from(names[seatAfter(seat, steps)]).slice(0, NAME_WIDTH).join('');
}

function drawTrick(trick: Trick, view: View, look: Look): string[] {
  const plays = playsIn([trick]);
  const place = (steps: number): string => {
    const card = plays.find(({ seat }) => seat === seatAfter(view.seat, steps))?.card;
    return centre(card === undefined ? paint.dim('··') : drawCard(card), 6);
  };
  const [left, right] = look.style.direction === 'clockwise' ? [1, 3] : [3, 1];
  const middle = `${shortName(look, left, view).padStart(NAME_WIDTH)} ${place(left)}      ${place(right)} ${shortName(look, right, view).padEnd(NAME_WIDTH)}`;
  return [shortName(look, 2, view), place(2), '', middle, '', place(0), shortName(look, 0, view)].map((row) =>
    centre(row, TABLE_WIDTH),
  );
}

function drawLastTrick(trick: Trick | undefined, view: View, look: Look): string[] {
  if (trick === undefined) return [];
  const winner = winnerOf(trick, suitOf(view.trump));
  const rows = playsIn([trick]).map(
    ({ seat, card }) =>
      `${drawCard(card)} ${shortName(look, seat - view.seat, view)}${seat === winner ? ' ✓' : ''}`,
  );
  return ['', paint.dim(tableMessages[look.language].lastTrick), ...rows];
}

/** The cards, the cursor, and under each legal card what to type for it. */
function drawHand({ view, selected }: Scene): string[] {
  const legal = selected === undefined ? [] : choicesOf(view);
  const row = (draw: (card: Card) => string): string =>
    centre(view.hand.map((card) => centre(draw(card), CELL)).join(''), TABLE_WIDTH);
  return [
    row((card) => (card === selected ? paint.cyan('▼') : '')),
    row(drawCard),
    row((card) => (legal.includes(card) ? paint.cyan(card) : '')),
  ];
}

function sideBySide(left: readonly string[], right: readonly string[], width: number): string[] {
  return left.map((row, index) => padEnd(row, width) + (right[index] ?? ''));
}

export function drawTable(scene: Scene, look: Look): string[] {
  const { match, view, lingers = false } = scene;
  const messages = tableMessages[look.language];
  const { done, current } = tricksOf(view);
  const points = pointsTaken(done, suitOf(view.trump));
  const ours = pairOf(view.seat);
  const heading = [
    paint.bold(`Sueca · ${messages.deal(match.deals.length)}`),
    describeTrump(view, look),
    `${messages.points}: ${messages.us} ${points[ours]} · ${messages.them} ${points[otherPair(ours)]}`,
  ];
  const onTable = (lingers ? done.at(-1) : undefined) ?? current;
  return [
    ...sideBySide(heading, drawScore(match, look), match.rules.target > 10 ? 34 : TABLE_WIDTH + 2),
    '',
    ...sideBySide(
      drawTrick(onTable, view, look),
      drawLastTrick(done.at(lingers ? -2 : -1), view, look),
      TABLE_WIDTH + 2,
    ),
    ...drawHand(scene),
  ];
}
