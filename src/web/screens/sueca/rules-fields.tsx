import type { ComponentChildren, VNode } from 'preact';
import {
  BANDEIRAS,
  PRESET_NAMES,
  PRESETS,
  TARGET,
  TIES,
  type PresetName,
  type Rules,
} from '../../../games/sueca/rules/rules.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { Choice, Stepper, Toggle } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';

interface Props {
  readonly rules: Rules;
  /** `preset` is given when the rules were chosen whole. */
  readonly onChange: (rules: Rules, preset?: PresetName) => void;
  /** More settings, to fold away with the rules. */
  readonly children?: ComponentChildren;
}

function isSame(a: Rules, b: Rules): boolean {
  return a.bandeira === b.bandeira && a.tie === b.tie && a.target === b.target && a.redeal === b.redeal;
}

export function RulesFields({ rules, onChange, children }: Props): VNode {
  const labels = inLanguage(webSuecaMessages).setup;
  const change = (changes: Partial<Rules>): void => onChange({ ...rules, ...changes });
  return (
    <>
      <Choice
        label={labels.rules}
        value={PRESET_NAMES.find((name) => isSame(PRESETS[name], rules))}
        options={PRESET_NAMES}
        name={(name) => labels.presets[name]}
        onChange={(name) => onChange(PRESETS[name], name)}
      />
      <details>
        <summary>{labels.more}</summary>
        <div class="stack">
          <Choice
            label={labels.bandeira}
            value={rules.bandeira}
            options={BANDEIRAS}
            name={(option) => labels.bandeiras[option]}
            onChange={(bandeira) => change({ bandeira })}
          />
          <Choice
            label={labels.tie}
            value={rules.tie}
            options={TIES}
            name={(option) => labels.ties[option]}
            onChange={(tie) => change({ tie })}
          />
          <Stepper
            label={labels.target}
            value={rules.target}
            range={TARGET}
            onChange={(target) => change({ target })}
          />
          <Toggle label={labels.redeal} value={rules.redeal} onChange={(redeal) => change({ redeal })} />
          {children}
        </div>
      </details>
    </>
  );
}
