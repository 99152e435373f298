import type { VNode } from 'preact';
import { VOYAGE_LIMIT, voyageEnd } from '../../../games/despoir/game.ts';
import { formatNumber, formatSigned } from '../../../messages/common/catalog.ts';
import { despoirMessages } from '../../../messages/programs/despoir.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { calculators } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';

const [LEFT, WIDTH, MIDDLE, HALF] = [30, 322, 58, 50];
const FEWEST_GAMES_SHOWN = 10;

interface Props {
  /** From the start, after each game. */
  readonly balances: readonly number[];
  readonly balance: number;
  readonly bet: number | undefined;
}

/** The voyage so far, beside its exact odds from here. */
export function Balance({ balances, balance, bet }: Props): VNode {
  const labels = inLanguage(webGamesMessages).despoir;
  const key = bet === undefined || voyageEnd(balance) !== null ? undefined : `${bet} ${balance}`;
  const odds = useAnswer(useWorker(calculators), key, (api) => api.voyageOdds(bet ?? 1, balance));
  const x = (game: number): number =>
    LEFT + (game * WIDTH) / Math.max(FEWEST_GAMES_SHOWN, balances.length - 1);
  const y = (amount: number): number => MIDDLE - HALF * Math.max(-1, Math.min(1, amount / VOYAGE_LIMIT));
  const line = balances.map((amount, game) => `${x(game)} ${y(amount)}`).join('L');
  return (
    <div class="panel stack balance">
      <h2 class={balance < 0 ? 'bad' : 'good'}>
        {inLanguage(despoirMessages).balance(formatSigned(balance, language.value))}
      </h2>
      <svg class="chart" viewBox="0 0 360 116" role="img" aria-label={labels.chart(balances.length - 1)}>
        {[1, 0, -1].map((side) => (
          <g key={side}>
            <path
              class={side === 0 ? 'rule level' : 'rule'}
              d={`M${LEFT} ${y(side * VOYAGE_LIMIT)}h${WIDTH}`}
            />
            <text x={LEFT - 5} y={y(side * VOYAGE_LIMIT) + 3} text-anchor="end">
              {side === 0 ? 0 : `${formatSigned(side, language.value)}M`}
            </text>
          </g>
        ))}
        <path class="area" d={`M${line}V${MIDDLE}H${LEFT}z`} />
        <path class="line" d={`M${line}`} />
        <circle class="now" cx={x(balances.length - 1)} cy={y(balance)} r="3.5" />
      </svg>
      {voyageEnd(balance) === null && (
        <div>
          <div class="row even odds">
            <p>
              <b>{odds ? `${formatNumber(100 * odds.escape, language.value, 2)}%` : '…'}</b>
              {labels.escape}
            </p>
            <p>
              <b>{odds ? formatNumber(Math.round(odds.games), language.value) : '…'}</b>
              {labels.games}
            </p>
          </div>
          <p class="muted small">{labels.odds}</p>
        </div>
      )}
    </div>
  );
}
