import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Ledger } from '../../../../events/tournament/ledger.ts';
import { liveDeskMessages } from '../../../../messages/online/live/desk.ts';
import { webRoomMessages } from '../../../../messages/online/screens.ts';
import { newDesk } from '../../../../online/live/organiser.ts';
import { settingsFor } from '../../../../online/live/protocol.ts';
import { createRoom, findServer, type RequestProblem } from '../../../../online/protocol/requests.ts';
import { Form, Problem } from '../../../components/fields.tsx';
import { hostKey, HostKeyField } from '../../../components/host-key.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { titleOf } from '../../tournament/board/words.ts';
import { describeProblem, ownBase } from '../line.ts';
import { postings } from './postings.ts';

interface Props {
  readonly id: string;
  readonly event: Ledger;
  readonly label: string;
}

/** Makes the room. The event itself follows as any change does, whenever the server can be reached. */
export function Publish({ id, event, label }: Props): VNode {
  const [state, setState] = useState<RequestProblem | 'waiting'>();

  async function publish(): Promise<void> {
    setState('waiting');
    const [stored, fresh] = [postings.get(id), newDesk()];
    const earlier = stored.value;
    // The codes that the pairs already have on paper go on working.
    const desk = earlier
      ? { ...fresh, secrets: earlier.desk.secrets, conflicts: earlier.desk.conflicts }
      : fresh;
    const server = await findServer(ownBase());
    const room = server.ok ? await createRoom(ownBase(), settingsFor(desk.key), hostKey.value) : server;
    setState(room.ok ? undefined : room.problem);
    // Another tab may have published it meanwhile.
    if (room.ok && stored.value?.code === earlier?.code)
      stored.value = { base: room.value.base, code: room.value.code, title: titleOf(event), desk };
  }

  return (
    <Form onSubmit={() => void (state === 'waiting' || publish())}>
      <HostKeyField problem={state} />
      <button class="button primary" aria-disabled={state === 'waiting'}>
        {label}
      </button>
      <Problem text={state && state !== 'waiting' ? describeProblem(state) : ''} />
      {state === 'no-server' && (
        <>
          <p class="muted">{inLanguage(webRoomMessages).howToServe}</p>
          <p class="panel mono">tento servir --lan</p>
          <p class="muted">{inLanguage(liveDeskMessages).offer.move}</p>
        </>
      )}
    </Form>
  );
}
