import type { VNode } from 'preact';
import { at } from '../../../../core/lists.ts';
import { seededRandom } from '../../../../core/random.ts';
import {
  countRoundAt,
  countsOf,
  isPaced,
  roundsFor,
  type CountRound,
  type CountSettings,
} from '../../../../training/drills/count.ts';
import { CARD_INTERVAL } from '../../../../training/drills/limits.ts';
import { findSlips, wrongCalls } from '../../../../training/drills/slip.ts';
import type { Attempt, Run } from '../../../../training/progress/run.ts';
import { blackjackMessages, formatCount } from '../../../../messages/programs/blackjack.ts';
import { cardName } from '../../../../messages/common/card-names.ts';
import {
  countMessages,
  explainSlips,
  explainTrueCount,
  introduceHeldOut,
  introduceRound,
} from '../../../../messages/training/count-drill.ts';
import { drillMessages, formatSeconds } from '../../../../messages/training/drills.ts';
import { CardTag } from '../../../components/card.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Keypad } from '../../sum-race/keypad.tsx';
import { Trail, Verdict } from '../feedback.tsx';
import type { Asking, Plan } from '../plan.ts';
import { Countdown, Dealing } from './showing.tsx';
import { Tray } from './tray.tsx';

interface Props {
  readonly round: CountRound;
  readonly settings: CountSettings;
}

const signed = (count: number): string => formatCount(count, language.value);

function Slips({ round, settings: { system }, calls, given }: Props & Attempt): VNode {
  const [cards, error] = [round.showings.flat(), at(given, 0) - round.answer];
  const known = wrongCalls(system, cards, calls, error);
  const slips = known.length > 0 ? known : findSlips(system, cards, error);
  const steps = countsOf(system, round).map((count, place) => ({
    item: <CardTag {...at(cards, place)} />,
    total: signed(count),
    isMarked: slips.some(({ index }) => index === place),
  }));
  return (
    <>
      <p class="small">
        {explainSlips(
          slips,
          ({ rank, suit }) => cardName(rank, suit, language.value),
          language.value,
          known.length > 0,
        )}
      </p>
      <Trail label={inLanguage(countMessages).trail} steps={steps} />
    </>
  );
}

function Review(props: Props & Attempt): VNode {
  const { round, settings, shownFor } = props;
  const [{ mode }, given] = [settings, at(props.given, 0)];
  return (
    <>
      <Verdict answer={signed(round.answer)} given={signed(given)} />
      {mode === 'deck' && (
        <p class="centred">
          <b>{inLanguage(drillMessages).took(formatSeconds(shownFor, language.value))}</b>
          <br />
          {introduceHeldOut(settings, language.value)}{' '}
          {round.left.map((card, place) => (
            <CardTag key={place} {...card} />
          ))}
        </p>
      )}
      {mode === 'true-count' && <p class="centred">{explainTrueCount(round, language.value)}</p>}
      {mode !== 'true-count' && given !== round.answer && <Slips {...props} />}
    </>
  );
}

function Question({ round, settings: { mode, system, decks }, onAnswer }: Props & Asking): VNode {
  const messages = inLanguage(countMessages);
  const answer = (given: number): void => onAnswer([given]);
  if (mode !== 'true-count')
    return (
      <Keypad
        question={messages.askRunning}
        keys={system === 'halves' ? 'halves' : 'sign'}
        onAnswer={answer}
      />
    );
  return (
    <>
      <Tray decks={decks} left={round.left.length}>
        {inLanguage(blackjackMessages).running(signed(round.running))}
      </Tray>
      <Keypad question={messages.askTrue} keys="sign" onAnswer={answer} />
    </>
  );
}

export function countPlan({ seed, settings: { count: settings } }: Run): Plan<CountRound> {
  const { mode, system, interval } = settings;
  const Shown = mode === 'deck' ? Countdown : Dealing;
  return {
    drill: mode,
    detail: system,
    rounds: roundsFor(mode),
    interval,
    adapts: isPaced(mode) ? { of: 'count', range: CARD_INTERVAL } : undefined,
    isSelfPaced: !isPaced(mode),
    draw: (index, voids) => countRoundAt(settings, seededRandom(seed), index + voids),
    introduce: (round) => introduceRound(round, settings, language.value),
    show:
      mode === 'true-count'
        ? undefined
        : (round, showing, calling) => <Shown {...{ round, interval, system }} {...showing} {...calling} />,
    ask: (round, asking) => <Question round={round} settings={settings} {...asking} />,
    mark: (round, [given]) => [given === round.answer],
    paceOf: isPaced(mode)
      ? undefined
      : (round, shownFor, askedFor) => (mode === 'deck' ? shownFor / round.showings.length : askedFor),
    review: (round, { shownFor, calls, given }) => (
      <Review {...{ round, settings, shownFor, calls, given }} />
    ),
  };
}
