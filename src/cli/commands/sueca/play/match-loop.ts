import type { Random } from '../../../../core/random.ts';
import { chooseCard } from '../../../../games/sueca/bots/choose.ts';
import type { Level } from '../../../../games/sueca/bots/levels.ts';
import type { Deal } from '../../../../games/sueca/rules/deal.ts';
import {
  askRedeal,
  botAskingRedeal,
  dealInProgress,
  dealNext,
  mayAskRedeal,
  playInMatch,
  scoreOf,
  type Match,
} from '../../../../games/sueca/rules/match.ts';
import { SEATS, type BySeat, type Seat } from '../../../../games/sueca/rules/seats.ts';
import { turnOf, viewInMatch, viewOfLastDeal, type View } from '../../../../games/sueca/rules/view.ts';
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
  let match = start;
  const view = (): View => viewOfLastDeal(match, seat);
  const advance = (next: Match): void => setting.save((match = next));

  async function settleRedeal(deal: Deal): Promise<boolean> {
    let asker = botAskingRedeal(
      match,
      SEATS.filter((other) => other !== seat),
    );
    if (asker === undefined && mayAskRedeal(deal, seat, match.rules)) {
      const wanted = await presenter.askRedeal(match, view());
      if (wanted === undefined) return false;
      if (wanted) asker = seat;
    }
    if (asker === undefined) return true;
    advance(askRedeal(match, asker));
    return presenter.showRedeal(match, view(), asker);
  }

  async function playTurn(deal: Deal): Promise<boolean> {
    const turn = turnOf(deal);
    const card =
      turn === seat
        ? await presenter.askCard(match, view())
        : chooseCard(viewInMatch(match), levels[turn], botSeed);
    if (card === undefined) return false;
    advance(playInMatch(match, card));
    if (!(await presenter.showCard(match, view()))) return false;
    return dealInProgress(match) !== undefined || presenter.showResult(match, view());
  }

  let shown = 0;
  for (let goesOn = true; goesOn && scoreOf(match).winner === null;) {
    const deal = dealInProgress(match);
    if (deal === undefined) {
      advance(dealNext(match, setting.randomFor(match.deals.length + 1)));
    } else if (shown < match.deals.length) {
      shown = match.deals.length;
      goesOn = (await presenter.showDeal(match, view())) && (await settleRedeal(deal));
    } else {
      goesOn = await playTurn(deal);
    }
  }
  return match;
}
