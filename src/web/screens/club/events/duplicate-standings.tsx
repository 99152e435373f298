import { Fragment, type VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { times } from '../../../../core/lists.ts';
import { duplicateStandings, marksOf } from '../../../../events/duplicate/score.ts';
import { clubEventMessages } from '../../../../messages/club/events.ts';
import { boardMessages } from '../../../../messages/events/organising/board.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import type { EventView } from '../../../../online/club/events.ts';
import { Icon } from '../../../components/icon.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { ownPair, pairName, type EventProps } from './shown.ts';

export interface DuplicateProps extends EventProps {
  readonly duplicate: NonNullable<EventView['duplicate']>;
}

function figure(value: number, options: Intl.NumberFormatOptions = {}): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: 1, ...options });
}

const percentage = (share: number): string => figure(share, { style: 'percent', maximumFractionDigits: 2 });

function Heads({ titles }: { readonly titles: readonly string[] }): VNode {
  return (
    <thead>
      <tr>
        {titles.map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** Where a pair's score came from. */
function Deals({ duplicate, pair }: Pick<DuplicateProps, 'duplicate'> & { readonly pair: number }): VNode {
  const [labels, { promise, rounds, secrets }] = [inLanguage(clubEventMessages).duplicate, duplicate];
  const marks = rounds
    .slice(0, secrets.length)
    .flatMap((tables, round) =>
      times(promise.deals, (deal) =>
        marksOf(tables, deal).flatMap((mark) =>
          mark.pair === pair ? { ...mark, name: labels.dealOf(round + 1, deal + 1) } : [],
        ),
      ).flat(),
    );
  if (marks.length === 0) return <p>{labels.noDeals}</p>;
  const { deal, points: taken, others, score } = labels.columns;
  return (
    <table class="deals">
      <Heads titles={[deal, taken, others, score]} />
      <tbody>
        {marks.map(({ name, points, margin, share }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{points ?? labels.absent}</td>
            <td>{points !== null && figure(points - margin)}</td>
            <td>{percentage(share)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DuplicateStandings(props: DuplicateProps): VNode {
  const { event, duplicate } = props;
  const [labels, words] = [inLanguage(clubEventMessages).duplicate, inLanguage(tournamentMessages)];
  const [{ promise, rounds, secrets, withdrawn }, own] = [duplicate, ownPair(props)];
  const [asked, setAsked] = useState<number>();
  const rows = useMemo(
    () => duplicateStandings(event.pairs.length, promise.deals, rounds.slice(0, secrets.length), withdrawn),
    [duplicate],
  );
  const best = rows
    .filter(({ rank, percent }) => rank === 1 && percent !== null)
    .map(({ pair }) => pairName(event, pair));
  const titles = [
    words.columns.rank,
    words.columns.pair,
    labels.columns.deals,
    labels.columns.margin,
    labels.columns.score,
  ];
  return (
    <>
      {event.phase === 'over' && best.length > 0 && (
        <p class="champions row" role="status">
          <Icon name="trophy" />
          {words.champions(best.join(', '))}
        </p>
      )}
      <div class="standings">
        <table>
          <caption>{labels.standings(secrets.length)}</caption>
          <Heads titles={titles} />
          <tbody>
            {rows.map(({ pair, rank, deals, margin, percent }) => (
              <Fragment key={pair}>
                <tr class={pair === own ? 'own' : ''}>
                  <td>{rank}</td>
                  <th scope="row">
                    <button
                      aria-expanded={pair === asked}
                      onClick={() => setAsked(pair === asked ? undefined : pair)}
                    >
                      {pairName(event, pair)}
                    </button>
                    {withdrawn.includes(pair) && <small>{inLanguage(boardMessages).withdrawn}</small>}
                  </th>
                  <td>{deals}</td>
                  <td>{figure(margin, { signDisplay: 'exceptZero' })}</td>
                  <td>
                    <b>{percent === null ? '–' : percentage(percent / 100)}</b>
                  </td>
                </tr>
                {pair === asked && (
                  <tr class="why">
                    <td colSpan={titles.length}>
                      <Deals duplicate={duplicate} pair={pair} />
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted small">{labels.tapForDeals}</p>
    </>
  );
}
