import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Ledger } from '../../../events/tournament/ledger.ts';
import { deskMessages } from '../../../messages/events/organising/desk.ts';
import { historyMessages } from '../../../messages/events/organising/history.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { Dialog } from '../../components/dialog.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { question, type Question } from './change.ts';
import { describeActions, nameOfRound } from './history/describe.ts';
import { shelf } from './shelf.ts';

const MOST_LISTED = 5;

/** The words take the focus, so that no Enter answers for the organiser. */
function Warning({ text }: { readonly text: string }): VNode {
  return (
    <p autofocus tabIndex={-1} role="alert" class="warn">
      {text}
    </p>
  );
}

function Asking({ asked, event }: { readonly asked: Question; readonly event: Ledger }): VNode {
  const [desk, history] = [inLanguage(deskMessages), inLanguage(historyMessages)];
  const close = (): void => void (question.value = undefined);
  if (asked.kind === 'refused')
    return (
      <Dialog title={desk.refused} onClose={close}>
        <Warning text={asked.cause} />
      </Dialog>
    );
  if (asked.kind === 'stale') {
    const loss = asked.dropped > 0 ? inLanguage(tournamentMessages).staleLoses(asked.dropped) : '';
    return (
      <Dialog title={desk.staleTitle} onClose={close}>
        <Warning text={`${desk.stale(nameOfRound(event, asked.round))} ${loss}`} />
        <button class="button primary" onClick={() => asked.answer(true)}>
          {desk.redraw}
        </button>
        <button class="button" onClick={() => asked.answer(false)}>
          {desk.keepDraw}
        </button>
      </Dialog>
    );
  }
  const { changes, answer } = asked;
  return (
    <Dialog title={history.undoTitle} onClose={close}>
      <Warning text={history.dependants(changes.length)} />
      <ul class="bullets small">
        {changes.slice(0, MOST_LISTED).map((later) => (
          <li key={later.id}>{'actions' in later && describeActions(later.actions, event)}</li>
        ))}
        {changes.length > MOST_LISTED && <li>{history.andMore(changes.length - MOST_LISTED)}</li>}
      </ul>
      <button class="button primary" onClick={answer}>
        {history.undoAll}
      </button>
    </Dialog>
  );
}

/** Asks whatever `change` and `undo` need to know. Closing it changes nothing. */
export function Questions(): VNode | null {
  useEffect(() => () => void (question.value = undefined), []);
  const asked = question.value;
  const event = asked && shelf.get(asked.id).value;
  return asked && event ? <Asking key={asked.kind} asked={asked} event={event} /> : null;
}
