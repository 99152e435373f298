import { useState } from 'preact/hooks';
import {
  combine,
  mergeSittings,
  totalsOf,
  type Drill,
  type Totals,
} from '../../../training/progress/sittings.ts';
import { changeProfile, profile } from '../../storage/progress.ts';
import { playSound } from '../../device/sound.ts';

interface OpenSitting {
  /** One for each round so far. */
  readonly rounds: readonly Totals[];
  readonly record: (marks: readonly boolean[], pace: number, detail: string) => void;
}

/** A sitting that is saved at every round, so that leaving halfway loses nothing. */
export function useSitting(drill: Drill): OpenSitting {
  const [time] = useState(Date.now);
  const [rounds, setRounds] = useState<readonly Totals[]>([]);
  function record(marks: readonly boolean[], pace: number, detail: string): void {
    const played = [...rounds, totalsOf(marks, pace)];
    setRounds(played);
    changeProfile({
      sittings: mergeSittings(profile.value.sittings, [{ time, drill, detail, ...combine(played) }]),
    });
    playSound(marks.every(Boolean) ? 'right' : 'wrong');
  }
  return { rounds, record };
}
