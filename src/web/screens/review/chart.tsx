import type { VNode } from 'preact';
import { times } from '../../../core/lists.ts';
import { DECK_SIZE, TOTAL_POINTS } from '../../../games/sueca/rules/cards.ts';
import type { Pair } from '../../../games/sueca/rules/seats.ts';
import type { CardReview } from '../../../games/sueca/coach/verdict.ts';

const [LEFT, WIDTH, TOP, HEIGHT] = [26, 328, 8, 96];

interface Props {
  /** In order of play. The earliest may still be missing. */
  readonly reviews: readonly CardReview[];
  readonly us: Pair;
  readonly index: number;
  readonly label: string;
  readonly onPick: (index: number) => void;
}

/** The pair's points under perfect play, after each card. The slider under it does the same job for a keyboard. */
export function Chart({ reviews, us, index, label, onPick }: Props): VNode {
  const x = (cards: number): number => LEFT + (cards * WIDTH) / DECK_SIZE;
  const height = (points: number): number => TOP + HEIGHT - (points * HEIGHT) / TOTAL_POINTS;
  const y = (even: number): number => height(us === 0 ? even : TOTAL_POINTS - even);
  const [first] = reviews;
  const steps = reviews.map(
    (review) => `L${x(review.index + 0.5)} ${y(review.before)}V${y(review.after)}H${x(review.index + 1)}`,
  );
  const line = first && `M${x(first.index)} ${y(first.before)}${steps.join('')}`;

  function pick({ clientX, currentTarget }: { clientX: number; currentTarget: SVGSVGElement }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const cards = ((((clientX - left) / width) * 360 - LEFT) * DECK_SIZE) / WIDTH;
    onPick(Math.max(0, Math.min(DECK_SIZE - 1, Math.floor(cards))));
  }

  return (
    <svg class="chart" viewBox="0 0 360 112" role="img" aria-label={label} onClick={pick}>
      {times(5, (band) => (
        <rect key={band} class="band" x={x(8 * band)} y={TOP} width={x(4) - LEFT} height={HEIGHT} />
      ))}
      {[0, 30, 60, 90, 120].map((points) => (
        <g key={points}>
          <path class={points === 60 ? 'rule level' : 'rule'} d={`M${LEFT} ${height(points)}h${WIDTH}`} />
          <text x={LEFT - 5} y={height(points) + 3} text-anchor="end">
            {points}
          </text>
        </g>
      ))}
      {first && <path class="area" d={`${line}V${height(60)}H${x(first.index)}z`} />}
      <path class="cursor" d={`M${x(Math.min(DECK_SIZE, index + 0.5))} ${TOP}v${HEIGHT}`} />
      <path class="line" d={line} />
      {reviews.map((review) => {
        const [cx, cy] = [x(review.index + 0.5), y(review.after)];
        if (review.verdict === 'mistake')
          return <circle key={review.index} class="mistake" cx={cx} cy={cy} r="3.5" />;
        return (
          review.verdict === 'luck' && (
            <path key={review.index} class="luck" d={`M${cx} ${cy - 4}l4 4-4 4-4-4z`} />
          )
        );
      })}
    </svg>
  );
}
