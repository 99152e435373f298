// The one thing that a member came for: to play now, to wait for the others, or to go back to their match.
import type { VNode } from 'preact';
import { isolated } from '../../../../core/bidi.ts';
import { SEATS } from '../../../../games/sueca/rules/seats.ts';
import { lobbyMessages } from '../../../../messages/club/page/lobby.ts';
import type { ClubView, OpenTable } from '../../../../online/club/updates.ts';
import { Problem } from '../../../components/fields.tsx';
import { takeFocus } from '../../../components/focus.ts';
import { Icon } from '../../../components/icon.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { Confirmed, useDeeds } from '../asking.tsx';
import type { ClubProps } from '../session.ts';
import { goToTable } from '../tables-way.ts';
import { OpenSeats, PlayedSeats } from './tables.tsx';
import { TimeLeft, wait, WaitChoice } from './wait.tsx';

function presentAt({ seats }: OpenTable): NonNullable<OpenTable['seats'][0]>[] {
  return seats.flatMap((waiter) => (waiter?.isHere ? waiter : []));
}

export function PlayNow({ club }: ClubProps): VNode {
  const messages = inLanguage(lobbyMessages);
  const { act, isBusy, refusal } = useDeeds(club);
  const [fullest = []] = club.board.open.map(presentAt).toSorted((one, other) => other.length - one.length);
  return (
    <div class="panel stack">
      <button
        ref={takeFocus}
        class="button primary large"
        aria-disabled={isBusy}
        onClick={() => void act({ type: 'play', wait: wait.value })}
      >
        <Icon name="play" />
        {messages.playNow}
      </button>
      <Problem text={refusal} />
      {fullest.length > 0 && (
        <p class="good centred">{messages.willJoin(fullest.map(({ name }) => isolated(name)).join(', '))}</p>
      )}
      <WaitChoice />
    </div>
  );
}

export function Waiting({ club, table }: ClubProps & { readonly table: OpenTable }): VNode {
  const messages = inLanguage(lobbyMessages);
  const { act, refusal } = useDeeds(club);
  const present = presentAt(table);
  const takesBots = present.some(({ id, botsAt }) => id === club.you.id && botsAt !== null);
  const deadline = Math.min(...present.map(({ botsAt }) => botsAt ?? Infinity));
  const ownWait = (): number | null =>
    takesBots ? Math.max(0, Math.ceil((deadline - club.client.now()) / 1000)) : null;
  return (
    <div class="panel stack">
      <div class="baize club-table stack">
        <h3 ref={takeFocus} tabIndex={-1} class="centred">
          {messages.waiting}
        </h3>
        <OpenSeats
          club={club}
          table={table}
          onSit={(seat) => void act({ type: 'sit', table: table.id, seat, wait: ownWait() })}
        />
        <p class="centred">
          <span role="status">{messages.missing(SEATS.length - present.length)}</span>{' '}
          {takesBots && (
            <span class="bots-due">
              {messages.botsIn} <TimeLeft club={club} deadline={deadline} />
            </span>
          )}
        </p>
      </div>
      <WaitChoice onChange={(seconds) => void club.client.ask({ type: 'play', wait: seconds })} />
      <div class="row even">
        <button class="button" onClick={() => void act({ type: 'stand' })}>
          {messages.stand}
        </button>
        <button class="button primary" onClick={() => void act({ type: 'play', wait: 0 })}>
          {messages.startNow}
        </button>
      </div>
      <Problem text={refusal} />
    </div>
  );
}

export function OwnMatch({
  club,
  table,
}: ClubProps & { readonly table: NonNullable<ClubView['table']> }): VNode {
  const messages = inLanguage(lobbyMessages);
  const played = club.board.playing.find(({ code }) => code === table.code);
  return (
    <div class="baize club-table stack">
      <h3 class="centred">{table.phase === 'playing' ? messages.underWay : messages.idle}</h3>
      {played && <PlayedSeats club={club} table={played} onSit={undefined} />}
      {table.phase === 'idle' && <p class="centred small">{messages.idleGoes}</p>}
      <button class="button gold large" onClick={() => void goToTable(club.code, table.code, table.token)}>
        {messages.goBack}
      </button>
      <Confirmed
        club={club}
        look="compact"
        label={messages.giveUp}
        follows={messages.givingUp}
        onConfirm={(act) => act({ type: 'stand' })}
      />
    </div>
  );
}
