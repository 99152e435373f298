import type { VNode } from 'preact';
import { LEVELS } from '../../../games/sueca/bots/levels.ts';
import {
  BANDEIRAS,
  DIRECTIONS,
  PRESET_NAMES,
  PRESETS,
  TABLE_STYLES,
  TARGET,
  TIES,
  type Rules,
} from '../../../games/sueca/rules.ts';
import { webSuecaMessages } from '../../../messages/web-sueca.ts';
import { replaceWith } from '../../app/router.ts';
import { Choice, Form, Stepper, Toggle } from '../../components/fields.tsx';
import { setup, startMatch } from '../../state/matches.ts';
import { currentMatch, inLanguage } from '../../state/settings.ts';
import { update } from '../../state/stored.ts';

function isSame(a: Rules, b: Rules): boolean {
  return a.bandeira === b.bandeira && a.tie === b.tie && a.target === b.target && a.redeal === b.redeal;
}

export function Screen(): VNode {
  const labels = inLanguage(webSuecaMessages).setup;
  const { level, rules, direction } = setup.value;
  const change = (changes: Partial<Rules>): void => update(setup, { rules: { ...rules, ...changes } });
  return (
    <Form class="page stack" onSubmit={() => replaceWith('sueca', startMatch())}>
      <div class="panel stack">
        <Choice
          label={labels.level}
          value={level}
          options={LEVELS}
          name={(option) => labels.levels[option]}
          onChange={(chosen) => update(setup, { level: chosen })}
        />
        <Choice
          label={labels.rules}
          value={PRESET_NAMES.find((name) => isSame(PRESETS[name], rules))}
          options={PRESET_NAMES}
          name={(name) => labels.presets[name]}
          onChange={(name) =>
            update(setup, { rules: PRESETS[name], direction: TABLE_STYLES[name].direction })
          }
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
            <Choice
              label={labels.direction}
              value={direction}
              options={DIRECTIONS}
              name={(option) => labels.directions[option]}
              onChange={(chosen) => update(setup, { direction: chosen })}
            />
            <Toggle label={labels.redeal} value={rules.redeal} onChange={(redeal) => change({ redeal })} />
          </div>
        </details>
      </div>
      <button class="button primary">{labels.start}</button>
      {currentMatch.value !== undefined && <p class="muted small centred">{labels.kept}</p>}
    </Form>
  );
}
