// What a table shows, worked out once, so that the page and the terminal only draw.
import type { Suit } from '../../cards/suits.ts';
import { HAND_SIZE, pointsIn, suitOf, type Card } from './cards.ts';
import { positionOf, tricksOf, type Deal, type PublicDeal } from './deal.ts';
import { cardPointsOf, scoreOf, type Match } from './match.ts';
import { presetLike, TABLE_STYLES, type TableStyle } from './rules.ts';
import { bySeat, otherPair, type ByPair, type BySeat, type Pair, type Seat } from './seats.ts';
import { ledSuit, playableCards, playsIn, pointsTaken, winnerOf, type Played, type Trick } from './trick.ts';
import { turnOf, type View } from './view.ts';

export interface TakenTrick {
  readonly plays: readonly Played[];
  readonly winner: Seat;
  readonly points: number;
}

export interface Scene {
  readonly dealer: Seat;
  readonly trump: Card;
  /** Whether the dealer still holds the shown trump. */
  readonly showsTrump: boolean;
  /** How many cards each seat holds. */
  readonly held: BySeat<number>;
  readonly points: ByPair<number>;
  /** The finished tricks, the one that lingers included. */
  readonly tricks: readonly TakenTrick[];
  readonly onTable: readonly Played[];
  /** The trick just finished, while its cards are still on the table. */
  readonly lingering: TakenTrick | undefined;
  readonly lastPlay: Played | undefined;
  readonly led: Suit | undefined;
  readonly turn: Seat | undefined;
  /** Whose hand is known, if anybody's. */
  readonly seat: Seat | null;
  readonly hand: readonly Card[];
  /** Empty unless it is this hand's turn. */
  readonly legal: readonly Card[];
}

interface Moment {
  /** The seat whose card is awaited. */
  readonly turn?: Seat | undefined;
  /** Keeps a trick that has just finished on the table. */
  readonly lingers?: boolean;
}

function taken(trick: Trick, trump: Suit): TakenTrick {
  return { plays: playsIn([trick]), winner: winnerOf(trick, trump), points: pointsIn(trick.cards) };
}

export function sceneOf(seen: View | PublicDeal, { turn, lingers = false }: Moment = {}): Scene {
  const { dealer, trump, play } = seen;
  const { done, current } = tricksOf(seen);
  const [plays, tricks] = [playsIn([...done, current]), done.map((trick) => taken(trick, suitOf(trump)))];
  const lingering = lingers && current.cards.length === 0 ? tricks.at(-1) : undefined;
  const { seat, hand } = 'hand' in seen ? seen : { seat: null, hand: [] };
  return {
    dealer,
    trump,
    showsTrump: !play.includes(trump),
    held: bySeat((holder) => HAND_SIZE - plays.filter((played) => played.seat === holder).length),
    points: pointsTaken(done, suitOf(trump)),
    tricks,
    onTable: lingering?.plays ?? playsIn([current]),
    lingering,
    lastPlay: plays.at(-1),
    led: ledSuit(current),
    turn,
    seat,
    hand,
    legal: turn === seat ? playableCards(hand, current) : [],
  };
}

/** A table with every hand face up. */
export interface OpenScene extends Scene {
  readonly hands: BySeat<readonly Card[]>;
}

export function openSceneOf(deal: Deal): OpenScene {
  return { ...sceneOf(deal, { turn: turnOf(deal) }), hands: positionOf(deal).hands };
}

/** A match's games, as one pair sees them. */
export interface Scoreboard {
  readonly ours: number;
  readonly theirs: number;
  readonly target: number;
  readonly drawnAs: TableStyle['score'];
  /** For one who only watches, to whom neither pair is "we": ours first. */
  readonly names?: ByPair<string> | undefined;
  /** In a match of fixed deals, where `ours` and `theirs` are card points. */
  readonly deals?: { readonly played: number; readonly of: number };
}

export function scoreboardOf(match: Match, us: Pair): Scoreboard {
  const [{ games }, { rules }] = [scoreOf(match), match];
  const drawnAs = TABLE_STYLES[presetLike(rules)].score;
  const board = { ours: games[us], theirs: games[otherPair(us)], target: rules.target, drawnAs };
  if (rules.fixedDeals === undefined) return board;
  const { played, points } = cardPointsOf(match);
  return {
    ...board,
    ours: points[us],
    theirs: points[otherPair(us)],
    deals: { played, of: rules.fixedDeals },
  };
}
