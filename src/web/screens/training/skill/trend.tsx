import type { VNode } from 'preact';
import { LEVELS, type Level } from '../../../../games/sueca/bots/levels.ts';
import { describeTrend, skillMessages } from '../../../../messages/training/skill.ts';
import {
  FEWEST_TO_COMPARE,
  LEVEL_LOSSES,
  runningLosses,
  trendOf,
  type DealCost,
} from '../../../../training/skill/skill.ts';
import { inLanguage, language } from '../../../storage/settings.ts';

const [LEFT, WIDTH, TOP, HEIGHT] = [22, 250, 8, 130];
const SPAN = 10;
const RULE_EVERY = 4;
const LABEL_HEIGHT = 10;

function Chart({ costs }: { readonly costs: readonly DealCost[] }): VNode {
  const messages = inLanguage(skillMessages);
  // A mean of the first deal or two would swing more than anything after it.
  const losses = runningLosses(costs, SPAN).slice(FEWEST_TO_COMPARE - 1);
  const most = RULE_EVERY * Math.ceil(Math.max(LEVEL_LOSSES[1] + 1, ...losses) / RULE_EVERY);
  const y = (loss: number): number => TOP + HEIGHT * (1 - loss / most);
  const line = losses.map((loss, place) => [LEFT + (WIDTH * place) / (losses.length - 1), y(loss)]).join(' ');
  // On a tall scale the strongest bots' lines crowd together.
  const levels = LEVELS.reduce<Level[]>((drawn, level) => {
    const isClear = drawn.every((other) => y(LEVEL_LOSSES[level]) - y(LEVEL_LOSSES[other]) >= LABEL_HEIGHT);
    return isClear ? [...drawn, level] : drawn;
  }, []);
  return (
    <figure>
      <svg class="chart" viewBox="0 0 320 146" aria-hidden="true">
        {[0, most / 2, most].map((loss) => (
          <g key={loss}>
            <path class="rule" d={`M${LEFT} ${y(loss)}h${WIDTH}`} />
            <text x={LEFT - 5} y={y(loss) + 3} text-anchor="end">
              {loss}
            </text>
          </g>
        ))}
        {levels.map((level) => (
          <g key={level}>
            <path class="rule level" d={`M${LEFT} ${y(LEVEL_LOSSES[level])}h${WIDTH}`} />
            <text x={LEFT + WIDTH + 5} y={y(LEVEL_LOSSES[level]) + 3}>
              {messages.bot(level)}
            </text>
          </g>
        ))}
        <polygon class="area" points={`${LEFT},${y(0)} ${line} ${LEFT + WIDTH},${y(0)}`} />
        <polyline class="line" points={line} />
      </svg>
      <figcaption class="muted small">{messages.chart(SPAN)}</figcaption>
    </figure>
  );
}

export function TrendPanel({ costs }: { readonly costs: readonly DealCost[] }): VNode {
  const [messages, trend] = [inLanguage(skillMessages), trendOf(costs)];
  return (
    <section class="panel stack">
      <h2>{messages.trend}</h2>
      {trend === undefined ? (
        <p class="muted">{messages.noTrend(2 * FEWEST_TO_COMPARE)}</p>
      ) : (
        <>
          <p class={{ better: 'good', steady: '', worse: 'warn' }[trend.direction]}>
            {describeTrend(trend, language.value)}
          </p>
          <Chart costs={costs} />
        </>
      )}
    </section>
  );
}
