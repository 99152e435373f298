import type { VNode } from 'preact';
import {
  DEALS,
  DEFAULT_TARGET,
  MATCH_KINDS,
  SETS,
  TABLE_POINTS,
  usualMatch,
  type MatchRule,
} from '../../../../events/tournament/regulation.ts';
import { TARGET } from '../../../../games/sueca/rules/rules.ts';
import { editorMessages } from '../../../../messages/events/organising/editor.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { Choice, Stepper } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { appliesTo, RankingFields } from './ranking-fields.tsx';
import type { RegulationProps } from './table-fields.tsx';

/** What a match is, what it is worth, and how pairs are ranked. */
export function ScoringFields(props: RegulationProps): VNode {
  const { regulation, onChange } = props;
  const labels = { ...inLanguage(tournamentMessages).setup, ...inLanguage(editorMessages) };
  const { match, points, ranking } = regulation;
  const results = (['win', 'draw', 'loss', 'noShow'] as const).filter(
    (result) => result !== 'draw' || match.kind === 'deals',
  );

  /** A walkover's figure and a step that counts sets mean nothing in another kind of match. */
  function chooseKind(kind: MatchRule['kind']): void {
    const chosen = usualMatch(kind, 'target' in match ? match.target : DEFAULT_TARGET);
    const kept = ranking.filter((step) => appliesTo(chosen, step));
    onChange({ match: chosen, walkover: undefined, ranking: kept.length > 0 ? kept : ['points'] });
  }

  return (
    <>
      <Choice
        label={labels.match}
        value={match.kind}
        options={MATCH_KINDS}
        name={(kind) => labels.kinds[kind]}
        onChange={chooseKind}
      />
      <div class="field-grid">
        {match.kind === 'sets' && (
          <Stepper
            label={labels.sets}
            value={match.sets}
            range={SETS}
            onChange={(sets) => onChange({ match: { ...match, sets } })}
          />
        )}
        {match.kind === 'deals' ? (
          <Stepper
            label={labels.deals}
            value={match.deals}
            range={DEALS}
            onChange={(deals) => onChange({ match: { ...match, deals } })}
          />
        ) : (
          <Stepper
            label={match.kind === 'sets' ? labels.setTarget : labels.target}
            value={match.target}
            range={TARGET}
            onChange={(target) => onChange({ match: { ...match, target } })}
          />
        )}
      </div>
      <div class="field-grid">
        {results.map((result) => (
          <Stepper
            key={result}
            label={labels[result]}
            value={points[result]}
            range={TABLE_POINTS}
            onChange={(value) => onChange({ points: { ...points, [result]: value } })}
          />
        ))}
      </div>
      <RankingFields {...props} />
    </>
  );
}
