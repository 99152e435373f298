import './points.css';
import type { VNode } from 'preact';
import { at } from '../../../core/lists.ts';
import { SUITS } from '../../../games/cards/suits.ts';
import { RANK_POINTS, RANKS } from '../../../games/sueca/rules/cards.ts';
import { rankName } from '../../../messages/common/card-names.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { CardArt } from '../../components/card.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';

/** A button for each rank. The pile is as the command takes it: a character a card. */
export function PileCards({
  pile,
  onChange,
}: {
  readonly pile: string;
  readonly onChange: (pile: string) => void;
}): VNode {
  const labels = inLanguage(webGamesMessages);
  return (
    <div class="pile-cards baize" data-repeats>
      {RANKS.map((rank, index) => {
        const count = Array.from(pile).filter((card) => card === rank).length;
        const isSpent = count === SUITS.length;
        const add = (): void => {
          onChange(pile + rank);
          playSound('card');
        };
        return (
          <button
            key={rank}
            type="button"
            data-rank={rank}
            aria-label={labels.points.card(rankName(rank, language.value), RANK_POINTS[rank], count)}
            aria-disabled={isSpent}
            onClick={isSpent ? undefined : add}
          >
            <CardArt rank={rank} suit={at(SUITS, (index + count) % SUITS.length)} silent />
            <span class="dots">
              {SUITS.map((suit, copy) => (
                <i key={suit} class={copy < count ? 'taken' : ''} />
              ))}
            </span>
            <b>+{RANK_POINTS[rank]}</b>
          </button>
        );
      })}
    </div>
  );
}
