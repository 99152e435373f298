// Moves a match along: deals, asks the bots, and lets a finished trick linger. The rules are all in `games`.
import { useEffect, useState } from 'preact/hooks';
import { secureRandom } from '../../../core/random.ts';
import { humanSeatOf, levelsOf } from '../../../games/sueca/bots/seating.ts';
import type { Challenge } from '../../../games/sueca/formats/challenge.ts';
import { tricksOf, type Deal } from '../../../games/sueca/rules/deal.ts';
import {
  askRedeal,
  botAskingRedeal,
  dealInProgress,
  dealNext,
  mayAskRedeal,
  playInMatch,
  type Match,
} from '../../../games/sueca/rules/match.ts';
import { SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { turnOf, viewOfLastDeal, type View } from '../../../games/sueca/rules/view.ts';
import { setup, type SavedMatch } from '../../storage/matches.ts';
import { settings } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';
import type { Stored } from '../../storage/stored.ts';
import { isVisible } from '../../device/visibility.ts';
import type { SuecaEngine } from '../../workers/sueca.worker.ts';
import type { Helper } from '../../workers/use-worker.ts';

/** Milliseconds that a bot takes over a card, and that a finished trick stays. */
const PACES = {
  slow: { beat: 1200, linger: 2800 },
  normal: { beat: 700, linger: 1700 },
  fast: { beat: 250, linger: 900 },
};

/** A tab leaves the bots to the tab that moved last, and steps in only if that one has gone quiet. */
const FOLLOWER_DELAY = 5000;

export interface Table {
  readonly stored: Stored<SavedMatch | undefined>;
  readonly saved: SavedMatch;
  readonly deal: Deal;
  readonly challenge: Challenge | undefined;
}

export interface Flow {
  readonly pace: (typeof PACES)['normal'];
  /** The trick just finished is still on the table. */
  readonly lingers: boolean;
  /** Who is to play, if anybody. */
  readonly turn: Seat | undefined;
  readonly offersRedeal: boolean;
  readonly hasFailed: boolean;
  readonly viewFor: (seat: Seat) => View;
  readonly declineRedeal: () => void;
  readonly advance: (next: Match) => void;
}

export function useMatch({ stored, saved, deal, challenge }: Table, engine: Helper<SuecaEngine>): Flow {
  const { match } = saved;
  const human = humanSeatOf(match);
  const pace = PACES[settings.value.speed];
  const visible = isVisible.value;
  const moment = `${match.deals.length} ${deal.play.join()}`;
  const [collected, setCollected] = useState(moment);
  const [declined, setDeclined] = useState('');
  const [hasFailed, setFailed] = useState(false);

  const lingers = deal.play.length > 0 && tricksOf(deal).current.cards.length === 0 && collected !== moment;
  const turn = dealInProgress(match) && turnOf(deal);
  const asker = botAskingRedeal(
    match,
    SEATS.filter((seat) => seat !== human),
  );
  const offersRedeal =
    turn !== undefined &&
    asker === undefined &&
    mayAskRedeal(deal, human, match.rules) &&
    declined !== moment;
  const viewFor = (seat: Seat): View => ({
    ...viewOfLastDeal(match, seat),
    ...(challenge && { score: challenge.score }),
  });

  function advance(next: Match): void {
    // Another tap, or another tab, may have moved first.
    if (stored.value === saved) stored.value = { ...saved, match: next };
  }

  useEffect(() => {
    let isCurrent = true;
    const after = <Value>(
      delay: number,
      work: Promise<Value> | Value,
      then: (value: Value) => void,
    ): void => {
      const waited = new Promise((resolve) => setTimeout(resolve, delay));
      Promise.all([work, waited]).then(
        ([value]) => isCurrent && then(value),
        () => setFailed(true),
      );
    };
    if (!visible || offersRedeal) return undefined;
    const patience = stored.isFollowing ? FOLLOWER_DELAY : 0;
    if (lingers) after(pace.linger, moment, setCollected);
    else if (deal.redeal !== undefined)
      after(pace.linger + patience, dealNext(match, secureRandom()), advance);
    else if (asker !== undefined) advance(askRedeal(match, asker));
    else if (turn !== undefined && turn !== human) {
      const card = engine.run((api) =>
        api.chooseCard(viewFor(turn), levelsOf(match, setup.value.level)[turn], saved.botSeed),
      );
      after(pace.beat + patience, card, (chosen) => advance(playInMatch(match, chosen)));
    }
    return () => void (isCurrent = false);
  }, [saved, lingers, offersRedeal, visible]);

  useEffect(() => {
    if (deal.play.length > 0 && collected !== moment) playSound(lingers ? 'trick' : 'card');
  }, [moment]);

  return {
    pace,
    lingers,
    turn: asker === undefined ? turn : undefined,
    offersRedeal,
    hasFailed,
    viewFor,
    declineRedeal: () => setDeclined(moment),
    advance,
  };
}
