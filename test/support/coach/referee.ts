// The rules of Sueca once more, sharing no code with the product, to check what the coach says.
const ORDER = 'A7KJQ65432';
const WORTH = { A: 11, 7: 10, K: 4, J: 3, Q: 2 };
const DECK = ['S', 'H', 'D', 'C'].flatMap((suit) => ORDER.split('').map((rank) => rank + suit));

export const worth = (card) => WORTH[card[0]] ?? 0;
export const isAbove = (card, other) =>
  card[1] === other[1] && ORDER.indexOf(card[0]) < ORDER.indexOf(other[0]);
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** The tricks of a deal, of which the last may be unfinished, as the seat's pair sees them. */
export function tricksIn({ seat, dealer, trump }, play) {
  const tricks = [];
  for (let start = 0, leader = (dealer + 1) % 4; start < play.length; start += 4) {
    const cards = play.slice(start, start + 4);
    const seats = cards.map((_, place) => (leader + place) % 4);
    const top = cards.reduce((best, card) =>
      isAbove(card, best) || (card[1] === trump[1] && best[1] !== trump[1]) ? card : best,
    );
    const [led, points] = [cards[0][1], total(cards.map(worth))];
    leader = seats[cards.indexOf(top)];
    tricks.push({
      cards,
      seats,
      top,
      led,
      points,
      winner: leader,
      isOurs: leader % 2 === seat % 2,
      isRuff: top[1] !== led,
    });
  }
  return tricks;
}

export const pointsWon = (tricks) =>
  total(tricks.map(({ isOurs, cards, points }) => (isOurs && cards.length === 4 ? points : 0)));

/** Whether the 40 cards can be played in this order from these hands, which must fit what the seat has seen. */
export function fits(view, hands, play) {
  const held = hands.map((hand) => new Set(hand));
  const isLegal = tricksIn(view, play).every(({ cards, seats, led }) =>
    cards.every((card, place) => {
      const hand = held[seats[place]];
      return (card[1] === led || ![...hand].some((other) => other[1] === led)) && hand.delete(card);
    }),
  );
  return (
    isLegal &&
    play.length === 40 &&
    hands.every((hand) => hand.length === 10) &&
    DECK.every((card) => play.includes(card)) &&
    view.play.every((card, index) => card === play[index]) &&
    view.hand.every((card) => hands[view.seat].includes(card)) &&
    hands[view.dealer].includes(view.trump)
  );
}

/** All that a sentence can be about. Each trace has the worse card's line, then the better one's. */
export function worldOf(view, traces) {
  const number = Math.floor(view.play.length / 4);
  const line = (which) =>
    traces.map(({ weight, hands, lines }) => {
      const tricks = tricksIn(view, lines[which]);
      const holder = (card) => hands.findIndex((hand) => hand.includes(card));
      return {
        weight,
        tricks,
        holder,
        now: tricks[number],
        rest: tricks.slice(number),
        later: tricks.slice(number + 1),
        of: (card) => tricks.find(({ cards }) => cards.includes(card)),
        isTheirs: (card) => holder(card) % 2 !== view.seat % 2,
      };
    });
  const [worse, better] = traces[0].lines.map((play) => play[view.play.length]);
  const past = tricksIn(view, view.play);
  return {
    ...view,
    worse,
    better,
    past,
    number,
    suit: view.trump[1],
    partner: (view.seat + 2) % 4,
    table: past[number],
    unseen: DECK.filter((card) => !view.hand.includes(card) && !view.play.includes(card)),
    lines: { worse: line(0), better: line(1) },
  };
}

/** Over the futures that pass `given`. */
export function average(futures, value, given?) {
  const passing = given ? futures.filter(given) : futures;
  return (
    total(passing.map((future) => future.weight * value(future))) / total(passing.map(({ weight }) => weight))
  );
}

const failedAt = ({ past }, seat, suit) =>
  past.flatMap(({ cards, seats, led }, trick) =>
    cards.flatMap((card, place) =>
      seats[place] === seat && led === suit && card[1] !== suit ? [4 * trick + place] : [],
    ),
  );
const countOut = ({ unseen }, suit) => unseen.filter((card) => card[1] === suit).length;

function isLikely(world, { seat, card, chance }, slack) {
  const others = [0, 1, 2, 3].filter((other) => other !== seat && other !== world.seat);
  if (!world.unseen.includes(card) || failedAt(world, seat, card[1]).length > 0) return false;
  if (chance === 1) return others.every((other) => failedAt(world, other, card[1]).length > 0);
  const held = average(world.lines.better, ({ holder }) => Number(holder(card) === seat));
  return chance >= 0.6 && Math.abs(held - chance) <= 0.011 + slack;
}

const FACTS = {
  void: (world, { seat, suit, index }) => failedAt(world, seat, suit).includes(index),
  out: ({ unseen }, { card }) => unseen.includes(card),
  gone: ({ play }, { card, index }) => play[index] === card,
  master: ({ hand, unseen }, { card }) =>
    hand.includes(card) && !unseen.some((other) => isAbove(other, card)),
  trumps: (world, { out }) => countOut(world, world.suit) === out,
  suit: (world, { suit, out }) => countOut(world, suit) === out,
  shown: ({ unseen, trump }, { card }) => card === trump && unseen.includes(card),
  needs: ({ past }, fact) =>
    [31, 60, 61, 91].includes(fact.for) && fact.points > 0 && pointsWon(past) + fact.points === fact.for,
  likely: isLikely,
  search: (_, { layouts }) => layouts > 0,
};

/** `slack` is how far a chance may be off, where it was counted on other layouts than the world's. */
export const isTrue = (world, fact, slack) => FACTS[fact.fact](world, fact, slack);
