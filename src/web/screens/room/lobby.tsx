import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { bySeat, type Seat } from '../../../games/sueca/rules/seats.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { distinctName } from '../../../online/protocol/room.ts';
import { Form } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { justCreated } from './create.tsx';
import { GAMES } from './games.ts';
import { Invitation, OtherSeats, PersonalLink } from './invitation.tsx';
import { ownName, useNameField } from './name-field.tsx';
import { namesAt } from './names.ts';
import { Seats } from './seats.tsx';
import { SettingsFields } from './settings-fields.tsx';
import type { RoomProps } from './session.ts';

export function Lobby({ room, view }: RoomProps): VNode {
  const messages = inLanguage(webRoomMessages);
  const { settings, seats, you, host, spectators } = view;
  const [nameField, demandName] = useNameField();
  const { hint, startShort = messages.start } = GAMES[settings.game].lobby(settings);
  const isHost = you !== null && you === host;

  const [name, others] = [
    ownName(),
    seats.flatMap((other, seat) => (other && seat !== you ? other.name : [])),
  ];
  const isRenamed = you !== null && name !== undefined && distinctName(name, others) !== seats[you]?.name;

  function sit(seat?: Seat): void {
    const given = demandName();
    if (given !== undefined) room.send({ type: 'sit', name: given, seat });
  }
  useEffect(() => (justCreated.delete(room.code) ? sit() : undefined), []);

  return (
    <div class="page wide split lobby">
      <div class="stack">
        <Form onSubmit={sit}>
          {nameField}
          {isRenamed && <button class="button compact">{messages.rename}</button>}
          <Seats view={view} onSit={sit} />
        </Form>
        <p class="muted small centred" role="status">
          {hint} {settings.startAt > 0 && view.match === 0 && messages.startsAt(settings.startAt)}{' '}
          {host !== null && !isHost && messages.hostStarts(namesAt(view, [host]))}{' '}
          {you !== null && spectators > 0 && `${messages.spectators(spectators)}.`}
        </p>
        {isHost && (
          <button class="button primary" onClick={() => room.send({ type: 'start' })}>
            {seats.includes(null) ? startShort : messages.start}
          </button>
        )}
        <section class="panel stack">
          <h2>{messages.invite}</h2>
          <Invitation url={room.link} label={messages.link} />
        </section>
      </div>
      <div class="stack">
        <fieldset class="panel stack" disabled={!isHost}>
          <SettingsFields
            settings={settings}
            shelved={view.shelved}
            names={bySeat((seat) => seats[seat]?.name)}
            onChange={(chosen) => room.send({ type: 'settings', settings: chosen })}
          />
        </fieldset>
        <PersonalLink room={room} view={view} />
        <OtherSeats room={room} view={view} />
        {you !== null && (
          <button class="button compact" onClick={() => room.send({ type: 'stand' })}>
            {messages.stand}
          </button>
        )}
      </div>
    </div>
  );
}
