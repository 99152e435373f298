import type { VNode } from 'preact';
import { isWholeIn, type Range } from '../../../core/checks.ts';
import type { Paced } from '../../../training/progress/profile.ts';
import { drillMessages, formatSeconds } from '../../../messages/training/drills.ts';
import { Dial } from '../../components/dial.tsx';
import { Toggle } from '../../components/fields.tsx';
import { changeProfile, changeSettings, profile } from '../../storage/progress.ts';
import { inLanguage, language } from '../../storage/settings.ts';

const INTERVALS = [
  100, 150, 200, 250, 300, 340, 400, 500, 600, 700, 800, 1000, 1200, 1500, 2000, 2500, 3000, 4000, 5000, 7000,
  10_000,
];

interface Props {
  readonly label: string;
  readonly of: Paced;
  readonly range: Range;
}

export function PaceFields({ label, of, range }: Props): VNode {
  const messages = inLanguage(drillMessages);
  return (
    <div>
      <Dial
        label={label}
        value={profile.value[of].interval}
        onChange={(interval) => changeSettings(of, { interval })}
        stops={INTERVALS.filter((interval) => isWholeIn(interval, range))}
        format={(interval) => formatSeconds(interval, language.value)}
      />
      <Toggle
        label={messages.adapts}
        value={profile.value.adapts}
        onChange={(adapts) => changeProfile({ adapts })}
      />
      <p class="muted small">{messages.adaptsHelp}</p>
    </div>
  );
}
