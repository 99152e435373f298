import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../core/lists.ts';
import { secureRandom } from '../../../../core/random.ts';
import {
  countRounds,
  countsOf,
  isPaced,
  roundsFor,
  type CountRound,
  type CountSettings,
} from '../../../../training/drills/count.ts';
import { CARD_INTERVAL } from '../../../../training/drills/limits.ts';
import { findSlips, wrongCalls } from '../../../../training/drills/slip.ts';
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
import { Rounds, type Asking, type Plan } from '../rounds.tsx';
import { Countdown, Dealing } from './showing.tsx';
import { Tray } from './tray.tsx';

interface Props {
  readonly round: CountRound;
  readonly settings: CountSettings;
  readonly called: ReadonlyMap<number, number>;
}

const signed = (count: number): string => formatCount(count, language.value);

function Slips({ round, settings: { system }, called, given }: Props & { readonly given: number }): VNode {
  const cards = round.showings.flat();
  const known = wrongCalls(system, cards, called);
  const slips = known.length > 0 ? known : findSlips(system, cards, given - round.answer);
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

function Question({ round, settings, called, shownFor, askedFor, onMarked }: Props & Asking): VNode {
  const messages = inLanguage(countMessages);
  const { mode, system, decks } = settings;

  function mark(given: number): void {
    const isRight = given === round.answer;
    const feedback = (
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
        {mode !== 'true-count' && !isRight && (
          <Slips round={round} settings={settings} called={new Map(called)} given={given} />
        )}
      </>
    );
    const ownPace = mode === 'deck' ? shownFor / round.showings.length : askedFor();
    onMarked({ marks: [isRight], pace: isPaced(mode) ? undefined : ownPace, feedback });
  }

  if (mode !== 'true-count')
    return (
      <Keypad question={messages.askRunning} keys={system === 'halves' ? 'halves' : 'sign'} onAnswer={mark} />
    );
  return (
    <>
      <Tray decks={decks} left={round.left.length}>
        {inLanguage(blackjackMessages).running(signed(round.running))}
      </Tray>
      <Keypad question={messages.askTrue} keys="sign" onAnswer={mark} />
    </>
  );
}

export function CountRounds({
  settings,
  onLeave,
}: Pick<Props, 'settings'> & { readonly onLeave: () => void }): VNode {
  const { mode, system, interval } = settings;
  const [dealt] = useState(() => countRounds(settings, secureRandom()));
  const [called] = useState(() => new Map<number, number>());
  const onCall = (index: number, tag: number): void => void called.set(index, tag);
  const Shown = mode === 'deck' ? Countdown : Dealing;
  const plan: Plan<CountRound> = {
    drill: mode,
    detail: system,
    rounds: roundsFor(mode),
    interval,
    draw() {
      called.clear();
      return dealt.next().value;
    },
    introduce: (round) => introduceRound(round, settings, language.value),
    show:
      mode === 'true-count'
        ? undefined
        : (round, showing) => <Shown round={round} {...{ interval, system, onCall }} {...showing} />,
    ask: (round, asking) => <Question round={round} settings={settings} called={called} {...asking} />,
    adapts: isPaced(mode) ? { of: 'count', range: CARD_INTERVAL } : undefined,
  };
  return <Rounds plan={plan} onLeave={onLeave} />;
}
