import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../../../events/tournament/model.ts';
import type { Outcome } from '../../../../events/tournament/outcome.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { OutcomeForm } from '../../tournament/outcome-form.tsx';
import { typedOf } from '../../tournament/typed-outcome.ts';
import { pairName, type EventProps } from './shown.ts';

export interface Meeting {
  readonly round: number;
  readonly a: number;
  readonly b: number;
}

interface Props extends EventProps {
  readonly tournament: Tournament;
  readonly meeting: Meeting;
  readonly onClose: () => void;
}

/** A founder's result for a match, played or not. */
export function ResultDialog({ event, tournament, meeting, act, onClose }: Props): VNode {
  const labels = inLanguage(rulingMessages);
  const { stage = 'league', fixtures = [] } = tournament.rounds[meeting.round] ?? {};
  // As it stood on opening, so that a result that enters itself meanwhile is not written over unseen.
  const [was] = useState(fixtures.find(({ a }) => a === meeting.a)?.outcome);
  const [typed, setTyped] = useState(() => typedOf(was));
  function rule(outcome?: Outcome): void {
    onClose();
    void act({ kind: 'result', ...meeting, outcome, was });
  }
  return (
    <Dialog title={labels.table.rule} onClose={onClose}>
      <OutcomeForm
        {...{ stage, typed }}
        regulation={tournament.regulation}
        names={[pairName(event, meeting.a), pairName(event, meeting.b)]}
        submit={labels.plan.save}
        onType={setTyped}
        onSubmit={rule}
      >
        {was && (
          <button type="button" class="button compact" onClick={() => rule()}>
            {labels.clear}
          </button>
        )}
      </OutcomeForm>
    </Dialog>
  );
}
