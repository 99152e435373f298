import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { at } from '../../../../core/lists.ts';
import { ROUND_SIZE } from '../../../../games/blackjack/shoe.ts';
import type { System } from '../../../../games/blackjack/systems.ts';
import type { CountRound } from '../../../../training/drills/count.ts';
import { countMessages } from '../../../../messages/training/count-drill.ts';
import { sumRaceMessages } from '../../../../messages/programs/sum-race.ts';
import { CardArt } from '../../../components/card.tsx';
import { takeFocus } from '../../../components/focus.ts';
import { useBeat } from '../../../components/use-beat.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { isVisible } from '../../../device/visibility.ts';
import { Table } from '../../blackjack/table.tsx';
import type { Showing } from '../rounds.tsx';
import { TagKeys } from './tag-keys.tsx';

interface Props extends Showing {
  readonly round: CountRound;
  /** Milliseconds a card. */
  readonly interval: number;
  readonly system: System;
  /** The player has said what the card at this place is worth. */
  readonly onCall: (index: number, tag: number) => void;
}

/** Single cards, pairs or a whole table, at the drill's pace. */
export function Dealing({ round: { showings }, interval, system, onCall, ...showing }: Props): VNode {
  const size = at(showings, 0).length;
  const { reached, isShown } = useBeat({ ...showing, count: showings.length, interval: interval * size });
  const cards = isShown ? at(showings, reached - 1) : [];
  const [call, setCall] = useState<{ reached: number; tag: number }>();

  function onTag(tag: number): void {
    setCall({ reached, tag });
    onCall(reached - 1, tag);
  }

  return (
    <>
      <div class="dealing baize" aria-live="assertive">
        <div key={reached} class="dealt">
          {cards.length === ROUND_SIZE ? (
            <Table cards={cards} />
          ) : (
            cards.map((card, place) => <CardArt key={place} {...card} />)
          )}
        </div>
        {showings.length > 1 && (
          <p aria-hidden="true">{inLanguage(sumRaceMessages).counter(reached, showings.length)}</p>
        )}
      </div>
      {size === 1 && (
        <TagKeys system={system} chosen={call?.reached === reached ? call.tag : undefined} onTag={onTag} />
      )}
    </>
  );
}

/** A deck at the player's own pace. */
export function Countdown({ round: { showings }, system, onCall, onDone, onVoid }: Props): VNode {
  const messages = inLanguage(countMessages);
  const [index, setIndex] = useState(0);
  const [seconds, setSeconds] = useState(0);
  useLayoutEffect(() => isVisible.subscribe((visible) => visible || onVoid()), []);
  useEffect(() => {
    const start = performance.now();
    const timer = setInterval(() => setSeconds(Math.round((performance.now() - start) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);
  const advance = (): void => (index + 1 < showings.length ? setIndex(index + 1) : onDone());

  function onTag(tag: number): void {
    onCall(index, tag);
    advance();
  }

  return (
    <>
      <button ref={takeFocus} class="dealing baize" onClick={advance}>
        <span class="dealt" aria-live="assertive">
          <CardArt key={index} {...at(at(showings, index), 0)} />
        </span>
        <b aria-hidden="true">
          {inLanguage(sumRaceMessages).counter(index + 1, showings.length)} · {seconds} s
        </b>
        <span class="muted small">{messages.tap}</span>
      </button>
      <TagKeys system={system} onTag={onTag} />
    </>
  );
}
