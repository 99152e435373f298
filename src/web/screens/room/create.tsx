import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { createRoom, type RequestProblem } from '../../../online/protocol/requests.ts';
import { replaceWith } from '../../app/router.ts';
import { Form, Problem } from '../../components/fields.tsx';
import { hostKey, HostKeyField } from '../../components/host-key.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { useNameField } from './name-field.tsx';
import { GAMES } from './games.ts';
import { RecentRooms } from './recent.tsx';
import { GameChoice } from './settings-fields.tsx';
import { ownBase } from './visits.ts';

/** The rooms that this page has made and not yet sat in. */
export const justCreated = new Set<string>();

export function Create(): VNode {
  const messages = inLanguage(webRoomMessages);
  const [settings, setSettings] = useState(() => GAMES.sueca.usualSettings());
  const [outcome, setOutcome] = useState<RequestProblem | 'waiting'>();
  const [nameField, demandName] = useNameField();

  async function create(): Promise<void> {
    if (demandName() === undefined || outcome === 'waiting') return;
    setOutcome('waiting');
    const room = await createRoom(ownBase(), settings, hostKey.value);
    if (!room.ok) return setOutcome(room.problem);
    justCreated.add(room.value.code);
    replaceWith('sala', room.value.code);
  }

  return (
    <Form class="page stack" onSubmit={() => void create()}>
      <p>{messages.intro}</p>
      <div class="panel stack">
        {nameField}
        <GameChoice settings={settings} onChange={setSettings} />
        <HostKeyField problem={outcome} />
      </div>
      <button class="button primary">{messages.create}</button>
      <Problem
        text={outcome && outcome !== 'waiting' ? inLanguage(roomMessages).endings[outcome] : undefined}
      />
      <RecentRooms />
    </Form>
  );
}
