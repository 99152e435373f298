import type { ComponentChildren, VNode } from 'preact';
import { isSealed } from '../../../games/sueca/fairness/duplicate.ts';
import { isPlayedOut, outcomeOf, scoreOf } from '../../../games/sueca/rules/match.ts';
import { bySeat, pairOf } from '../../../games/sueca/rules/seats.ts';
import { clubTableMessages } from '../../../messages/online/club-tables.ts';
import { fairDealMessages } from '../../../messages/online/fair-deals.ts';
import { describeWinner, roomMessages } from '../../../messages/online/rooms.ts';
import { pairNames } from '../../../messages/sueca/names.ts';
import { describeLastDeal } from '../../../messages/sueca/score.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { isCheat } from '../../../online/client/auditor.ts';
import type { AuditedRecord } from '../../../online/client/client.ts';
import { awaitedShuffle } from '../../../online/client/sueca-view.ts';
import type { SuecaTable } from '../../../online/protocol/sueca.ts';
import { linkTo } from '../../app/router.ts';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { EventNote } from './club-table.tsx';
import { Afterwards } from './votes.tsx';
import { namesAt } from './names.ts';
import { Reactions } from './reactions.tsx';
import type { RoomProps } from './session.ts';
import { keepRoomMatch } from './visits.ts';

export interface SuecaProps extends RoomProps {
  readonly table: SuecaTable;
  readonly record: AuditedRecord;
}

function LastCheck({ record: { checks, match } }: Pick<SuecaProps, 'record'>): VNode | null {
  const verdict = checks[match.deals.length - 1]?.verdict;
  if (verdict === undefined || verdict === 'consistent' || verdict === 'sealed') return null;
  if (checks.every((check) => check.verdict === 'promised'))
    return <p class="good small">{inLanguage(clubTableMessages).asPromised}</p>;
  if (verdict === 'fair') return <p class="good small">{inLanguage(webRoomMessages).allFair}</p>;
  return (
    <p class={`small ${isCheat(verdict) ? 'bad' : 'warn'}`}>
      {inLanguage(tableMessages).deal(match.deals.length)}: {inLanguage(fairDealMessages).verdicts[verdict]}
    </p>
  );
}

function Reviews({ room, record }: SuecaProps): VNode | null {
  const played = record.match.deals.flatMap((deal, index) => (outcomeOf(deal) ? [index + 1] : []));
  // A spectator's device keeps the match only once they ask for it.
  async function open(deal: number): Promise<void> {
    const id = await keepRoomMatch(room.code, room.token, record, true);
    if (id !== undefined) location.assign(linkTo('rever', id, deal));
  }
  if (played.length === 0 || isSealed(record.match)) return null;
  return (
    <p class="row wrap reviews">
      <span class="muted small">{inLanguage(shellMessages).titles.rever}</span>
      {played.map((deal) => (
        <button key={deal} class="button compact" onClick={() => void open(deal)}>
          {inLanguage(tableMessages).deal(deal)}
        </button>
      ))}
    </p>
  );
}

/** The result so far, and the wait for the next deal or the next match. */
export function BetweenDeals(props: SuecaProps & { readonly children?: ComponentChildren }): VNode {
  const { room, view, table, record } = props;
  const [messages, words] = [inLanguage(webRoomMessages), inLanguage(tableMessages)];
  const [{ dealt, shuffle, sealed }, inClub] = [table, inLanguage(clubTableMessages)];
  const us = pairOf(view.you ?? 0);
  const pairs =
    view.you === null
      ? pairNames(
          bySeat((seat) => namesAt(view, [seat])),
          language.value,
        )
      : undefined;
  const { winner } = scoreOf(record.match);
  const outcome = describeLastDeal(record.match, us, language.value, pairs);
  const isOver = view.phase === 'over';
  const asker = dealt?.redeal ?? null;
  const mayGoOn = outcome !== '' && awaitedShuffle(view) !== undefined;

  function headline(): string {
    if (sealed && view.you === null) return inClub.noWatching;
    if (isOver && !isPlayedOut(record.match)) return view.club?.event ? inClub.stopped : messages.endedEarly;
    if (isOver && record.match.duplicate) return inClub.roundPlayed;
    if (isOver && winner === null) return inClub.drawn;
    if (isOver && winner !== null) return describeWinner(winner, pairs ?? us, language.value);
    return asker === null ? outcome || messages.shuffling : words.redealt(namesAt(view, [asker]));
  }

  return (
    <div class="deal-end panel stack centred">
      {outcome !== '' && props.children}
      <h2>{headline()}</h2>
      {winner !== null && <p>{outcome}</p>}
      <EventNote view={view} />
      {sealed && view.you === null && <p>{inClub.nothingToSee(sealed.played)}</p>}
      {isOver && sealed && <p role="status">{inClub.sealed}</p>}
      <LastCheck record={record} />
      {mayGoOn && (
        <button ref={takeFocus} class="button primary" onClick={room.contribute}>
          {inLanguage(webSuecaMessages).nextDeal}
        </button>
      )}
      {!mayGoOn && shuffle && shuffle.awaited.length > 0 && (
        <p class="muted small" role="status">
          {inLanguage(roomMessages).waitingFor(namesAt(view, shuffle.awaited))}
        </p>
      )}
      {isOver && <Afterwards room={room} view={view} />}
      {isOver && <Reviews {...props} />}
      {(outcome !== '' || isOver) && <Reactions room={room} view={view} />}
    </div>
  );
}
