import { ok, type Result } from '../../../../core/result.ts';
import type { Card } from '../../../../games/sueca/rules/cards.ts';
import { resultOf } from '../../../../games/sueca/rules/deal.ts';
import { hintFor } from '../../../../games/sueca/coach/hint.ts';
import { scoreOf } from '../../../../games/sueca/rules/match.ts';
import { sceneOf } from '../../../../games/sueca/rules/scene.ts';
import { pairOf } from '../../../../games/sueca/rules/seats.ts';
import type { View } from '../../../../games/sueca/rules/view.ts';
import { describeHint } from '../../../../messages/sueca/advice.ts';
import { describeLastDeal } from '../../../../messages/sueca/score.ts';
import { tableMessages } from '../../../../messages/sueca/table.ts';
import type { Ask } from '../../../io/dialogue.ts';
import type { Printer } from '../../../io/printer.ts';
import { fieldsOf } from '../explained.ts';
import { drawCard } from '../shared.ts';
import {
  asksForHint,
  describeTrick,
  describeTrump,
  drawScore,
  drawHint,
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
    const trick = sceneOf(view).tricks.at(-1);
    if (trick === undefined) return show({ event: 'last-trick', cards: [] }, messages.noTrickYet);
    const plays = trick.plays.map(({ seat, card }) => `${names[seat]} ${drawCard(card)}`);
    const [leader, cards] = [trick.plays[0]?.seat, trick.plays.map(({ card }) => card)];
    return show({ event: 'last-trick', leader, cards }, `${messages.lastTrick}: ${plays.join(', ')}`);
  }

  function showHint(view: View): Promise<true> {
    const hint = hintFor(view);
    const { card, reason, explanation } = hint;
    const fields = explanation
      ? fieldsOf(explanation, 'hint', look)
      : { text: describeHint(hint, look, 'whole') };
    return show({ event: 'hint', card, reason, ...fields }, drawHint(hint, look));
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
          deal: deals.length + 1,
          dealer: view.dealer,
          trump: view.trump,
          seat: view.seat,
          hand: view.hand,
          play: view.play,
        },
        `\n${messages.deal(deals.length + 1)} · ${describeTrump(view, look)}`,
      ),
    askRedeal: (_, { hand }) =>
      ask({
        event: { event: 'ask-redeal', hand },
        text: `${messages.hand}: ${hand.join(' ')}\n${messages.askRedeal}`,
        read: (line) => readYesOrNo(line, language),
      }),
    showRedeal: (_match, _view, seat) => show({ event: 'redeal', seat }, messages.redealt(names[seat])),
    async askCard(_, view) {
      const { legal, onTable } = sceneOf(view, { turn: view.seat });
      for (;;) {
        const answer = await ask({
          event: { event: 'turn', hand: view.hand, legal, trick: onTable.map(({ card }) => card) },
          text: `${messages.hand}: ${view.hand.map(drawCard).join(' ')}\n${messages.yourTurn} [${legal.join(' ')}]`,
          read: (line) => readAnswer(line, view),
        });
        if (answer !== 'hint' && answer !== 'last') return answer;
        await (answer === 'hint' ? showHint(view) : showLastTrick(view));
      }
    },
    async showCard(_, view) {
      const { lastPlay, lingering: trick } = sceneOf(view, { lingers: true });
      if (lastPlay === undefined) return true;
      const { seat, card } = lastPlay;
      await show({ event: 'card', seat, card }, `  ${names[seat]}: ${drawCard(card)}`);
      return (
        !trick ||
        show({ event: 'trick', winner: trick.winner, points: trick.points }, describeTrick(trick, look))
      );
    },
    showResult: (match, view) =>
      show(
        { event: 'score', ...resultOf(view), games: scoreOf(match).games },
        [describeLastDeal(match, pairOf(look.seat), language, look.pairs), ...drawScore(match, look)].join(
          '\n',
        ),
      ),
  };
}
