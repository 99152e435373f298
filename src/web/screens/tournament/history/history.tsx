import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { historyOf, type HistoryEntry } from '../../../../events/tournament/ledger.ts';
import type { Tournament } from '../../../../events/tournament/model.ts';
import { namesBefore, undoingOf } from '../../../../events/tournament/undo.ts';
import { controlMessages } from '../../../../messages/common/controls.ts';
import { listMessages } from '../../../../messages/common/lists.ts';
import { historyMessages } from '../../../../messages/events/organising/history.ts';
import { MAX_NAME_LENGTH } from '../../../../online/protocol/room.ts';
import { TextField } from '../../../components/fields.tsx';
import { inLanguage, settings } from '../../../storage/settings.ts';
import { update } from '../../../storage/stored.ts';
import { inLine } from '../board/words.ts';
import { undo } from '../change.ts';
import type { DeskProps } from '../kind.ts';
import { describeAction, describeActions, describeAuthor, timeOfChange } from './describe.ts';

const PAGE = 30;

function Entry({ id, event, entry, before }: DeskProps & { entry: HistoryEntry; before: Tournament }): VNode {
  const messages = inLanguage(historyMessages);
  const { change, actions, effect, isUndone } = entry;
  const what = describeActions(actions, before);
  const verb = isUndone ? messages.redo : inLanguage(controlMessages).undo;
  const isList = effect === 'done' && actions.length > 1 && actions.every(({ kind }) => kind === 'result');
  const [isOpen, setOpen] = useState(false);
  return (
    <li class="row">
      <div class="grow">
        {isList ? (
          <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
            <summary class={isUndone ? 'struck' : ''}>{what}</summary>
            {isOpen && actions.map((action) => <p class="small">{describeAction(action, before)}</p>)}
          </details>
        ) : (
          <p class={effect === 'done' ? (isUndone ? 'struck' : '') : 'muted'}>
            {effect === 'done' ? what : messages[effect](what)}
          </p>
        )}
        <p class="muted small">{inLine(describeAuthor(change.by, before), timeOfChange(change))}</p>
      </div>
      {effect === 'done' && (
        <button
          class="button compact"
          aria-label={`${verb}: ${what}`}
          onClick={() => undo(id, [(undoingOf(event, change.id) ?? change).id])}
        >
          {verb}
        </button>
      )}
    </li>
  );
}

export function History(props: DeskProps): VNode {
  const { event } = props;
  const messages = inLanguage(historyMessages);
  const [shown, setShown] = useState(PAGE);
  const [entries, states] = useMemo(() => [historyOf(event), namesBefore(event)] as const, [event]);
  return (
    <>
      <TextField
        label={messages.yourName}
        value={settings.value.name}
        placeholder={messages.organiser}
        maxLength={MAX_NAME_LENGTH}
        onChange={(name) => update(settings, { name })}
      />
      {entries.length === 0 && <p class="muted">{messages.empty}</p>}
      <ol class="ledger history">
        {entries.slice(0, shown).map((entry) => (
          <Entry
            key={entry.change.id}
            {...props}
            entry={entry}
            before={states.get(entry.change.id) ?? event}
          />
        ))}
      </ol>
      {entries.length > shown && (
        <button class="button" onClick={() => setShown(shown + 3 * PAGE)}>
          {inLanguage(listMessages).more}
        </button>
      )}
    </>
  );
}
