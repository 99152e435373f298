// The table as rows of text, for a terminal of 80 by 24.
import type { Card } from '../../../../games/sueca/rules/cards.ts';
import type { Scene, Scoreboard } from '../../../../games/sueca/rules/scene.ts';
import { otherPair, pairOf, seatAfter, type Seat } from '../../../../games/sueca/rules/seats.ts';
import { tableMessages } from '../../../../messages/sueca/table.ts';
import { paint } from '../../../io/paint.ts';
import { centre, padEnd } from '../../../io/wrap.ts';
import { drawCard } from '../shared.ts';
import { describeTrump, drawScoreboard, type Look } from './presenter.ts';

const CELL = 5;
const TABLE_WIDTH = 10 * CELL;
const NAME_WIDTH = 14;

export interface Table {
  /** The deal's number, from 1. */
  readonly number: number;
  readonly score: Scoreboard;
  readonly scene: Scene;
  /** The card under the cursor, on the player's turn. */
  readonly selected?: Card;
}

function shortName({ names }: Look, seat: Seat): string {
  return Array.from(names[seat]).slice(0, NAME_WIDTH).join('');
}

function drawTrick({ onTable }: Scene, look: Look): string[] {
  const name = (steps: number): string => shortName(look, seatAfter(look.seat, steps));
  const place = (steps: number): string => {
    const card = onTable.find(({ seat }) => seat === seatAfter(look.seat, steps))?.card;
    return centre(card === undefined ? paint.dim('··') : drawCard(card), 6);
  };
  const [left, right] = look.style.direction === 'clockwise' ? [1, 3] : [3, 1];
  const middle = `${name(left).padStart(NAME_WIDTH)} ${place(left)}      ${place(right)} ${name(right).padEnd(NAME_WIDTH)}`;
  return [name(2), place(2), '', middle, '', place(0), name(0)].map((row) => centre(row, TABLE_WIDTH));
}

function drawLastTrick({ tricks, lingering }: Scene, look: Look): string[] {
  const trick = tricks.at(lingering ? -2 : -1);
  if (trick === undefined) return [];
  const rows = trick.plays.map(
    ({ seat, card }) => `${drawCard(card)} ${shortName(look, seat)}${seat === trick.winner ? ' ✓' : ''}`,
  );
  return ['', paint.dim(tableMessages[look.language].lastTrick), ...rows];
}

/** The cards, the cursor, and under each legal card what to type for it. */
function drawHand({ hand, legal }: Scene, selected: Card | undefined): string[] {
  const row = (draw: (card: Card) => string): string =>
    centre(hand.map((card) => centre(draw(card), CELL)).join(''), TABLE_WIDTH);
  return [
    row((card) => (card === selected ? paint.cyan('▼') : '')),
    row(drawCard),
    row((card) => (legal.includes(card) ? paint.cyan(card) : '')),
  ];
}

function sideBySide(left: readonly string[], right: readonly string[], width: number): string[] {
  return left.map((row, index) => padEnd(row, width) + (right[index] ?? ''));
}

export function drawTable({ number, score, scene, selected }: Table, look: Look): string[] {
  const messages = tableMessages[look.language];
  const ours = pairOf(look.seat);
  const heading = [
    paint.bold(`Sueca · ${messages.deal(number)}`),
    describeTrump(scene, look),
    look.pairs
      ? `${messages.points}: ${scene.points.join(' – ')}`
      : `${messages.points}: ${messages.us} ${scene.points[ours]} · ${messages.them} ${scene.points[otherPair(ours)]}`,
  ];
  return [
    ...sideBySide(heading, drawScoreboard(score, look), score.target > 10 ? 34 : TABLE_WIDTH + 2),
    '',
    ...sideBySide(drawTrick(scene, look), drawLastTrick(scene, look), TABLE_WIDTH + 2),
    ...drawHand(scene, selected),
  ];
}
