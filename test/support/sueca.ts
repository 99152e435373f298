import { pick, shuffled } from '../../src/core/draws.ts';
import { seededRandom } from '../../src/core/random.ts';
import { DECK, suitOf } from '../../src/games/sueca/rules/cards.ts';
import { checkDeal, playCard, shuffleDeal } from '../../src/games/sueca/rules/deal.ts';
import {
  afterCard,
  askRedeal,
  choicesOf,
  dealInProgress,
  dealNext,
  legalCards,
  mayAskRedeal,
  newMatch,
  playInMatch,
  scoreOf,
  viewInMatch,
} from '../../src/games/sueca/index.ts';
import { viewOf } from '../../src/games/sueca/rules/view.ts';

export function randomDeal(seed, cards = 40, choose?) {
  const random = seededRandom(seed);
  let deal = shuffleDeal(random, random.between(0, 3));
  while (deal.play.length < cards)
    deal = playCard(deal, choose?.(viewOf(deal)) ?? pick(random, choicesOf(viewOf(deal))));
  return deal;
}

export function randomMatch(seed, rules?) {
  const random = seededRandom(seed);
  let match = newMatch(rules);
  while (scoreOf(match).winner === null) {
    match = dealNext(match, random);
    const asker = [0, 1, 2, 3].find((seat) => mayAskRedeal(dealInProgress(match), seat, match.rules));
    if (asker !== undefined) match = askRedeal(match, asker);
    while (dealInProgress(match)) match = playInMatch(match, pick(random, choicesOf(viewInMatch(match))));
  }
  return match;
}

/** Hands of `size` cards, of which `played` are then played at random. */
export function randomEnding(seed, size, played = 0) {
  const random = seededRandom(seed);
  const deck = shuffled(random, DECK);
  const hands = [0, 1, 2, 3].map((seat) => deck.slice(seat * size, (seat + 1) * size));
  let position = { hands, trump: suitOf(deck[39]), trick: { leader: random.between(0, 3), cards: [] } };
  for (let count = 0; count < played; count++)
    position = afterCard(position, pick(random, legalCards(position)));
  return position;
}

/** The same deal as `seat` has seen it, with the cards that it has not seen dealt otherwise where they can be. */
export function swapUnseen(deal, seat, seed) {
  const random = seededRandom(seed);
  const others = [0, 1, 2, 3].filter((other) => other !== seat);
  let swapped = deal;
  for (let attempt = 0; attempt < 30; attempt++) {
    const holders = shuffled(random, others).slice(0, 2);
    const [a, b] = holders.map((holder) => pick(random, swapped.hands[holder]));
    const next = {
      ...swapped,
      hands: swapped.hands.map((hand) => hand.map((card) => ({ [a]: b, [b]: a })[card] ?? card)),
    };
    if (checkDeal(next) === undefined) swapped = next;
  }
  return swapped;
}

const WORTH = { A: 11, 7: 10, K: 4, J: 3, Q: 2 };

/** Bare minimax, sharing no code with the product: the points that seats 0 and 2 take. */
export function minimax(hands, trump, leader, down) {
  if (down.length === 4) {
    const power = down.map(
      (card) => (card[1] === trump ? 40 : card[1] === down[0][1] ? 20 : 0) - 'A7KJQ65432'.indexOf(card[0]),
    );
    const winner = (leader + power.indexOf(Math.max(...power))) % 4;
    const pot = winner % 2 === 0 ? down.reduce((total, card) => total + (WORTH[card[0]] ?? 0), 0) : 0;
    return pot + (hands[0].length === 0 ? 0 : minimax(hands, trump, winner, []));
  }
  const seat = (leader + down.length) % 4;
  const following = hands[seat].filter((card) => card[1] === down[0]?.[1]);
  const values = (following.length > 0 ? following : hands[seat]).map((card) =>
    minimax(
      hands.with(
        seat,
        hands[seat].filter((held) => held !== card),
      ),
      trump,
      leader,
      [...down, card],
    ),
  );
  return seat % 2 === 0 ? Math.max(...values) : Math.min(...values);
}

/** A deal that takes the solver some tens of millions of nodes. */
export function hardDeal() {
  return randomEnding(3, 10);
}
