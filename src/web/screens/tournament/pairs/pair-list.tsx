import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { at } from '../../../../core/lists.ts';
import { accountsOf } from '../../../../events/tournament/fees.ts';
import { addPairActions, isRedrawnForLatePair } from '../../../../events/tournament/late-entry.ts';
import { nameOf, type Entrant, type Tournament } from '../../../../events/tournament/model.ts';
import { pairMessages } from '../../../../messages/events/organising/pairs.ts';
import { describeRefusal } from '../../../../messages/events/refusals.ts';
import { linkTo } from '../../../app/router.ts';
import { Problem } from '../../../components/fields.tsx';
import { Select } from '../../../components/select.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { marksOf } from '../board/columns.ts';
import { groupName, groupOf, inLine } from '../board/words.ts';
import { change } from '../change.ts';
import type { DeskProps, PairProps } from '../kind.ts';
import { Due } from './account.tsx';
import { EntrantDialog, isNamedAfterPlayers, nameOfPlayers } from './entrant-dialog.tsx';

export function byName(tournament: Tournament): number[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return [...tournament.pairs.keys()].toSorted((a, b) =>
    compare(nameOf(tournament, a), nameOf(tournament, b)),
  );
}

/** Those whom the pair's name does not already give. */
export function peopleOf(entrant: Entrant): string {
  const { substitute } = inLanguage(pairMessages);
  return inLine(
    !isNamedAfterPlayers(entrant) && nameOfPlayers(entrant.players.map(isolated)),
    entrant.substitute && `${substitute}: ${isolated(entrant.substitute)}`,
  );
}

export function PairLink({ id, event, pair }: PairProps): VNode {
  return (
    <a class="pair-link" href={linkTo('torneio', id, 'dupla', pair + 1)}>
      <bdi>{nameOf(event, pair)}</bdi>
    </a>
  );
}

function AddDialog({ id, event, onClose }: DeskProps & { readonly onClose: () => void }): VNode {
  const labels = inLanguage(pairMessages);
  const sizes = event.groups.map(({ length }) => length);
  const [group, setGroup] = useState(sizes.indexOf(Math.min(...sizes)));
  const [problem, setProblem] = useState('');
  function add(entrant: Entrant): void {
    const actions = addPairActions(event, entrant, group);
    if (actions.ok) change(id, actions.value, onClose);
    else setProblem(describeRefusal(actions.problem, event.regulation, language.value));
  }
  return (
    <EntrantDialog title={labels.add} onSave={add} onClose={onClose}>
      {sizes.length > 1 && (
        <Select
          label={labels.group}
          value={group}
          options={[...sizes.keys()]}
          name={(index) => `${groupName(index)} (${sizes[index]})`}
          onChange={setGroup}
        />
      )}
      {isRedrawnForLatePair(event, group) && <p class="warn small">{labels.addNote}</p>}
      <Problem text={problem} />
    </EntrantDialog>
  );
}

export function PairList(props: DeskProps): VNode {
  const { event, board } = props;
  const [isAdding, setAdding] = useState(false);
  const accounts = accountsOf(event);
  return (
    <>
      <ul class="ledger pair-list">
        {byName(event).map((pair) => (
          <li key={pair} class="row">
            <div class="grow">
              <PairLink {...props} pair={pair} />
              <p class="muted small">
                {inLine(groupOf(board, pair), peopleOf(at(event.pairs, pair)), ...marksOf(board, pair))}
              </p>
            </div>
            <Due account={accounts[pair]} />
          </li>
        ))}
      </ul>
      <button class="button" onClick={() => setAdding(true)}>
        {inLanguage(pairMessages).add}
      </button>
      {isAdding && <AddDialog {...props} onClose={() => setAdding(false)} />}
    </>
  );
}
