// Moves a match along: deals, asks the bots, and lets a finished trick linger. The rules are all in `games`.
import { useEffect, useState } from 'preact/hooks';
import { secureRandom } from '../../../core/random.ts';
import { humanSeatOf, levelsOf } from '../../../games/sueca/bots/seating.ts';
import type { Challenge } from '../../../games/sueca/formats/challenge.ts';
import type { Deal } from '../../../games/sueca/rules/deal.ts';
import { askRedeal, dealNext, playInMatch, type Match } from '../../../games/sueca/rules/match.ts';
import { sceneOf, type Scene } from '../../../games/sueca/rules/scene.ts';
import type { Seat } from '../../../games/sueca/rules/seats.ts';
import { stepAgainstBots, type Step } from '../../../games/sueca/rules/step.ts';
import { viewOfLastDeal, type View } from '../../../games/sueca/rules/view.ts';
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
  readonly step: Step;
  readonly scene: Scene;
  readonly hasFailed: boolean;
  readonly viewFor: (seat: Seat) => View;
  readonly advance: (next: Match) => void;
}

export function useMatch({ stored, saved, deal, challenge }: Table, engine: Helper<SuecaEngine>): Flow {
  const { match } = saved;
  const human = humanSeatOf(match);
  const pace = PACES[settings.value.speed];
  const visible = isVisible.value;
  const moment = `${match.deals.length} ${deal.play.join()}`;
  const [collected, setCollected] = useState(moment);
  const [hasFailed, setFailed] = useState(false);

  const viewFor = (seat: Seat): View => ({
    ...viewOfLastDeal(match, seat),
    ...(challenge && { score: challenge.score }),
  });

  const step = stepAgainstBots(match, human);
  const turn = step.type === 'card' ? step.seat : undefined;
  const scene = sceneOf(viewFor(human), { turn, lingers: collected !== moment });
  const lingers = scene.lingering !== undefined;

  function advance(next: Match): void {
    // Another tap, or another tab, may have moved first.
    if (stored.value === saved) stored.value = { ...saved, match: { ...next, botSeed: saved.botSeed } };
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
    if (!visible) return undefined;
    const patience = stored.isFollowing ? FOLLOWER_DELAY : 0;
    if (lingers) after(pace.linger, moment, setCollected);
    else if (deal.redeal !== undefined)
      after(pace.linger + patience, dealNext(match, secureRandom()), advance);
    else if (step.type === 'redeal') advance(askRedeal(match, step.seat));
    else if (turn !== undefined && turn !== human) {
      const card = engine.run((api) =>
        api.chooseCard(viewFor(turn), levelsOf(match, setup.value.level)[turn], saved.botSeed),
      );
      after(pace.beat + patience, card, (chosen) => advance(playInMatch(match, chosen)));
    }
    return () => void (isCurrent = false);
  }, [saved, lingers, step.type, visible]);

  useEffect(() => {
    if (deal.play.length > 0 && collected !== moment) playSound(lingers ? 'trick' : 'card');
  }, [moment]);

  return {
    pace,
    step,
    scene,
    hasFailed,
    viewFor,
    advance,
  };
}
