import type { VNode } from 'preact';
import { isSealed } from '../../../games/sueca/fairness/duplicate.ts';
import { SEATS } from '../../../games/sueca/rules/seats.ts';
import { describeFinding } from '../../../messages/online/fair-deals.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { findingsOf, isCheat } from '../../../online/client/auditor.ts';
import type { AuditedRecord } from '../../../online/client/client.ts';
import { Dialog } from '../../components/dialog.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { downloadRecord } from '../sueca/record-files.ts';
import { BackToClub, EventNote } from './club-table.tsx';
import { Invitation, OtherSeats, PersonalLink } from './invitation.tsx';
import { Occupant } from './occupant.tsx';
import type { RoomProps } from './session.ts';

function Checks({
  room,
  record: { match, checks },
}: {
  room: RoomProps['room'];
  record: AuditedRecord;
}): VNode {
  const messages = inLanguage(webRoomMessages);
  const findings = findingsOf(checks, room.alarms);
  return (
    <details open={findings.some(({ verdict }) => isCheat(verdict))}>
      <summary>{messages.checks}</summary>
      <div class="stack small">
        {findings.length === 0 && <p>{messages.noChecks}</p>}
        {findings.map((finding, index) => (
          <p key={index} class={isCheat(finding.verdict) ? 'bad' : ''}>
            {describeFinding(finding, match.deals.length, language.value)}
          </p>
        ))}
        {checks.length > 0 && !isSealed(match) && (
          <button class="button compact" onClick={() => downloadRecord(match)}>
            {inLanguage(webSuecaMessages).history.export}
          </button>
        )}
      </div>
    </details>
  );
}

export function Menu({ room, view, onClose }: RoomProps & { readonly onClose: () => void }): VNode {
  const record = room.records.find(({ number }) => number === view.match);
  const messages = inLanguage(webRoomMessages);
  function propose(): void {
    room.send({ type: 'vote', motion: 'end', agrees: true });
    onClose();
  }
  return (
    <Dialog title={messages.menu} onClose={onClose}>
      <EventNote view={view} />
      <div>
        {SEATS.map((seat) => (
          <Occupant key={seat} view={view} seat={seat} />
        ))}
        {view.spectators > 0 && <p class="muted small">{messages.spectators(view.spectators)}</p>}
      </div>
      <div>
        <details>
          <summary>{messages.invite}</summary>
          <Invitation url={room.link} label={messages.link} />
        </details>
        <PersonalLink room={room} view={view} />
        <OtherSeats room={room} view={view} />
        {record && <Checks room={room} record={record} />}
      </div>
      {view.phase === 'playing' && view.you !== null && view.votes.length === 0 && !view.club?.event && (
        <button class="button compact" onClick={propose}>
          {messages.voteToEnd}
        </button>
      )}
      <BackToClub code={room.code} view={view} />
    </Dialog>
  );
}
