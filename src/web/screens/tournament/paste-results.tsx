import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { withEdits } from '../../../core/sheet/listed.ts';
import { enterResults } from '../../../events/tournament/enter-results.ts';
import { listResults } from '../../../events/tournament/result-list.ts';
import { asSpoken, holdsResults } from '../../../events/tournament/sheet.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { isTooLong, listDraftOf, remainderOf } from '../../components/list-draft.ts';
import { ListField, ListSection } from '../../components/list-field.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { after, changeTournament, type DeskProps } from './kind.ts';
import { remarkOf } from './remarks.ts';

export function PasteResults({ id, event: tournament }: DeskProps): VNode {
  const { paste: labels, done } = inLanguage(tournamentMessages);
  const draft = listDraftOf(`torneio/${id}`);
  const { text, edits } = draft.value;
  const listed = useMemo(() => listResults(isTooLong(text) ? '' : text), [text]);
  const lines = listed.ok
    ? withEdits(
        listed.value.map((entry) => ({ ...entry, text: asSpoken(entry.text) })),
        edits,
      )
    : [];
  const { actions, problems } = enterResults(tournament, lines);
  const remarks = (listed.ok ? problems : [listed.problem]).map(remarkOf);
  const count = actions.length;

  function enter(): void {
    changeTournament(id, after(tournament, ...actions), done.entered(count));
    draft.value = remainderOf(lines, remarks);
  }

  return (
    <ListSection title={labels.open} draft={draft}>
      <ListField
        {...{ draft, lines, remarks }}
        label={labels.label}
        placeholder={`${tournament.pairs[0]?.name} 4 x 2 ${tournament.pairs[1]?.name}`}
        count={lines.length > 0 ? labels.count(count) : ''}
        fits={holdsResults}
      />
      {count > 0 && (
        <button class="button primary" onClick={enter}>
          {labels.take(count)}
        </button>
      )}
    </ListSection>
  );
}
