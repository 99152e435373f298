import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { withEdits } from '../../../core/sheet/listed.ts';
import { enterResults } from '../../../events/tournament/enter-results.ts';
import { nameOf } from '../../../events/tournament/model.ts';
import type { MatchRule } from '../../../events/tournament/regulation.ts';
import { listResults } from '../../../events/tournament/result-list.ts';
import { asSpoken, holdsResults } from '../../../events/tournament/sheet.ts';
import { TOTAL_POINTS } from '../../../games/sueca/rules/cards.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { isTooLong, listDraftOf, remainderOf } from '../../components/list-draft.ts';
import { ListField, ListSection } from '../../components/list-field.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { change } from './change.ts';
import type { DeskProps } from './kind.ts';
import { remarkOf } from './remarks.ts';

function exampleOf(match: MatchRule, a: string, b: string): string {
  if (match.kind === 'games') return `${a} ${match.target} x ${match.target >> 1} ${b}`;
  if (match.kind === 'sets')
    return `${a} ${match.sets} x 0 ${b} (${match.sets * match.target}-${match.target - 1})`;
  const half = (TOTAL_POINTS * match.deals) / 2;
  return `${a} ${half + 15} x ${half - 15} ${b}`;
}

export function PasteResults({ id, event }: DeskProps): VNode {
  const { paste: labels } = inLanguage(tournamentMessages);
  const { regulation } = event;
  const { match } = regulation;
  const draft = listDraftOf(`torneio/${id}`);
  const { text, edits } = draft.value;
  const listed = useMemo(() => listResults(isTooLong(text) ? '' : text, match), [text, match]);
  const lines = listed.ok
    ? withEdits(
        listed.value.map((entry) => ({ ...entry, text: asSpoken(entry.text, match) })),
        edits,
      )
    : [];
  const { actions, problems } = enterResults(event, lines);
  const remarks = (listed.ok ? problems : [listed.problem]).map(remarkOf);
  const count = actions.length;

  return (
    <ListSection title={labels.open} draft={draft}>
      <ListField
        {...{ draft, lines, remarks }}
        label={labels.label}
        placeholder={exampleOf(match, nameOf(event, 0), nameOf(event, 1))}
        count={lines.length > 0 ? labels.count(count) : ''}
        fits={(sheet) => holdsResults(sheet, regulation)}
      />
      {count > 0 && (
        <button
          class="button primary"
          onClick={() => change(id, actions, () => (draft.value = remainderOf(lines, remarks)))}
        >
          {labels.take(count)}
        </button>
      )}
    </ListSection>
  );
}
