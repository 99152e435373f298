import type { VNode } from 'preact';
import { entryOf, pointsIn, type PadResult } from '../../../events/pad/entry.ts';
import { countedDeals, matchesOf, type CountedDeal, type Pad } from '../../../events/pad/pad.ts';
import { TOTAL_POINTS } from '../../../games/sueca/rules/cards.ts';
import { scoreOf } from '../../../games/sueca/rules/match.ts';
import { isBandeira } from '../../../games/sueca/rules/worth.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { inLanguage } from '../../storage/settings.ts';

function tagOf(result: PadResult, counted: CountedDeal | undefined, { rules }: Pad): string {
  const { tags } = inLanguage(realCardsMessages).pad;
  if (counted === undefined) return tags.after;
  if (result.revoke !== undefined) return tags.revoke;
  if (rules.fixedDeals !== undefined) return '';
  if (counted.won[0] === counted.won[1]) return tags.tie;
  return isBandeira(result, rules) ? tags.bandeira : '';
}

export function Deals({
  pad,
  onOpen,
}: {
  readonly pad: Pad;
  readonly onOpen: (deal: number) => void;
}): VNode {
  const labels = inLanguage(realCardsMessages).pad;
  const [counted, matches] = [countedDeals(pad), matchesOf(pad)];

  function row(result: PadResult, deal: number): VNode {
    const isInGames = pad.rules.fixedDeals === undefined || counted[deal] === undefined;
    return (
      <li key={deal}>
        <button class="row pad-deal" onClick={() => onOpen(deal)}>
          <span class="grow">
            {inLanguage(tableMessages).deal(deal + 1)}{' '}
            <span class="warn small">{tagOf(result, counted[deal], pad)}</span>
          </span>
          {isInGames && pointsIn(entryOf(result)) !== undefined && (
            <span class="muted">
              {result.points}–{TOTAL_POINTS - result.points}
            </span>
          )}
          <b>{counted[deal]?.won.join('–')}</b>
        </button>
      </li>
    );
  }

  return (
    <div class="panel">
      {matches.map((match, set) => (
        <div key={set} class="pad-set">
          {pad.sets !== undefined && (
            <h2 class="row">
              <span class="grow">{labels.set(set + 1)}</span> {scoreOf(match).games.join('–')}
            </h2>
          )}
          <ol class="ledger">
            {pad.results.map(
              (result, deal) => (counted[deal]?.set ?? matches.length - 1) === set && row(result, deal),
            )}
          </ol>
        </div>
      ))}
      <p class="muted small">{labels.correct}</p>
    </div>
  );
}
