import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { at, sum } from '../../../../core/lists.ts';
import { LEAD_IN_MS } from '../../../../training/drills/beat.ts';
import type { FlashSettings } from '../../../../training/drills/flash.ts';
import { runningTotals } from '../../../../training/drills/totals.ts';
import type { Settings } from '../../../../training/progress/settings.ts';
import { describeFlash, flashMessages } from '../../../../messages/training/flash-drill.ts';
import { formatTerm } from '../../../../messages/programs/sum-race.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { speak, stopSpeaking, wakeVoice } from '../../../device/speech.ts';
import { Flash } from '../../sum-race/flash.tsx';
import { Keypad } from '../../sum-race/keypad.tsx';
import { Trail, Verdict } from '../feedback.tsx';
import type { Plan, Showing } from '../plan.ts';

type Numbers = readonly number[];

export function Replay({ numbers }: { readonly numbers: Numbers }): VNode {
  const steps = runningTotals(numbers).map((total, index) => {
    const number = at(numbers, index);
    return { item: (index > 0 && number > 0 ? '+' : '') + formatTerm(number), total: String(total) };
  });
  return <Trail label={inLanguage(flashMessages).replay} steps={steps} />;
}

interface SpokenProps extends Showing {
  readonly numbers: Numbers;
  readonly interval: number;
  readonly isUnseen: boolean;
}

/** Each number waits for the one before to be said, and so does the question. If one is not, they all show instead. */
function Spoken({ isUnseen, ...flash }: SpokenProps): VNode {
  const { minus, voiceFailed } = inLanguage(flashMessages);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => stopSpeaking, [hasFailed]);
  async function say(index: number): Promise<void> {
    const words = String(flash.numbers[index]).replace('-', `${minus} `);
    if (!(await speak(words, Math.min(2, Math.max(1, 1000 / flash.interval))))) setFailed(true);
  }
  return (
    <>
      {hasFailed ? (
        <Flash key="shown" {...flash} />
      ) : (
        <Flash {...flash} isUnseen={isUnseen} accompany={say} />
      )}
      {hasFailed && <p class="warn small centred">{voiceFailed}</p>}
    </>
  );
}

type SharedPart = Omit<Plan<Numbers>, 'rounds' | 'draw'>;

/** All of a plan but where its sums come from. */
export function flashPlan(settings: FlashSettings, voice: Settings['voice'] = 'seen'): SharedPart {
  const { digits, count, interval, unit } = settings;
  return {
    drill: 'flash',
    detail: `${unit === 1 ? digits : 2}×${count}`,
    interval,
    prepare: voice === 'seen' ? undefined : wakeVoice,
    introduce: () => describeFlash(settings, language.value),
    show: (numbers, showing) =>
      voice === 'seen' ? (
        <Flash numbers={numbers} interval={interval} {...showing} />
      ) : (
        <Spoken numbers={numbers} interval={interval} isUnseen={voice === 'heard'} {...showing} />
      ),
    ask: (_, { onAnswer }) => <Keypad onAnswer={(given) => onAnswer([given])} />,
    mark: (numbers, [given]) => [given === sum(numbers)],
    // A voice may take longer than the pace allows it.
    paceOf:
      voice === 'seen' ? undefined : (_, shownFor) => Math.max(interval, (shownFor - LEAD_IN_MS) / count),
    review: (numbers, { given: [given] }) => (
      <>
        <Verdict answer={String(sum(numbers))} given={String(given)} />
        {given !== sum(numbers) && <Replay numbers={numbers} />}
      </>
    ),
  };
}
