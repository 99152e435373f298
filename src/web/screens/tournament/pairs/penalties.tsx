import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../../../../events/tournament/actions.ts';
import { SCORE } from '../../../../events/tournament/outcome.ts';
import { editorMessages } from '../../../../messages/events/organising/editor.ts';
import { pairMessages } from '../../../../messages/events/organising/pairs.ts';
import { describePenalty } from '../../../../messages/events/placings.ts';
import { realCardsMessages } from '../../../../messages/events/real-cards.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { Problem, TextField } from '../../../components/fields.tsx';
import { Icon } from '../../../components/icon.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { change } from '../change.ts';
import type { PairProps } from '../kind.ts';
import { CheckedForm, MoneyField, WholeField } from '../number-fields.tsx';

function PenaltyDialog({ id, pair, event, onClose }: PairProps & { readonly onClose: () => void }): VNode {
  const labels = inLanguage(pairMessages).penalties;
  const [typed, setTyped] = useState({ reason: '', points: 0, scored: 0, cents: 0 });
  const [wasTried, setTried] = useState(false);
  const { points, scored, cents } = typed;
  const reason = typed.reason.trim();
  const { match, ranking } = event.regulation;

  /** A fine alone is a matter of the accounts, and stays out of the standings. */
  function save(): void {
    if (reason === '') return setTried(true);
    const penalty: Action = { kind: 'penalty', penalty: { pair, points, scored, reason } };
    const fine: Action = { kind: 'money', money: { pair, kind: 'fine', cents, note: reason } };
    change(id, cents === 0 ? [penalty] : points + scored === 0 ? [fine] : [penalty, fine], onClose);
  }

  return (
    <Dialog title={labels.add} onClose={onClose}>
      <CheckedForm onSubmit={save}>
        <TextField
          label={labels.reason}
          value={typed.reason}
          onChange={(text) => setTyped({ ...typed, reason: text })}
        />
        <div class="field-grid">
          {ranking.includes('points') && (
            <WholeField
              label={labels.points}
              value={points}
              range={SCORE}
              onChange={(value) => setTyped({ ...typed, points: value })}
            />
          )}
          <WholeField
            label={labels.scored(match.kind === 'deals')}
            value={scored}
            range={SCORE}
            onChange={(value) => setTyped({ ...typed, scored: value })}
          />
        </div>
        <MoneyField
          label={labels.fine}
          value={cents}
          onChange={(value) => setTyped({ ...typed, cents: value })}
        />
        <p class="muted small">{labels.note}</p>
        <Problem text={wasTried && reason === '' ? labels.needsReason : ''} />
        <button class="button primary">{inLanguage(realCardsMessages).events.save}</button>
      </CheckedForm>
    </Dialog>
  );
}

export function Penalties(props: PairProps): VNode {
  const { id, pair, event } = props;
  const labels = inLanguage(pairMessages).penalties;
  const [isAdding, setAdding] = useState(false);
  const own = event.penalties.filter((penalty) => penalty.pair === pair);
  return (
    <section class="stack">
      <h3>{labels.title}</h3>
      {own.length > 0 && (
        <ul class="ledger">
          {own.map((penalty, index) => {
            const what = describePenalty(penalty, event, language.value);
            return (
              <li key={index} class="row">
                <span class="grow">{what}</span>
                <button
                  class="icon-button"
                  aria-label={inLanguage(editorMessages).remove(what)}
                  onClick={() => change(id, [{ kind: 'lift-penalty', penalty }])}
                >
                  <Icon name="close" />
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <button class="button compact" onClick={() => setAdding(true)}>
        {labels.add}
      </button>
      {isAdding && <PenaltyDialog {...props} onClose={() => setAdding(false)} />}
    </section>
  );
}
