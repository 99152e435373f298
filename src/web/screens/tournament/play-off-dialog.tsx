import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { deskMessages } from '../../../messages/events/organising/desk.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { Dialog } from '../../components/dialog.tsx';
import { inLanguage } from '../../storage/settings.ts';

interface Props {
  /** By the pair's number. */
  readonly names: readonly string[];
  /** The pairs that played off. */
  readonly level: readonly number[];
  /** Best first. */
  readonly onSave: (order: readonly number[]) => void;
  readonly onClose: () => void;
}

export function PlayOffDialog({ names, level, onSave, onClose }: Props): VNode {
  const labels = inLanguage(deskMessages).playOff;
  const [tapped, setTapped] = useState<readonly number[]>([]);
  const rest = level.filter((pair) => !tapped.includes(pair));
  const order = rest.length === 1 ? [...tapped, ...rest] : tapped;
  function tap(pair: number): void {
    if (tapped.includes(pair)) setTapped(tapped.filter((other) => other !== pair));
    // The last pair is placed without a tap, so a tap on it starts a new order.
    else setTapped(rest.length === 1 ? [pair] : [...tapped, pair]);
  }
  return (
    <Dialog title={labels.title} onClose={onClose}>
      <p>{labels.tap}</p>
      {level.map((pair) => (
        <button
          key={pair}
          class={`button ${order[0] === pair ? 'gold' : ''}`}
          aria-pressed={tapped.includes(pair)}
          onClick={() => tap(pair)}
        >
          {order.includes(pair) && `${order.indexOf(pair) + 1}. `}
          <bdi>{names[pair]}</bdi>
        </button>
      ))}
      <button class="button primary" disabled={order.length < level.length} onClick={() => onSave(order)}>
        {inLanguage(realCardsMessages).events.save}
      </button>
    </Dialog>
  );
}
