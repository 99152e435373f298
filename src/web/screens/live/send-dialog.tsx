import type { VNode } from 'preact';
import type { Outcome } from '../../../events/tournament/outcome.ts';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { keyOf, type Meeting } from '../../../online/live/meeting.ts';
import { Dialog } from '../../components/dialog.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { inLine, placeOf } from '../tournament/board/words.ts';
import { OutcomeForm } from '../tournament/outcome-form.tsx';
import { post } from './follow.ts';
import { roundOf } from './match.tsx';
import { moveIn, type Typing } from './place.ts';
import type { PairProps } from './props.ts';
import { Unlock } from './unlock.tsx';
import { visitTo } from './visits.ts';

export function SendDialog(props: PairProps & { readonly typing: Typing }): VNode {
  const { line, feed, pair, typing } = props;
  const messages = inLanguage(phoneMessages);
  const { round, opponent, typed } = typing;
  const { names, regulation, knockout } = feed.board;
  const pass = visitTo(line.code).passes[pair];
  const close = (): void => moveIn(line.code, { typing: undefined });
  const isThis = (one: Meeting): boolean => keyOf(one) === keyOf({ round, a: pair, b: opponent });
  const report = feed.reports.find(isThis);
  const match = report ?? feed.upcoming.find(isThis);
  const isAnswer = report?.words.every((word) => word.pair === opponent);

  function send(key: string, outcome?: Outcome): void {
    post(line.code, key, { round, pair, opponent, outcome });
    close();
  }

  return (
    <Dialog title={pass === undefined ? messages.unlock.title : messages.send} onClose={close}>
      {pass !== undefined && match && <p class="muted">{inLine(roundOf(match), placeOf(match))}</p>}
      {pass !== undefined && isAnswer && <p>{messages.report.disputeHow}</p>}
      {pass === undefined ? (
        <Unlock {...props} />
      ) : (
        <OutcomeForm
          regulation={regulation}
          names={[names[pair] ?? '', names[opponent] ?? '']}
          stage={knockout.some(({ index }) => index === round) ? 'knockout' : 'league'}
          typed={typed}
          onType={(next) => moveIn(line.code, { typing: { ...typing, typed: next } })}
          submit={messages.send}
          onSubmit={(outcome) => send(pass, outcome)}
        >
          {isAnswer && (
            <button type="button" class="button" onClick={() => send(pass)}>
              {messages.report.justWrong}
            </button>
          )}
        </OutcomeForm>
      )}
    </Dialog>
  );
}
