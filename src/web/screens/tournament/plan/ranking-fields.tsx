import type { VNode } from 'preact';
import { at } from '../../../../core/lists.ts';
import { isAmongTied, STEPS, type MatchRule, type Step } from '../../../../events/tournament/regulation.ts';
import { editorMessages } from '../../../../messages/events/organising/editor.ts';
import { stepName } from '../../../../messages/events/steps.ts';
import { Toggle } from '../../../components/fields.tsx';
import { Icon, type IconName } from '../../../components/icon.tsx';
import { Select } from '../../../components/select.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { capitalised } from '../board/words.ts';
import type { RegulationProps } from './table-fields.tsx';

export function appliesTo(match: MatchRule, step: Step): boolean {
  return match.kind === 'sets' || !step.includes('sets');
}

export function RankingFields({ regulation, onChange }: RegulationProps): VNode {
  const labels = inLanguage(editorMessages);
  const { ranking, match, restart, countsUnmet } = regulation;
  const nameOf = (step: Step): string => capitalised(stepName(step, regulation, language.value));
  const unused = STEPS.filter((step) => appliesTo(match, step) && !ranking.includes(step));
  const playOff = ranking.indexOf('play-off');
  const swapped = (index: number): Step[] =>
    ranking.toSpliced(index, 2, at(ranking, index + 1), at(ranking, index));
  // An idle button stays focusable, so that the keyboard keeps its place when a step reaches the end.
  const control = (label: string, icon: IconName, changed: Step[] | false): VNode => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={!changed}
      onClick={() => changed && onChange({ ranking: changed })}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <fieldset class="field">
        <legend>{labels.ranking}</legend>
        <ol class="ledger ranking-steps">
          {ranking.map((step, index) => (
            <li key={ranking.indexOf(step) === index ? step : index} class="row">
              <span class="muted">{index + 1}.</span>
              <span class="grow">{nameOf(step)}</span>
              {control(labels.earlier(nameOf(step)), 'up', index > 0 && swapped(index - 1))}
              {control(labels.later(nameOf(step)), 'down', index < ranking.length - 1 && swapped(index))}
              {control(
                labels.remove(nameOf(step)),
                'close',
                ranking.length > 1 && ranking.toSpliced(index, 1),
              )}
            </li>
          ))}
        </ol>
      </fieldset>
      {playOff !== -1 && playOff < ranking.length - 1 && <p class="warn small">{labels.afterPlayOff}</p>}
      <Select
        label={labels.addStep}
        value={undefined}
        options={[undefined, ...unused]}
        name={(step) => (step ? nameOf(step) : labels.choose)}
        onChange={(step) =>
          step && onChange({ ranking: ranking.toSpliced(playOff === -1 ? ranking.length : playOff, 0, step) })
        }
      />
      {ranking.some(isAmongTied) && (
        <Toggle label={labels.restart} value={restart} onChange={(isOn) => onChange({ restart: isOn })} />
      )}
      {countsUnmet !== undefined && (
        <Toggle
          label={labels.countsUnmet}
          value={countsUnmet}
          onChange={(isOn) => onChange({ countsUnmet: isOn })}
        />
      )}
    </>
  );
}
