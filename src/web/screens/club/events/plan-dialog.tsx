import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../../core/result.ts';
import { DUPLICATE_DEALS, type Plan } from '../../../../events/club-event/model.ts';
import { PRESETS } from '../../../../events/tournament/presets.ts';
import { MOST_GRACE } from '../../../../events/tournament/regulation-file.ts';
import { DUPLICATE_ROUNDS } from '../../../../games/sueca/fairness/duplicate.ts';
import { describeClubProblem } from '../../../../messages/club/club.ts';
import { clubEventMessages } from '../../../../messages/club/events.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import type { ClubProblem } from '../../../../online/club/client.ts';
import { MAX_NAME_LENGTH, readName } from '../../../../online/protocol/room.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { Choice, Problem, Stepper, TextField } from '../../../components/fields.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { CheckedForm } from '../../tournament/number-fields.tsx';
import { namedPrizes } from '../../tournament/plan/prize-fields.tsx';
import { RulebookFields } from '../../tournament/plan/rulebook-fields.tsx';

interface Planned {
  readonly name: string;
  readonly plan: Plan;
}

/** It keeps a plan of each kind, so that a look at the other loses nothing. */
interface Draft {
  readonly name: string;
  readonly kind: Plan['kind'];
  readonly tournament: Parameters<typeof RulebookFields>[0]['rulebook'];
  readonly duplicate: Omit<Extract<Plan, { kind: 'duplicate' }>, 'kind'>;
}

const BLANK: Draft = {
  name: '',
  kind: 'tournament',
  tournament: { ...PRESETS.simple, prizes: [] },
  duplicate: { rounds: 3, deals: 4 },
};

/** A new event's, which outlasts a slip of Back. */
const unsent = signal(BLANK);

function draftOf({ name, plan }: Planned): Draft {
  const own =
    plan.kind === 'duplicate' ? { duplicate: plan } : { tournament: { ...plan, prizes: plan.prizes ?? [] } };
  return { ...BLANK, name, kind: plan.kind, ...own };
}

function planOf({ kind, tournament, duplicate }: Draft): Plan {
  if (kind === 'duplicate') return { ...duplicate, kind };
  const { regulation, settings, prizes } = tournament;
  return { kind, regulation, settings, prizes: namedPrizes(prizes) };
}

function DuplicateFields({
  value,
  onChange,
}: {
  readonly value: Draft['duplicate'];
  readonly onChange: (value: Draft['duplicate']) => void;
}): VNode {
  const labels = inLanguage(rulingMessages).plan;
  return (
    <>
      <Stepper
        label={labels.rounds}
        value={value.rounds}
        range={DUPLICATE_ROUNDS}
        onChange={(rounds) => onChange({ ...value, rounds })}
      />
      <Stepper
        label={labels.deals}
        value={value.deals}
        range={DUPLICATE_DEALS}
        onChange={(deals) => onChange({ ...value, deals })}
      />
      <Stepper
        label={labels.grace}
        value={value.grace ?? 0}
        range={{ min: 0, max: MOST_GRACE }}
        format={(minutes) => String(minutes || labels.noLimit)}
        onChange={(grace) => onChange({ ...value, grace })}
      />
    </>
  );
}

interface Props {
  /** Without it, a new event. */
  readonly planned?: Planned;
  readonly onSubmit: (planned: Planned) => Promise<Result<unknown, ClubProblem>>;
  readonly onClose: () => void;
}

export function PlanDialog({ planned, onSubmit, onClose }: Props): VNode {
  const [labels, { kinds }] = [inLanguage(rulingMessages).plan, inLanguage(clubEventMessages)];
  const [cell] = useState(() => (planned ? signal(draftOf(planned)) : unsent));
  const [problem, setProblem] = useState<ClubProblem | 'no-name'>();
  const draft = cell.value;
  const change = (changes: Partial<Draft>): void => void (cell.value = { ...cell.value, ...changes });
  const nameless = problem === 'no-name' && readName(draft.name) === undefined;

  async function submit(): Promise<void> {
    if (readName(draft.name) === undefined) return setProblem('no-name');
    const outcome = await onSubmit({ name: draft.name, plan: planOf(draft) });
    if (!outcome.ok) return setProblem(outcome.problem);
    change({ name: '' });
    onClose();
  }

  return (
    <Dialog title={planned ? labels.edit : labels.open} onClose={onClose}>
      <CheckedForm onSubmit={() => void submit()}>
        <TextField
          label={labels.name}
          value={draft.name}
          maxLength={MAX_NAME_LENGTH}
          onChange={(name) => change({ name })}
        />
        <Choice<Plan['kind']>
          label={labels.kind}
          value={draft.kind}
          options={['tournament', 'duplicate']}
          name={(kind) => kinds[kind]}
          onChange={(kind) => change({ kind })}
        />
        <p class="muted small">{labels.about[draft.kind]}</p>
        {draft.kind === 'duplicate' ? (
          <DuplicateFields value={draft.duplicate} onChange={(duplicate) => change({ duplicate })} />
        ) : (
          <RulebookFields
            rulebook={draft.tournament}
            isDrawn={false}
            isOnline
            onChange={(changes) => change({ tournament: { ...cell.value.tournament, ...changes } })}
          />
        )}
        <Problem
          text={
            nameless
              ? labels.needsName
              : problem && problem !== 'no-name'
                ? describeClubProblem(problem, language.value)
                : ''
          }
        />
        <button class="button primary">{planned ? labels.save : labels.submit}</button>
      </CheckedForm>
    </Dialog>
  );
}
