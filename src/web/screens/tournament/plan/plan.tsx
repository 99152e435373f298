// Edits of an event's terms are gathered in this tab, and become one change of its history when they are saved.
import type { ComponentChildren, VNode } from 'preact';
import * as v from 'valibot';
import { versioned } from '../../../../core/versioned.ts';
import type { Action } from '../../../../events/tournament/actions.ts';
import type { Tournament } from '../../../../events/tournament/model.ts';
import {
  prizesSchema,
  regulationSchema,
  settingsSchema,
} from '../../../../events/tournament/regulation-file.ts';
import { feesSchema, scheduleSchema } from '../../../../events/tournament/schemas.ts';
import { deskMessages } from '../../../../messages/events/organising/desk.ts';
import { realCardsMessages } from '../../../../messages/events/real-cards.ts';
import { changeUndoably } from '../../../components/undo.tsx';
import { isSame } from '../../../storage/containment.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { tabValue } from '../../../storage/tab-value.ts';
import { change } from '../change.ts';
import type { DeskProps } from '../kind.ts';
import { CheckedForm } from '../number-fields.tsx';
import { namedPrizes } from './prize-fields.tsx';

type Terms = Pick<Tournament, 'name' | 'regulation' | 'settings' | 'prizes' | 'fees' | 'schedule'>;
type Plan = { readonly [Field in keyof Terms]?: Terms[Field] | undefined };

/** The pages that have a plan, by the last part of their address. */
export const PLANNED = ['regulamento', 'datas', 'inscricoes'] as const;
type Planned = (typeof PLANNED)[number];

const planSchema = v.partial(
  v.object({
    name: v.string(),
    regulation: regulationSchema,
    settings: settingsSchema,
    prizes: prizesSchema,
    fees: feesSchema,
    schedule: scheduleSchema,
  }),
);

const plans = tabValue<Readonly<Record<string, Plan>>>(
  versioned({ name: 'tournament-plans', schema: v.record(v.string(), planSchema) }),
  {},
);

export interface Planning {
  /** The event's own, with the edits. */
  readonly terms: Terms;
  readonly edit: (changes: Partial<Terms>) => void;
  /** What saving would do. */
  readonly actions: readonly Action[];
  readonly cell: { value: Plan | undefined };
}

export function planOf({ id, event }: DeskProps, page: Planned): Planning {
  const key = `${id}/${page}`;
  const cell = {
    get value(): Plan | undefined {
      return plans.value[key];
    },
    set value(plan) {
      const { [key]: _old, ...others } = plans.value;
      plans.value = plan ? { ...others, [key]: plan } : others;
    },
  };
  const { name = event.name, regulation = event.regulation, settings = event.settings } = cell.value ?? {};
  const { prizes = event.prizes, fees = event.fees, schedule = event.schedule } = cell.value ?? {};
  const all = [
    { kind: 'name', name },
    { kind: 'regulation', regulation },
    { kind: 'settings', settings },
    { kind: 'prizes', prizes: namedPrizes(prizes) },
    { kind: 'fees', fees },
    { kind: 'schedule', schedule },
  ] as const;
  return {
    terms: { name, regulation, settings, prizes, fees, schedule },
    edit: (changes) => (cell.value = { ...cell.value, ...changes }),
    actions: all.filter((action) => !isSame(Reflect.get(action, action.kind), event[action.kind])),
    cell,
  };
}

export function PlanForm({
  id,
  plan: { actions, cell },
  children,
}: {
  readonly id: string;
  readonly plan: Planning;
  readonly children: ComponentChildren;
}): VNode {
  const labels = inLanguage(deskMessages).plan;
  return (
    <CheckedForm onSubmit={() => change(id, actions, () => (cell.value = undefined))}>
      {children}
      {actions.length > 0 && (
        <div class="panel row wrap unsaved">
          <p class="grow small" role="status">
            {labels.unsaved}
          </p>
          <button
            type="button"
            class="button compact"
            onClick={() => changeUndoably(cell, undefined, labels.discarded)}
          >
            {labels.discard}
          </button>
          <button class="button compact primary">{inLanguage(realCardsMessages).events.save}</button>
        </div>
      )}
    </CheckedForm>
  );
}
