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
import { Table } from '../../blackjack/table.tsx';
import type { Calling, Showing } from '../plan.ts';
import { TagKeys } from './tag-keys.tsx';

interface Props extends Showing, Calling {
  readonly round: CountRound;
  /** Milliseconds a card. */
  readonly interval: number;
  readonly system: System;
}

/** Single cards, pairs or a whole table, at the drill's pace. */
export function Dealing({
  round: { showings },
  interval,
  system,
  calls,
  onCall,
  onDone,
  onVoid,
}: Props): VNode {
  const size = at(showings, 0).length;
  const { reached, isShown } = useBeat({ onDone, onVoid, count: showings.length, interval: interval * size });
  const cards = isShown ? at(showings, reached - 1) : [];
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
        <TagKeys system={system} chosen={calls[reached - 1]} onTag={(tag) => onCall(reached - 1, tag)} />
      )}
    </>
  );
}

/** A deck at the player's own pace. */
export function Countdown({
  round: { showings },
  system,
  calls,
  shownFor,
  onCall,
  onDone,
  onVoid,
}: Props): VNode {
  const messages = inLanguage(countMessages);
  const index = calls.length;
  const [seconds, setSeconds] = useState(Math.round(shownFor / 1000));
  // On the way back, since a reload hides the page too, and that goes on from the same card.
  useLayoutEffect(() => {
    function onReturn(): void {
      if (!document.hidden) onVoid();
    }
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, []);
  useEffect(() => {
    const start = performance.now() - shownFor;
    const timer = setInterval(() => setSeconds(Math.round((performance.now() - start) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);

  function onTag(tag: number | null): void {
    onCall(index, tag);
    if (index + 1 === showings.length) onDone();
  }

  return (
    <>
      <button ref={takeFocus} class="dealing baize" data-repeats onClick={() => onTag(null)}>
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
