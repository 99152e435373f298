// A record whose first trick is fixed, so that what the coach says of it does not rest on any bot's choice.
import { chooseCard, formatRecord, newMatch } from '../../src/games/sueca/index.ts';
import { parseHands } from '../../src/games/sueca/formats/notation.ts';
import { playCard } from '../../src/games/sueca/rules/deal.ts';
import { viewOf } from '../../src/games/sueca/rules/view.ts';

/** Tonico trumps Amélia's 4♠, and Bento, last to play, loads the trick with his 7♠. */
export function askedRecord(bot = { level: 4, engine: 3 }, cards = 40) {
  const hands = parseHands('A2.7K4.76.J54/7KJ3.Q5.AK.A7/Q654.J6.JQ.KQ/.A32.5432.632').value;
  let deal = { dealer: 1, trump: 'QH', hands, play: ['4S', '2H', '2S', '7S'] };
  while (deal.play.length < cards) deal = playCard(deal, chooseCard(viewOf(deal), 2));
  const players = [{ name: 'Ana' }, ...['Bento', 'Amélia', 'Tonico'].map((name) => ({ name, bot }))];
  return formatRecord({ ...newMatch(), players, deals: [deal] });
}
