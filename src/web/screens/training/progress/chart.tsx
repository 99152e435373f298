import type { VNode } from 'preact';
import { at } from '../../../../core/lists.ts';
import { TARGET_ACCURACY } from '../../../../training/drills/pace.ts';
import { percentRight, trendOf, type Drill, type Sitting } from '../../../../training/progress/sittings.ts';
import { formatSeconds } from '../../../../messages/training/drills.ts';
import { progressMessages } from '../../../../messages/training/progress.ts';
import { inLanguage, language } from '../../../storage/settings.ts';

const [LEFT, WIDTH, TOP, HEIGHT, INSET] = [36, 244, 8, 130, 8];
const MOST_POINTS = 30;
/** Shares of the height. */
const RULES = [0, 0.2, 0.4, 0.6, 0.8, 1];
/** Milliseconds at the top of the pace's axis, chosen to leave round figures on the rules. */
const SCALES = [500, 1000, 1500, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000, 600_000];

const PACED_BY: Partial<Record<Drill, 'number' | 'answer'>> = {
  flash: 'number',
  'true-count': 'answer',
  puzzle: 'answer',
  mistake: 'answer',
};

export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString(language.value, { day: 'numeric', month: 'short' });
}

/** Accuracy on the left axis and pace on the right, sitting after sitting. */
export function Chart({
  drill,
  sittings,
}: {
  readonly drill: Drill;
  readonly sittings: readonly Sitting[];
}): VNode {
  const messages = inLanguage(progressMessages);
  const points = trendOf(sittings, MOST_POINTS);
  const slowest = Math.max(...points.map(({ pace }) => pace));
  const scale = SCALES.find((top) => top >= slowest) ?? slowest;
  const x = (index: number): number =>
    LEFT + INSET + (WIDTH - 2 * INSET) * (points.length === 1 ? 0.5 : index / (points.length - 1));
  const y = (share: number): number => TOP + HEIGHT * (1 - share);
  const accuracy = points.map((point, index) => [x(index), y(percentRight(point) / 100)] as const);
  const pace = points.map((point, index) => [x(index), y(point.pace / scale)] as const);
  const [first, last] = [formatDay(at(sittings, 0).time), formatDay(at(sittings, sittings.length - 1).time)];
  return (
    <figure class="trend">
      <svg class="chart" viewBox="0 0 320 158" role="img" aria-label={messages.chart(first, last)}>
        {RULES.map((share) => (
          <g key={share}>
            <path
              class={share === TARGET_ACCURACY ? 'rule level' : 'rule'}
              d={`M${LEFT} ${y(share)}h${WIDTH}`}
            />
            <text class="accuracy" x={LEFT - 4} y={y(share) + 4} text-anchor="end">
              {Math.round(100 * share)}%
            </text>
            <text class="pace" x={LEFT + WIDTH + 4} y={y(share) + 4}>
              {formatSeconds(share * scale, language.value)}
            </text>
          </g>
        ))}
        <text x={LEFT} y="154">
          {first}
        </text>
        <text x={LEFT + WIDTH} y="154" text-anchor="end">
          {last}
        </text>
        <g class="pace">
          <polyline class="line" points={pace.join(' ')} />
          {pace.map(([across, down]) => (
            <rect key={across} x={across - 2.5} y={down - 2.5} width="5" height="5" />
          ))}
        </g>
        <g class="accuracy">
          <polyline class="line" points={accuracy.join(' ')} />
          {accuracy.map(([across, down]) => (
            <circle key={across} cx={across} cy={down} r="3" />
          ))}
        </g>
      </svg>
      <figcaption class="row between small">
        <b class="accuracy">● {messages.columns.accuracy}</b>
        <b class="pace">■ {messages.paceOf[PACED_BY[drill] ?? 'card']}</b>
      </figcaption>
    </figure>
  );
}
