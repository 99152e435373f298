// What this device and the others did differently while they were apart.
import type { VNode } from 'preact';
import type { Action } from '../../../../events/tournament/actions.ts';
import { applyActions } from '../../../../events/tournament/apply.ts';
import { describeRefusal } from '../../../../messages/events/refusals.ts';
import { liveDeskMessages } from '../../../../messages/online/live/desk.ts';
import { changeIdOf, overriding, type Conflict } from '../../../../online/live/catch-up.ts';
import { offerUndo } from '../../../components/undo.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { change, undo } from '../../tournament/change.ts';
import { describeAction, describeAuthor } from '../../tournament/history/describe.ts';
import { changeDesk } from './postings.ts';
import type { Published } from './session.ts';

interface Case {
  /** Each is a lead-in, and what it tells of. */
  readonly lines: readonly (readonly [string, string])[];
  /** What can be done, besides leaving it so. */
  readonly remedy?: readonly [label: string, act: (onDone: () => void) => void] | undefined;
}

function caseOf({ id, event }: Published, conflict: Conflict): Case {
  const messages = inLanguage(liveDeskMessages).conflicts;
  const tell = (action: Action): string =>
    describeAction(action.kind === 'result' ? { ...action, was: undefined } : action, event);
  if (conflict.kind === 'replaced') {
    const { ours, theirs, by } = conflict;
    const author = by ? describeAuthor(by, event) : messages.elsewhere;
    return {
      lines: [
        [messages.stands, tell(ours)],
        [messages.replaced(author), tell(theirs)],
      ],
      remedy: [messages.useTheirs, (onDone) => change(id, [overriding(event, theirs)], onDone)],
    };
  }
  if (conflict.kind !== 'set-aside')
    return {
      lines: [[conflict.kind === 'twice' ? messages.twice : messages.blind, tell(conflict.ours)]],
      remedy: [messages.undo, (onDone) => (undo(id, [changeIdOf(conflict)]), onDone())],
    };
  if (!('actions' in conflict.change)) return { lines: [[messages.setAside, messages.undoing]] };
  const { actions } = conflict.change;
  const applied = applyActions(event, actions);
  const cause = applied.ok ? '' : describeRefusal(applied.problem, event.regulation, language.value);
  return {
    lines: [
      [messages.setAside, actions.map(tell).join(' ')],
      [cause, ''],
    ],
    remedy: applied.ok ? [messages.apply, (onDone) => change(id, actions, onDone)] : undefined,
  };
}

function ConflictCard({ conflict, ...published }: Published & { readonly conflict: Conflict }): VNode {
  const messages = inLanguage(liveDeskMessages).conflicts;
  const { lines, remedy } = caseOf(published, conflict);
  const close = (): void =>
    changeDesk(published.id, ({ conflicts }) => ({
      conflicts: conflicts.filter(({ id }) => id !== conflict.id),
    }));
  function keep(): void {
    close();
    offerUndo(messages.kept, () =>
      changeDesk(published.id, ({ conflicts }) => ({ conflicts: [...conflicts, conflict] })),
    );
  }
  return (
    <li class="panel stack live-report disputed">
      {lines.map(([lead, what]) => (
        <p key={lead}>
          <span class="muted small">{lead}</span>
          <br />
          {what}
        </p>
      ))}
      <div class="row even">
        <button class="button" onClick={keep}>
          {messages.keep}
        </button>
        {remedy && (
          <button class="button" onClick={() => remedy[1](close)}>
            {remedy[0]}
          </button>
        )}
      </div>
    </li>
  );
}

export function Conflicts(published: Published): VNode | null {
  const { conflicts } = published.posting.desk;
  if (conflicts.length === 0) return null;
  return (
    <section class="stack">
      <h3>{inLanguage(liveDeskMessages).conflicts.title}</h3>
      <ul class="stack">
        {conflicts.map((conflict) => (
          <ConflictCard key={conflict.id} {...published} conflict={conflict} />
        ))}
      </ul>
    </section>
  );
}
