import './points.css';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { at } from '../../../core/lists.ts';
import { SUITS } from '../../../core/suits.ts';
import { RANK_POINTS, RANKS, TOTAL_POINTS } from '../../../games/sueca/cards.ts';
import { tallyPile } from '../../../games/sueca/tally.ts';
import { describePile, tallyMessages } from '../../../messages/tally.ts';
import { rankName } from '../../../messages/card-names.ts';
import { webGamesMessages } from '../../../messages/web-games.ts';
import { CardArt } from '../../components/card.tsx';
import { inLanguage, language } from '../../state/settings.ts';
import { playSound } from '../../state/sound.ts';
import { Stored } from '../../state/stored.ts';

/** The pile as the command takes it: a character a card. */
const pile = new Stored('pile', v.string(), () => '');

export function Screen(): VNode {
  const labels = inLanguage(webGamesMessages);
  const tally = tallyPile(pile.value);
  return (
    <div class="page stack">
      <div class="pile-total" role="status">
        <p class="figure" aria-hidden="true">
          {tally.points}
        </p>
        <p>
          <b>{inLanguage(tallyMessages).running(tally.points, tally.cards.length)}</b>
          <br />
          <span class="muted small">
            {tally.cards.length === 0 ? labels.points.intro : describePile(tally, language.value).join(' ')}
          </span>
        </p>
      </div>
      <div class="gauge" aria-hidden="true">
        <i style={{ width: `${(100 * tally.points) / TOTAL_POINTS}%` }} />
        {[30, 60, 90].map((mark) => (
          <span key={mark} style={{ left: `${(100 * mark) / TOTAL_POINTS}%` }}>
            {mark}
          </span>
        ))}
      </div>
      <div class="pile-cards baize">
        {RANKS.map((rank, index) => {
          const count = tally.cards.filter((card) => card === rank).length;
          const isSpent = count === SUITS.length;
          const add = (): void => {
            pile.value += rank;
            playSound('card');
          };
          return (
            <button
              key={rank}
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
      <div class="row even">
        <button class="button" onClick={() => (pile.value = pile.value.slice(0, -1))}>
          {labels.undo}
        </button>
        <button class="button" onClick={() => (pile.value = '')}>
          {labels.clear}
        </button>
      </div>
    </div>
  );
}
