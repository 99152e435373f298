// Walks a presenter through a room's match, one card at a time, and sends what the seat decides.
import { isDealOver } from '../../../games/sueca/rules/deal.ts';
import type { Match } from '../../../games/sueca/rules/match.ts';
import { mayRedeal } from '../../../games/sueca/rules/view.ts';
import type { Move } from '../../../online/protocol/actions.ts';
import type { Snapshot } from '../../../online/client/client.ts';
import {
  awaitedShuffle,
  matchBefore,
  rewound,
  seatViewOf,
  stepIn,
  suecaTableOf,
  type Dealt,
} from '../../../online/client/sueca-view.ts';
import type { Screen } from '../../io/screen.ts';
import type { Presenter } from '../sueca/play/presenter.ts';
import type { Visit } from './visit.ts';

/** Changes whenever a question that was asked no longer stands. */
export function momentOf({ view, ending }: Snapshot): string {
  const dealt = view && suecaTableOf(view).dealt;
  const isDeciding = dealt?.deciding.some((seat) => seat === view?.you);
  return [ending, view?.phase, dealt?.serial, dealt?.play.length, dealt?.redeal, isDeciding].join();
}

/**
 * Returns when match `number` is over, the client has stopped, or the player has left.
 * Without a screen, whose questions can be interrupted, no answer means that they have left.
 */
export async function followMatch(
  visit: Visit,
  number: number,
  presenter: Presenter,
  screen?: Screen,
): Promise<void> {
  let shown = { serial: 0, cards: 0, hasResult: false };
  let [answered, contributed] = ['', 0];

  function answer(moment: string, move: Move | undefined): boolean {
    if (move === undefined) return false;
    answered = moment;
    visit.client.send(move);
    return true;
  }

  /** The next thing to show or ask about this deal, if there is any. False means that no answer came. */
  function step(snapshot: Snapshot, dealt: Dealt, record: Match): Promise<boolean> | undefined {
    const [you, next] = [snapshot.view?.you ?? null, snapshot.view && stepIn(snapshot.view)];
    const [match, view, moment] = [
      matchBefore(dealt, record),
      seatViewOf(dealt, you ?? 0, record),
      momentOf(snapshot),
    ];
    const { serial, play, redeal } = dealt;
    if (serial !== shown.serial) {
      shown = { serial, cards: shown.serial === 0 ? play.length : 0, hasResult: false };
      return presenter.showDeal(match, rewound(view, shown.cards));
    }
    if (shown.cards < play.length) return presenter.showCard(match, rewound(view, ++shown.cards));
    if (isDealOver(dealt) && !shown.hasResult) {
      shown.hasResult = true;
      return redeal === null ? presenter.showResult(record, view) : presenter.showRedeal(match, view, redeal);
    }
    if (you === null || moment === answered) return undefined;
    if (next?.type === 'decide' && next.seats.includes(you))
      return (mayRedeal(view) ? presenter.askRedeal(match, view) : Promise.resolve(false)).then((wants) =>
        answer(moment, wants === undefined ? undefined : { type: wants ? 'redeal' : 'keep', serial }),
      );
    if (next?.type !== 'card' || next.seat !== you) return undefined;
    return presenter
      .askCard(match, view)
      .then((card) => answer(moment, card && { type: 'card', serial, index: play.length, card }));
  }

  const interrupt = (): void => screen?.interrupt();
  for (;;) {
    const { snapshot } = visit;
    const { view, records, ending } = snapshot;
    const record = records.find((audited) => audited.number === number)?.match;
    if (ending || view?.match !== number || view.phase === 'lobby' || record === undefined) return;
    if (visit.takeRefusal()) answered = '';
    const [{ dealt }, awaited] = [suecaTableOf(view), awaitedShuffle(view)];
    const next = dealt ? step(snapshot, dealt, record) : undefined;
    if (next) {
      if (!(await next) && (screen?.left ?? true)) return;
      continue;
    }
    if (view.phase === 'over') return;
    if (awaited && contributed !== awaited) {
      contributed = awaited;
      visit.client.contribute();
    }
    if (screen) visit.once('change', interrupt);
    await (screen ? screen.nextKey() : visit.changed());
    visit.off('change', interrupt);
    if (screen?.left) return;
  }
}
