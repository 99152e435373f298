import type { VNode } from 'preact';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { linkTo } from '../../../app/router.ts';
import { TextField } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import type { DeskProps } from '../kind.ts';
import { PlanForm, planOf } from './plan.tsx';
import { RulebookFields } from './rulebook-fields.tsx';

export const LONGEST_TITLE = 60;

export function RegulationPage(props: DeskProps): VNode {
  const { setup, print } = inLanguage(tournamentMessages);
  const plan = planOf(props, 'regulamento');
  return (
    <PlanForm id={props.id} plan={plan}>
      <TextField
        label={setup.name}
        value={plan.terms.name}
        maxLength={LONGEST_TITLE}
        onChange={(name) => plan.edit({ name })}
      />
      <RulebookFields rulebook={plan.terms} onChange={plan.edit} isDrawn />
      {plan.actions.length === 0 && (
        <a
          class="button"
          href={linkTo('torneio', props.id, 'folhas', props.board.round.index + 1, 'regulamento')}
        >
          {print}
        </a>
      )}
    </PlanForm>
  );
}
