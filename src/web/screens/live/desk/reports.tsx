// Results that the tables have sent and not agreed on. Whatever the organiser enters settles one.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { boardOf, type Board } from '../../../../events/tournament/board.ts';
import { nameOf } from '../../../../events/tournament/model.ts';
import type { Outcome } from '../../../../events/tournament/outcome.ts';
import { liveDeskMessages } from '../../../../messages/online/live/desk.ts';
import { keyOf } from '../../../../online/live/meeting.ts';
import type { Report } from '../../../../online/live/pairings.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { inLine, namesOf, placeOf } from '../../tournament/board/words.ts';
import { change } from '../../tournament/change.ts';
import { OutcomeForm } from '../../tournament/outcome-form.tsx';
import { typedOf, type Typed } from '../../tournament/typed-outcome.ts';
import { roundOf, Score, stageOf } from '../match.tsx';
import { askNow, Guarded } from './guarded.tsx';
import { openReports, type Published } from './session.ts';

interface Props extends Published {
  readonly board: Board;
  readonly report: Report;
}

function ReportCard(props: Props): VNode {
  const { id, event, posting, board, report } = props;
  const messages = inLanguage(liveDeskMessages).reports;
  const { round, a, b, words } = report;
  const [typed, setTyped] = useState<Typed>();
  const [title, isDisputed] = [inLine(roundOf(report), placeOf(report)), words.length > 1];
  const enter = (outcome: Outcome): void => change(id, [{ kind: 'result', round, a, b, outcome }]);
  const claims = words.map((word) => word.id);
  return (
    <li class={`panel stack live-report ${isDisputed ? 'disputed' : ''}`}>
      <p>
        <b>{title}</b> ·{' '}
        <span class={isDisputed ? 'bad' : 'muted'}>{isDisputed ? messages.disputed : messages.waiting}</span>
      </p>
      {words.map(({ pair, outcome }) => {
        const sender = namesOf(board, [pair]);
        if (outcome === undefined) return <p key={pair}>{messages.denies(sender)}</p>;
        return (
          <div key={pair} class="row" role="group" aria-label={messages.says(sender)}>
            <Score board={board} caption={messages.says(sender)} fixture={{ a, b, outcome }} />
            <button class="button" onClick={() => enter(outcome)}>
              {messages.accept}
            </button>
          </div>
        );
      })}
      <div class="row wrap">
        <button class="button compact" onClick={() => setTyped(typedOf(undefined))}>
          {messages.enter}
        </button>
        <Guarded
          label={messages.dismiss}
          consequence={messages.dismissWhat}
          act={() => askNow(props, { type: 'dismiss', key: posting.desk.key, claims })}
        />
      </div>
      {typed && (
        <Dialog title={title} onClose={() => setTyped(undefined)}>
          <OutcomeForm
            regulation={event.regulation}
            names={[nameOf(event, a), nameOf(event, b)]}
            stage={stageOf(report)}
            typed={typed}
            onType={setTyped}
            submit={messages.save}
            onSubmit={enter}
          />
        </Dialog>
      )}
    </li>
  );
}

export function Reports(published: Published): VNode {
  const messages = inLanguage(liveDeskMessages).reports;
  const reports = openReports(published);
  const board = useMemo(() => boardOf(published.event), [published.event]);
  return (
    <section class="stack">
      <h3>{messages.title}</h3>
      {reports.length === 0 ? (
        <p class="muted">{messages.none}</p>
      ) : (
        <ul class="stack">
          {reports.map((report) => (
            <ReportCard key={keyOf(report)} {...published} board={board} report={report} />
          ))}
        </ul>
      )}
    </section>
  );
}
