import './score.css';
import type { VNode } from 'preact';
import { times } from '../../../core/lists.ts';
import type { Scoreboard } from '../../../games/sueca/rules/scene.ts';
import { clubTableMessages } from '../../../messages/online/club-tables.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { inLanguage } from '../../storage/settings.ts';

/** A tooth for each game, with a dot on our end or on theirs. */
function Comb({ ours, theirs, target }: Scoreboard): VNode {
  const { us, them } = inLanguage(tableMessages);
  const gap = Math.min(18, 66 / target);
  const tooth = (game: number): number => 52 + gap * (game + 0.5);
  const dots = (count: number, y: number): VNode[] =>
    times(Math.min(count, target), (game) => (
      <circle key={game} cx={tooth(game)} cy={y} r={Math.min(5, gap / 2)} />
    ));
  return (
    <>
      <text y="15">
        {us} {ours}
      </text>
      <text y="40">
        {them} {theirs}
      </text>
      <path d={`M50 23H${54 + gap * target}${times(target, (game) => `M${tooth(game)} 10v26`).join('')}`} />
      {dots(ours, 9)}
      {dots(theirs, 37)}
    </>
  );
}

/** The pairs' names above the bar, and their games below it. */
function Cross({ ours, theirs, target }: Scoreboard): VNode {
  const { us, them } = inLanguage(tableMessages);
  const columns = target > 5 ? Math.ceil(target / 2) : target;
  const gap = Math.min(12, 52 / columns);
  const dots = (count: number, centre: number): VNode[] =>
    times(target, (game) => (
      <circle
        key={game}
        class={game < count ? '' : 'empty'}
        cx={centre + gap * ((game % columns) - (columns - 1) / 2)}
        cy={(target > 5 ? 28 : 32) + 11 * Math.floor(game / columns)}
        r={gap * 0.38}
      />
    ));
  return (
    <>
      <text x="30" y="14" text-anchor="middle">
        {us} {ours}
      </text>
      <text x="90" y="14" text-anchor="middle">
        {them} {theirs}
      </text>
      <path d="M2 20h116M60 2v42" />
      {dots(ours, 30)}
      {dots(theirs, 90)}
    </>
  );
}

/** In figures, for names that fit on no comb, and for card points. */
function Figures({ ours, theirs, target, names, deals }: Scoreboard): VNode {
  const [{ us, them }, { dealsPlayed, firstTo }] = [inLanguage(tableMessages), inLanguage(clubTableMessages)];
  return (
    <div class="score named">
      <bdi>{names?.[0] ?? us}</bdi> {ours} <bdi>{names?.[1] ?? them}</bdi> {theirs}{' '}
      <small>{deals ? dealsPlayed(deals.played, deals.of) : firstTo(target)}</small>
    </div>
  );
}

export function Score(score: Scoreboard): VNode {
  if (score.names || score.deals) return <Figures {...score} />;
  const label = inLanguage(webSuecaMessages).games(score.ours, score.theirs, score.target);
  return (
    <svg class="score" viewBox="0 0 120 46" role="img" aria-label={label}>
      {score.drawnAs === 'comb' ? <Comb {...score} /> : <Cross {...score} />}
    </svg>
  );
}
