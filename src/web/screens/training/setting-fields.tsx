// Controls bound to the settings of this tab's profile.
import type { VNode } from 'preact';
import { isWholeIn, type Range } from '../../../core/checks.ts';
import type { Paced, Settings } from '../../../training/progress/settings.ts';
import { drillMessages, formatSeconds } from '../../../messages/training/drills.ts';
import { Dial, stopsIn } from '../../components/dial.tsx';
import { Choice, Toggle } from '../../components/fields.tsx';
import { changeProfile, changeSettings, profile } from '../../storage/progress.ts';
import { inLanguage, language } from '../../storage/settings.ts';

const INTERVALS = [
  100, 150, 200, 250, 300, 340, 400, 500, 600, 700, 800, 1000, 1200, 1500, 2000, 2500, 3000, 4000, 5000, 7000,
  10_000,
];

/** More would not fit across a phone. */
const MOST_CHOICES = 8;

interface Bound<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function setting<Of extends Paced, Key extends keyof Settings[Of]>(
  of: Of,
  key: Key,
): Bound<Settings[Of][Key]> {
  return {
    value: profile.value[of][key],
    onChange: (value) => changeSettings(of, { ...profile.value[of], [key]: value }),
  };
}

type Props = Bound<number> & { readonly label: string; readonly range: Range };

export function NumberField({ range, ...field }: Props): VNode {
  const stops = stopsIn(range);
  return stops.length > MOST_CHOICES ? (
    <Dial {...field} stops={stops} />
  ) : (
    <Choice {...field} options={stops} name={String} />
  );
}

export function PaceFields({ range, ...dial }: Props): VNode {
  const messages = inLanguage(drillMessages);
  return (
    <div>
      <Dial
        {...dial}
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
