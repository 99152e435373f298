import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listMessages } from '../../../../messages/common/lists.ts';
import type { Problem as Cause } from '../../../../online/live/client.ts';
import { doneSchema, type Request } from '../../../../online/live/protocol.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { Problem } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { describeProblem } from '../line.ts';
import type { Published } from './session.ts';

/** For what only the server can do, and which must not happen long after it was asked for. */
export async function askNow({ session }: Published, request: Request): Promise<Cause | undefined> {
  if (!session.reception.value.isConnected) return 'unreachable';
  const answer = await session.client.ask(request, doneSchema);
  return answer.ok ? undefined : answer.problem;
}

interface Props {
  readonly label: string;
  readonly consequence: string;
  /** Gives the reason, if it could not be done. */
  readonly act: () => Promise<Cause | undefined>;
}

/** A button for what cannot be undone. It says what will happen, and asks. */
export function Guarded({ label, consequence, act }: Props): VNode {
  const [state, setState] = useState<'closed' | 'asking' | 'acting' | Cause>('closed');
  const close = (): void => setState('closed');
  async function confirm(): Promise<void> {
    setState('acting');
    setState((await act()) ?? 'closed');
  }
  return (
    <>
      <button class="button compact" onClick={() => setState('asking')}>
        {label}
      </button>
      {state !== 'closed' && (
        <Dialog title={label} onClose={close}>
          <p>{consequence}</p>
          <Problem text={state === 'asking' || state === 'acting' ? '' : describeProblem(state)} />
          <div class="row even">
            <button class="button" onClick={close}>
              {inLanguage(listMessages).cancel}
            </button>
            <button
              class="button primary"
              aria-disabled={state === 'acting'}
              onClick={() => void (state === 'acting' || confirm())}
            >
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
