// A club's matches, the latest first.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ByPair } from '../../../../games/sueca/rules/seats.ts';
import { memoryMessages } from '../../../../messages/club/page/memory.ts';
import { listMessages } from '../../../../messages/common/lists.ts';
import { pairNames } from '../../../../messages/sueca/names.ts';
import type { ClubMatch } from '../../../../online/club/answers.ts';
import { linkTo } from '../../../app/router.ts';
import { Icon } from '../../../components/icon.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Awaited, useQuery } from '../asking.tsx';
import { namesIn } from '../people.tsx';
import type { Club, ClubProps } from '../session.ts';

interface ResultProps {
  readonly pairs: ByPair<string>;
  readonly games: ByPair<number>;
  readonly winner: number | null;
}

/** A line for each pair. */
export function Scoreline({ pairs, games, winner }: ResultProps): VNode {
  return (
    <span class="scoreline">
      {pairs.map((names, pair) => (
        <span key={pair} class={`row ${pair === winner ? 'winner' : ''}`}>
          <span class="grow">{names} </span>
          {pair === winner && <Icon name="trophy" />}
          <span class="games">{games[pair]} </span>
          {pair === winner && <span class="unseen">({inLanguage(memoryMessages).matches.won}) </span>}
        </span>
      ))}
    </span>
  );
}

export function describeTime(time: number | Date): string {
  return new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
}

export function MatchSummary({ match }: { readonly match: ClubMatch }): VNode {
  const [messages, { games, winner, isVoid, isRated }] = [inLanguage(memoryMessages).matches, match];
  const standing = isVoid
    ? messages.void
    : winner === null
      ? messages.noWinner
      : !isRated && messages.unrated;
  const kind = match.addedBy ? messages.realCards : match.seats.includes('bot') && messages.withBots;
  const notes = [describeTime(match.at), kind, standing];
  return (
    <span class={`grow two-lines ${isVoid ? 'void' : ''}`}>
      <Scoreline pairs={pairNames(namesIn(match), language.value)} games={games} winner={winner} />
      <span class="muted small">{notes.filter(Boolean).join(' · ')}</span>
    </span>
  );
}

interface PageProps extends ClubProps {
  readonly member?: number;
  readonly before?: number;
}

/** One answer's matches, and the way to those before them. */
export function Matches(props: PageProps): VNode {
  const { club, member, before } = props;
  const messages = inLanguage(memoryMessages).matches;
  const page = useQuery(club, { type: 'matches', member, before });
  const [showsMore, setShowsMore] = useState(false);
  if (!page?.ok) return <Awaited answer={page} />;
  const { matches, next } = page.value;
  const isAll = before === undefined && next === null;
  return (
    <>
      {matches.map((match) => (
        <a
          key={match.number}
          class="panel row club-row"
          href={linkTo('clube', club.code, 'partidas', match.number)}
        >
          <MatchSummary match={match} />
          <Icon name="forward" />
        </a>
      ))}
      {matches.length === 0 && !showsMore && (
        <p class="muted centred">{isAll ? messages.empty : messages.noneOlder}</p>
      )}
      {next !== null && showsMore && <Matches {...props} before={next} />}
      {next !== null && !showsMore && (
        <button class="button" onClick={() => setShowsMore(true)}>
          {inLanguage(listMessages).more}
        </button>
      )}
    </>
  );
}

function mayAddMatches({ you, board }: Club): boolean {
  return you.isFounder || board.terms.padBy === 'players';
}

export function History({ club }: ClubProps): VNode {
  return (
    <div class="stack close club-column">
      {mayAddMatches(club) && (
        <a class="button" href={linkTo('clube', club.code, 'marcador')}>
          <Icon name="plus" />
          {inLanguage(memoryMessages).pad.add}
        </a>
      )}
      <Matches club={club} />
    </div>
  );
}
