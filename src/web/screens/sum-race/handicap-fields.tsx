import type { VNode } from 'preact';
import type { Handicap } from '../../../games/sum-race/handicap.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { Choice } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';

const RANGES = [
  { min: 1, max: 3 },
  { min: 1, max: 5 },
  { min: 1, max: 10 },
  { min: 5, max: 20 },
  { min: 10, max: 99 },
];
const INTERVALS = [3000, 2000, 1500, 1000, 700, 400];
const CAPS = [3, 5, 10, 20, null];

const rangeName = ({ min, max }: Pick<Handicap, 'min' | 'max'>): string => `${min}–${max}`;
const seconds = (interval: number): string => formatNumber(interval / 1000, language.value, 1);

export function describeHandicap(handicap: Handicap): string {
  const { summary } = inLanguage(webGamesMessages).race;
  return summary(rangeName(handicap), seconds(handicap.interval), handicap.cap);
}

interface Props {
  readonly value: Handicap;
  readonly onChange: (handicap: Handicap) => void;
}

export function HandicapFields({ value, onChange }: Props): VNode {
  const labels = inLanguage(webGamesMessages).race;
  return (
    <>
      <Choice
        label={labels.numbers}
        value={RANGES.find((range) => rangeName(range) === rangeName(value))}
        options={RANGES}
        name={rangeName}
        onChange={(range) => onChange({ ...value, ...range })}
      />
      <Choice
        label={labels.pace}
        value={value.interval}
        options={INTERVALS}
        name={seconds}
        onChange={(interval) => onChange({ ...value, interval })}
      />
      <Choice
        label={labels.cap}
        value={value.cap}
        options={CAPS}
        name={(cap) => (cap === null ? labels.noCap : String(cap))}
        onChange={(cap) => onChange({ ...value, cap })}
      />
    </>
  );
}
