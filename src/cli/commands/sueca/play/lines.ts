import { ok, type Result } from '../../../../core/result.ts';
import { pointsIn, suitOf, type Card } from '../../../../games/sueca/rules/cards.ts';
import { resultOf, tricksOf } from '../../../../games/sueca/rules/deal.ts';
import { hintFor } from '../../../../games/sueca/coach/hint.ts';
import { scoreOf } from '../../../../games/sueca/rules/match.ts';
import { pairOf } from '../../../../games/sueca/rules/seats.ts';
import { playsIn, winnerOf } from '../../../../games/sueca/rules/trick.ts';
import { choicesOf, playsOf, type View } from '../../../../games/sueca/rules/view.ts';
import { describeLastDeal } from '../../../../messages/sueca/score.ts';
import { tableMessages } from '../../../../messages/sueca/table.ts';
import type { Ask } from '../../../io/dialogue.ts';
import type { Printer } from '../../../io/printer.ts';
import { drawCard } from '../shared.ts';
import {
  asksForHint,
  describeHint,
  describeTrick,
  describeTrump,
  drawScore,
  readCard,
  readYesOrNo,
  type Look,
  type Presenter,
} from './presenter.ts';

/** The match off a terminal, or as JSON: a line for everything that happens, and no waiting. */
export function linePresenter(printer: Printer, ask: Ask, look: Look): Presenter {
  const { language, names } = look;
  const messages = tableMessages[language];
  const show = (event: object, text: string): Promise<true> => {
    printer.emit(event);
    printer.say(text);
    return printer.drain().then(() => true);
  };

  function showLastTrick(view: View): Promise<true> {
    const trick = tricksOf(view).done.at(-1);
    if (trick === undefined) return show({ event: 'last-trick', cards: [] }, messages.noTrickYet);
    const plays = playsIn([trick]).map(({ seat, card }) => `${names[seat]} ${drawCard(card)}`);
    return show({ event: 'last-trick', ...trick }, `${messages.lastTrick}: ${plays.join(', ')}`);
  }

  function readAnswer(line: string, view: View): Result<Card | 'hint' | 'last', string> {
    if (asksForHint(line)) return ok('hint');
    return /^\s*([uú]ltima|last)\s*$/i.test(line) ? ok('last') : readCard(line, view, language);
  }

  return {
    showDeal: ({ deals }, view) =>
      show(
        {
          event: 'deal',
          deal: deals.length,
          dealer: view.dealer,
          trump: view.trump,
          seat: view.seat,
          hand: view.hand,
          play: view.play,
        },
        `\n${messages.deal(deals.length)} · ${describeTrump(view, look)}`,
      ),
    askRedeal: (_, { hand }) =>
      ask({
        event: { event: 'ask-redeal', hand },
        text: `${messages.hand}: ${hand.join(' ')}\n${messages.askRedeal}`,
        read: (line) => readYesOrNo(line, language),
      }),
    showRedeal: (_match, _view, seat) => show({ event: 'redeal', seat }, messages.redealt(names[seat])),
    async askCard(_, view) {
      const [legal, trick] = [choicesOf(view), tricksOf(view).current.cards];
      for (;;) {
        const answer = await ask({
          event: { event: 'turn', hand: view.hand, legal, trick },
          text: `${messages.hand}: ${view.hand.map(drawCard).join(' ')}\n${messages.yourTurn} [${legal.join(' ')}]`,
          read: (line) => readAnswer(line, view),
        });
        if (answer !== 'hint' && answer !== 'last') return answer;
        const hint = answer === 'hint' ? hintFor(view) : undefined;
        await (hint ? show({ event: 'hint', ...hint }, describeHint(hint, language)) : showLastTrick(view));
      }
    },
    async showCard(_, view) {
      const { done, current } = tricksOf(view);
      for (const { seat, card } of playsOf(view).slice(-1))
        await show({ event: 'card', seat, card }, `  ${names[seat]}: ${drawCard(card)}`);
      const trick = current.cards.length === 0 ? done.at(-1) : undefined;
      if (trick === undefined) return true;
      const event = {
        event: 'trick',
        winner: winnerOf(trick, suitOf(view.trump)),
        points: pointsIn(trick.cards),
      };
      return show(event, describeTrick(trick, view, look));
    },
    showResult: (match, view) =>
      show(
        { event: 'score', ...resultOf(view), games: scoreOf(match).games },
        [describeLastDeal(match, pairOf(look.seat), language), ...drawScore(match, look)].join('\n'),
      ),
  };
}
