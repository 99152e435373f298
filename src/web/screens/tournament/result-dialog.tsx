import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isMatch, nameOf, seatRound, type Seated } from '../../../events/tournament/model.ts';
import { isSameOutcome, type Outcome } from '../../../events/tournament/outcome.ts';
import { deskMessages } from '../../../messages/events/organising/desk.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { Dialog } from '../../components/dialog.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { inLine, placeOf, roundName, scoreOf } from './board/words.ts';
import { change } from './change.ts';
import type { DeskProps } from './kind.ts';
import { OutcomeForm } from './outcome-form.tsx';
import { moveIn, placeIn } from './place.ts';
import { typedOf } from './typed-outcome.ts';

export function editResult({ id, event }: DeskProps, round: number, index: number): void {
  const fixture = event.rounds[round]?.fixtures[index];
  if (fixture === undefined || !isMatch(fixture)) return;
  moveIn(id, {
    editing: { round, index, pairs: [fixture.a, fixture.b], typed: [...typedOf(fixture.outcome)] },
  });
}

/** Open while a result is being typed, unless a new draw has taken its match away. */
export function ResultDialog({ id, event }: DeskProps): VNode | null {
  const { editing } = placeIn(id);
  const drawn = editing && event.rounds[editing.round];
  const isMeant = ({ match, index }: Seated): boolean =>
    editing?.pairs ? editing.pairs.join() === `${match.a},${match.b}` : index === editing?.index;
  const seated = drawn && seatRound(drawn, event.settings.tables).find(isMeant);
  useLayoutEffect(() => {
    const first = seated && document.querySelector<HTMLInputElement>('.result-side input');
    first?.focus();
    first?.select();
  }, [seated?.index]);
  if (!seated) return null;
  const { round, typed } = editing;
  const { a, b, outcome: was } = seated.match;
  const close = (): void => moveIn(id, { editing: undefined });
  const enter = (outcome: Outcome | undefined): void =>
    isSameOutcome(outcome, was)
      ? close()
      : change(id, [{ kind: 'result', round, a, b, outcome, was }], close);

  return (
    <Dialog title={inLine(roundName({ ...drawn, index: round }), placeOf(seated))} onClose={close}>
      <OutcomeForm
        regulation={event.regulation}
        names={[nameOf(event, a), nameOf(event, b)]}
        stage={drawn.stage}
        typed={typed}
        onType={(changed) => moveIn(id, { editing: { ...editing, typed: [...changed] } })}
        submit={inLanguage(realCardsMessages).events.save}
        onSubmit={enter}
      >
        {was && (
          <div class="row between wrap">
            <p class="muted small" role="status">
              {inLanguage(deskMessages).result.recorded(scoreOf(was))}
            </p>
            <button type="button" class="button compact" onClick={() => enter(undefined)}>
              {inLanguage(tournamentMessages).clearResult}
            </button>
          </div>
        )}
      </OutcomeForm>
    </Dialog>
  );
}
