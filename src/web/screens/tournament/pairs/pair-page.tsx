import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { at } from '../../../../core/lists.ts';
import type { Entrant } from '../../../../events/tournament/model.ts';
import { boardMessages } from '../../../../messages/events/organising/board.ts';
import { pairMessages } from '../../../../messages/events/organising/pairs.ts';
import { scheduleMessages } from '../../../../messages/events/organising/schedule.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { Toggle } from '../../../components/fields.tsx';
import { isSame } from '../../../storage/containment.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { reasonsFor } from '../board/standings.tsx';
import { groupOf, inLine } from '../board/words.ts';
import { change } from '../change.ts';
import type { PairProps } from '../kind.ts';
import { exportCalendar, hasDates } from '../plan/calendar.ts';
import { editResult, ResultDialog } from '../result-dialog.tsx';
import { AccountSection } from './account.tsx';
import { EntrantDialog } from './entrant-dialog.tsx';
import { itineraryOf } from './itinerary.ts';
import { peopleOf } from './pair-list.tsx';
import { Penalties } from './penalties.tsx';

function People({ id, event, board, pair }: PairProps): VNode {
  const [labels, messages] = [inLanguage(pairMessages), inLanguage(tournamentMessages)];
  const [dialog, setDialog] = useState<'edit-pair' | 'replace-pair'>();
  const entrant = at(event.pairs, pair);
  const name = isolated(entrant.name);
  const close = (): void => setDialog(undefined);
  const save = (changed: Entrant): void =>
    dialog && !isSame(changed, entrant)
      ? change(id, [{ kind: dialog, pair, entrant: changed }], close)
      : close();
  const details = inLine(
    peopleOf(entrant),
    entrant.contact && `${labels.contact}: ${isolated(entrant.contact)}`,
  );
  const warning =
    (event.regulation.substitutes ?? 'allowed') === 'allowed' ? undefined : labels.noSubstitution;
  return (
    <>
      {details !== '' && <p>{details}</p>}
      <div class="field-grid buttons">
        <button class="button compact" onClick={() => setDialog('edit-pair')}>
          {labels.edit}
        </button>
        <button class="button compact" onClick={() => setDialog('replace-pair')}>
          {labels.replace}
        </button>
      </div>
      <div>
        <Toggle
          label={messages.withdraw(name)}
          value={board.withdrawn.includes(pair)}
          onChange={(isOut) => change(id, [{ kind: isOut ? 'withdraw' : 'reinstate', pair }])}
        />
        <p class="muted small">{messages.withdrawNote}</p>
      </div>
      {dialog === 'edit-pair' && (
        <EntrantDialog title={name} entrant={entrant} warning={warning} onSave={save} onClose={close} />
      )}
      {dialog === 'replace-pair' && (
        <EntrantDialog title={labels.replace} onSave={save} onClose={close}>
          <p class="small">{labels.replaceNote(name)}</p>
        </EntrantDialog>
      )}
    </>
  );
}

function Matches(props: PairProps): VNode {
  const { event, pair } = props;
  return (
    <section class="stack">
      <h3>{inLanguage(pairMessages).matches}</h3>
      <ul class="ledger itinerary">
        {itineraryOf(event, pair).map(({ round, index, name, when, place, opponent, score }) => {
          const Box = index === undefined ? 'div' : 'button';
          return (
            <li key={round}>
              <Box
                class="row"
                onClick={index === undefined ? undefined : () => editResult(props, round, index)}
              >
                <span class="grow">
                  <span class="muted small">{inLine(name, when, place)}</span>
                  <br />
                  {opponent}
                </span>{' '}
                <b>{score}</b>
              </Box>
            </li>
          );
        })}
      </ul>
      {hasDates(event) && (
        <button class="button compact" onClick={() => void exportCalendar(event, pair)}>
          {inLanguage(scheduleMessages).calendar}
        </button>
      )}
    </section>
  );
}

export function PairPage(props: PairProps): VNode {
  const { board, pair } = props;
  const row = (board.placings ?? board.tables.flat()).find((other) => other.pair === pair);
  return (
    <>
      {row && row.played > 0 && (
        <p class="panel">
          <b>{inLine(inLanguage(boardMessages).place(row.rank), !board.placings && groupOf(board, pair))}.</b>{' '}
          {reasonsFor(board, row)}
        </p>
      )}
      <People {...props} />
      <AccountSection {...props} />
      <Penalties {...props} />
      <Matches {...props} />
      <ResultDialog {...props} />
    </>
  );
}
