// The clauses on walkovers, revokes and play at the table.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { SCORE } from '../../../../events/tournament/outcome.ts';
import { LONGEST_NOTES, MOST_GRACE } from '../../../../events/tournament/regulation-file.ts';
import {
  REVOKE_POINTS,
  revokePrice,
  SUBSTITUTIONS,
  TRUMP_CARDS,
  walkoverScore,
  type Regulation,
} from '../../../../events/tournament/regulation.ts';
import { BANDEIRAS, presetFor, PRESETS, TARGET, TIES } from '../../../../games/sueca/rules/rules.ts';
import { editorMessages } from '../../../../messages/events/organising/editor.ts';
import { webSuecaMessages } from '../../../../messages/sueca/screens.ts';
import { Choice, Toggle } from '../../../components/fields.tsx';
import { Select } from '../../../components/select.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { WholeField } from '../number-fields.tsx';

export interface RegulationProps {
  readonly regulation: Regulation;
  readonly onChange: (changes: Partial<Regulation>) => void;
}

function DealFields({ regulation: { deal }, onChange }: RegulationProps): VNode {
  const labels = inLanguage(webSuecaMessages).setup;
  const { bandeira, tie, redeal } = deal ?? PRESETS[presetFor(language.value)];
  const change = (changes: Partial<NonNullable<typeof deal>>): void =>
    onChange({ deal: { bandeira, tie, redeal, ...changes } });
  return (
    <>
      <Toggle
        label={inLanguage(editorMessages).ownDeal}
        value={deal !== undefined}
        onChange={(isOn) => (isOn ? change({}) : onChange({ deal: undefined }))}
      />
      {deal && (
        <>
          <Choice
            label={labels.bandeira}
            value={bandeira}
            options={BANDEIRAS}
            name={(option) => labels.bandeiras[option]}
            onChange={(chosen) => change({ bandeira: chosen })}
          />
          <Choice
            label={labels.tie}
            value={tie}
            options={TIES}
            name={(option) => labels.ties[option]}
            onChange={(chosen) => change({ tie: chosen })}
          />
          <Toggle label={labels.redeal} value={redeal} onChange={(isOn) => change({ redeal: isOn })} />
        </>
      )}
    </>
  );
}

function RealCardFields({ regulation, onChange }: RegulationProps): VNode {
  const labels = inLanguage(editorMessages);
  const isDeals = regulation.match.kind === 'deals';
  return (
    <>
      <WholeField
        label={isDeals ? labels.revokePoints : labels.revokeGames}
        value={revokePrice(regulation)}
        range={isDeals ? REVOKE_POINTS : TARGET}
        onChange={(price) => onChange({ revoke: isDeals ? { points: price } : { games: price } })}
      />
      <Select
        label={labels.trump}
        value={regulation.trump}
        options={[undefined, ...TRUMP_CARDS]}
        name={(option) => (option ? labels.trumps[option] : labels.unstated)}
        onChange={(trump) => onChange({ trump })}
      />
      <Select
        label={labels.substitutes}
        value={regulation.substitutes}
        options={[undefined, ...SUBSTITUTIONS]}
        name={(option) => (option ? labels.substitutions[option] : labels.unstated)}
        onChange={(substitutes) => onChange({ substitutes })}
      />
    </>
  );
}

export function TableFields({
  isOnline,
  ...props
}: RegulationProps & { readonly isOnline: boolean | undefined }): VNode {
  const { regulation, onChange } = props;
  const labels = inLanguage(editorMessages);
  const id = useId();
  const [winner, loser] = walkoverScore(regulation);
  const isDeals = regulation.match.kind === 'deals';
  return (
    <details>
      <summary>{labels.atTheTable}</summary>
      <div class="stack">
        <div class="field-grid">
          <WholeField
            label={labels.walkoverWinner}
            value={winner}
            range={SCORE}
            onChange={(score) => onChange({ walkover: [score, loser] })}
          />
          <WholeField
            label={labels.walkoverLoser}
            value={loser}
            range={SCORE}
            onChange={(score) => onChange({ walkover: [winner, score] })}
          />
        </div>
        <WholeField
          label={labels.grace}
          value={regulation.grace ?? 0}
          range={{ min: 0, max: MOST_GRACE }}
          onChange={(minutes) => onChange({ grace: minutes || undefined })}
        />
        {!isOnline && <RealCardFields {...props} />}
        {!isDeals && <DealFields {...props} />}
        <div class="field">
          <label for={id}>{labels.notes}</label>
          <textarea
            id={id}
            rows={3}
            maxLength={LONGEST_NOTES}
            value={regulation.notes ?? ''}
            onInput={({ currentTarget }) => onChange({ notes: currentTarget.value || undefined })}
          />
        </div>
      </div>
    </details>
  );
}
