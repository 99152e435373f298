import './hand.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Suit } from '../../../games/cards/suits.ts';
import type { Card } from '../../../games/sueca/rules/cards.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { CardArt } from '../card.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { arrange, faceOf } from './faces.ts';

interface Props {
  readonly cards: readonly Card[];
  readonly trump: Suit;
  /** Empty when it is not this hand's turn. */
  readonly legal: readonly Card[];
  readonly hinted?: Card | undefined;
  /** Called for any card, so that an illegal one can be explained. */
  readonly onPick: (card: Card) => void;
}

export function Hand({ cards, trump, legal, hinted, onPick }: Props): VNode {
  const row = useRef<HTMLDivElement>(null);
  const usesKeys = useRef(false);
  const playable = (): HTMLElement[] => [...(row.current?.querySelectorAll<HTMLElement>('.legal') ?? [])];

  // The played card takes the focus away with it, so a keyboard is brought back on its next turn.
  useLayoutEffect(() => {
    if (usesKeys.current && document.activeElement === document.body) playable()[0]?.focus();
  }, [legal.join()]);

  function onKeyDown({ key }: KeyboardEvent): void {
    const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    const buttons = playable();
    if (step !== 0)
      buttons
        .at((buttons.findIndex((button) => button === document.activeElement) + step) % buttons.length)
        ?.focus();
  }

  return (
    <div
      ref={row}
      class={`hand ${legal.length > 0 ? 'on-turn' : ''}`}
      role="group"
      aria-label={inLanguage(tableMessages).hand}
      onKeyDown={onKeyDown}
    >
      {arrange(cards, trump).map((card, index) => (
        <button
          key={card}
          data-card={card}
          style={{ '--place': index - (cards.length - 1) / 2 }}
          class={`${legal.includes(card) ? 'legal' : ''} ${card === hinted ? 'hinted' : ''}`}
          aria-disabled={!legal.includes(card)}
          onClick={({ detail }) => {
            usesKeys.current = detail === 0;
            onPick(card);
          }}
        >
          <CardArt {...faceOf(card)} />
        </button>
      ))}
    </div>
  );
}
