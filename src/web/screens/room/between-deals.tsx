import type { VNode } from 'preact';
import { outcomeOf, scoreOf } from '../../../games/sueca/rules/match.ts';
import { pairOf } from '../../../games/sueca/rules/seats.ts';
import { fairDealMessages } from '../../../messages/online/fair-deals.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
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
import { Afterwards } from './afterwards.tsx';
import { namesAt } from './names.ts';
import { Reactions } from './reactions.tsx';
import type { RoomProps } from './use-room.ts';
import { keepRoomMatch } from './visits.ts';

export interface SuecaProps extends RoomProps {
  readonly table: SuecaTable;
  readonly record: AuditedRecord;
}

function LastCheck({ record: { checks, match } }: Pick<SuecaProps, 'record'>): VNode | null {
  const verdict = checks[match.deals.length - 1]?.verdict;
  if (verdict === undefined || verdict === 'consistent') return null;
  if (verdict === 'fair') return <p class="good small">{inLanguage(webRoomMessages).allFair}</p>;
  return (
    <p class={`small ${isCheat(verdict) ? 'bad' : 'warn'}`}>
      {inLanguage(tableMessages).deal(match.deals.length)}: {inLanguage(fairDealMessages).verdicts[verdict]}
    </p>
  );
}

function Reviews({ room, view, record: { number, match } }: SuecaProps): VNode | null {
  const played = match.deals.flatMap((deal, index) => (outcomeOf(deal) ? [index + 1] : []));
  // A spectator's device keeps the match only once they ask for it.
  const open = (deal: number): void =>
    location.assign(linkTo('rever', keepRoomMatch(room.code, number, match, view.you), deal));
  if (played.length === 0) return null;
  return (
    <p class="row wrap reviews">
      <span class="muted small">{inLanguage(shellMessages).titles.rever}</span>
      {played.map((deal) => (
        <button key={deal} class="button compact" onClick={() => open(deal)}>
          {inLanguage(tableMessages).deal(deal)}
        </button>
      ))}
    </p>
  );
}

/** The result so far, and the wait for the next deal or the next match. */
export function BetweenDeals(props: SuecaProps): VNode {
  const { room, view, table, record } = props;
  const [messages, words] = [inLanguage(webRoomMessages), inLanguage(tableMessages)];
  const { dealt, shuffle } = table;
  const us = pairOf(view.you ?? 0);
  const { winner } = scoreOf(record.match);
  const outcome = describeLastDeal(record.match, us, language.value);
  const isOver = view.phase === 'over';
  const asker = dealt?.redeal ?? null;
  const mayGoOn = outcome !== '' && awaitedShuffle(view) !== undefined;

  function headline(): string {
    if (isOver) return winner === null ? messages.endedEarly : words.matchWon(winner === us);
    return asker === null ? outcome || messages.shuffling : words.redealt(namesAt(view, [asker]));
  }

  return (
    <div class="deal-end panel stack centred">
      <h2>{headline()}</h2>
      {winner !== null && <p>{outcome}</p>}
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
