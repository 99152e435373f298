// How a pair is doing: its place, and the matches behind it.
import type { VNode } from 'preact';
import * as v from 'valibot';
import { shellMessages } from '../../../messages/common/shell.ts';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { standingSchema, type Feed } from '../../../online/live/feed.ts';
import { seenBy } from '../../../online/live/outlook.ts';
import { isIn, opponentIn, pairingSchema, type Pairing } from '../../../online/live/pairings.ts';
import { Icon } from '../../components/icon.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { columnsOf, marksOf, qualifiedWord } from '../tournament/board/columns.ts';
import { reasonsFor, type Row } from '../tournament/board/standings.tsx';
import { groupOf, inLine, placeOf, whenOf } from '../tournament/board/words.ts';
import { Folded } from './folded.tsx';
import { roundOf, Score } from './match.tsx';
import type { EventProps, PairProps } from './props.ts';
import { useAnswer } from './use-answer.ts';

const matchesSchema = v.object({ matches: v.array(pairingSchema) });
const reasonsSchema = v.object({ standing: v.optional(standingSchema) });

/** All that the feed says of a pair's own matches. When it changes, so has what was asked about them. */
function newsOf({ board, upcoming }: Feed, pair: number): unknown {
  const {
    rank: _rank,
    decidedBy: _step,
    ...totals
  } = board.tables.flat().find((row) => row.pair === pair) ?? {};
  const fixtures = [board.round, ...board.knockout].flatMap((round) => round.fixtures);
  return [
    totals,
    upcoming.filter((match) => isIn(match, pair)),
    fixtures.filter(({ a, b }) => a === pair || b === pair),
  ];
}

export function Why({ line, feed, row }: EventProps & { readonly row: Row }): VNode {
  const { board } = feed;
  const table = board.tables.find((rows) => rows.some(({ pair }) => pair === row.pair)) ?? [];
  const around = table.filter(({ rank }) => Math.abs(rank - row.rank) <= 1);
  const asked = useAnswer(line, { type: 'standing', pair: row.pair }, reasonsSchema, around)?.standing;
  // A final placing comes with its reasons.
  const known = row.reach ? row : asked;
  return <>{known ? reasonsFor(board, known) : inLanguage(shellMessages).loading}</>;
}

export function OwnPlace({ line, feed, pair }: PairProps): VNode | null {
  const messages = inLanguage(phoneMessages);
  const { board } = feed;
  const rows: readonly Row[] =
    board.placings ?? board.tables.find((table) => table.some((one) => one.pair === pair)) ?? [];
  const row = rows.find((one) => one.pair === pair);
  if (row === undefined || (!board.placings && rows.every(({ played }) => played === 0))) return null;
  const notes = inLine(
    !board.placings && groupOf(board, pair),
    !board.placings && board.qualified.includes(pair) && qualifiedWord(board),
    ...marksOf(board, pair),
  );
  return (
    <section class="panel live-place">
      <h3>{messages.place(row.rank, rows.length)}</h3>
      {notes && <p class="muted small">{notes}</p>}
      {row.prizes?.map((prize) => (
        <p key={prize} class="row good">
          <Icon name="trophy" />
          <bdi>{prize}</bdi>
        </p>
      ))}
      <dl>
        {columnsOf(board.regulation).map(({ title, cell }) => (
          <div key={title}>
            <dt class="muted small">{title}</dt>
            <dd>{cell(row)}</dd>
          </div>
        ))}
      </dl>
      <Folded title={messages.why}>
        <Why {...{ line, feed, row }} />
      </Folded>
    </section>
  );
}

function OwnMatch({
  feed,
  pair,
  match,
  caption,
}: PairProps & { readonly match: Pairing; readonly caption: string }): VNode {
  const outcome = match.outcome && seenBy(pair, match, match.outcome);
  return (
    <Score board={feed.board} caption={caption} fixture={{ a: pair, b: opponentIn(match, pair), outcome }} />
  );
}

export function LastResult(props: PairProps): VNode {
  const { line, feed, pair } = props;
  const [match] =
    useAnswer(line, { type: 'last-match', pair }, matchesSchema, newsOf(feed, pair))?.matches ?? [];
  return (
    <div class={match ? 'panel' : 'unseen'} role="status">
      {match && (
        <OwnMatch {...props} match={match} caption={inLine(inLanguage(phoneMessages).last, roundOf(match))} />
      )}
    </div>
  );
}

export function AllMatches(props: PairProps): VNode {
  const { line, feed, pair } = props;
  const matches = useAnswer(line, { type: 'matches', pair }, matchesSchema, newsOf(feed, pair))?.matches;
  if (matches === undefined) return <p class="muted">{inLanguage(shellMessages).loading}</p>;
  if (matches.length === 0) return <p class="muted">{inLanguage(phoneMessages).noMatches}</p>;
  return (
    <ol class="fixtures">
      {matches.map((match) => (
        <li key={match.round} class="panel fixture">
          <OwnMatch
            {...props}
            match={match}
            caption={inLine(roundOf(match), placeOf(match), match.startsAt && whenOf(match.startsAt))}
          />
        </li>
      ))}
    </ol>
  );
}
