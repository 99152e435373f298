import type { Random } from '../../../../core/random.ts';
import { chooseCard } from '../../../../games/sueca/bots/choose.ts';
import type { Level } from '../../../../games/sueca/bots/levels.ts';
import {
  askRedeal,
  beforeLastDeal,
  dealInProgress,
  dealNext,
  keepHand,
  playInMatch,
  type Match,
} from '../../../../games/sueca/rules/match.ts';
import type { BySeat, Seat } from '../../../../games/sueca/rules/seats.ts';
import { stepAgainstBots } from '../../../../games/sueca/rules/step.ts';
import { viewInMatch, viewOfLastDeal, type View } from '../../../../games/sueca/rules/view.ts';
import type { Presenter } from './presenter.ts';

export interface Setting {
  /** The player's seat. */
  readonly seat: Seat;
  readonly levels: BySeat<Level>;
  readonly botSeed: string;
  /** The draws for a deal, by its number, so that a resumed match repeats a seed too. */
  randomFor(deal: number): Random;
  /** Called before anything new is shown. */
  save(match: Match): void;
}

/** Plays until the match ends or the player leaves, and returns it as it stands. */
export async function playMatch(start: Match, setting: Setting, presenter: Presenter): Promise<Match> {
  const { seat, levels, botSeed } = setting;
  let [match, shown] = [start, 0];
  const seen = (): [Match, View] => [beforeLastDeal(match), viewOfLastDeal(match, seat)];
  const advance = (next: Match): void => setting.save((match = { ...next, botSeed }));

  function redeal(asker: Seat): Promise<boolean> {
    advance(askRedeal(match, asker));
    return presenter.showRedeal(...seen(), asker);
  }

  async function decide(): Promise<boolean> {
    const wanted = await presenter.askRedeal(...seen());
    if (wanted === false) advance(keepHand(match, seat));
    return wanted ? redeal(seat) : wanted === false;
  }

  async function playTurn(turn: Seat): Promise<boolean> {
    const card =
      turn === seat
        ? await presenter.askCard(...seen())
        : chooseCard(viewInMatch(match), levels[turn], botSeed);
    if (card === undefined) return false;
    advance(playInMatch(match, card));
    if (!(await presenter.showCard(...seen()))) return false;
    return dealInProgress(match) !== undefined || presenter.showResult(match, viewOfLastDeal(match, seat));
  }

  for (let goesOn = true; goesOn;) {
    const step = stepAgainstBots(match, seat);
    if (step.type === 'over') break;
    if (step.type === 'deal') advance(dealNext(match, setting.randomFor(match.deals.length + 1)));
    else if (shown < match.deals.length)
      [shown, goesOn] = [match.deals.length, await presenter.showDeal(...seen())];
    else if (step.type === 'card') goesOn = await playTurn(step.seat);
    else goesOn = await (step.type === 'redeal' ? redeal(step.seat) : decide());
  }
  return match;
}
