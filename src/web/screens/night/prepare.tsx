import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { fail, ok } from '../../../core/result.ts';
import { scheduleBlinds, type Schedule } from '../../../events/poker-night/blinds.ts';
import { shareCase } from '../../../events/poker-night/chip-case.ts';
import { areValidShares, MINUTES, PLAYER_COUNT } from '../../../events/poker-night/night.ts';
import { nightMessages } from '../../../messages/events/poker-night.ts';
import { Problem, Stepper } from '../../components/fields.tsx';
import { ValueField, type Spelling } from '../../components/value-field.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { ChipCase, StartingStack } from './chip-case.tsx';
import { Players } from './players.tsx';
import type { NightCell } from './shelf.ts';

const MINUTES_A_STEP = 10;

const SHARES: Spelling<readonly number[]> = {
  read(text) {
    const shares = text
      .split(/[\s%/;,-]+/)
      .filter(Boolean)
      .map(Number);
    return areValidShares(shares, PLAYER_COUNT.max) ? ok(shares) : fail(inLanguage(nightMessages).badShares);
  },
  write: (shares) => shares.join(', '),
};

interface Props {
  readonly cell: NightCell;
  /** The label of the button that ends the set-up. */
  readonly done: string;
  /** Called once all is in order, with the blinds that the set-up asks for. */
  readonly onDone: (schedule: Schedule) => void;
}

export function Prepare({ cell, done, onDone }: Props): VNode {
  const [labels, night] = [inLanguage(nightMessages), cell.value];
  const root = useRef<HTMLDivElement>(null);
  const [wasTried, setTried] = useState(false);
  const players = Math.max(PLAYER_COUNT.min, night.players.length);
  const stacks = useMemo(() => shareCase(night.chipCase, players), [night.chipCase, players]);
  const shortage = stacks.ok
    ? undefined
    : labels.short[stacks.problem.code](stacks.problem.missing.count, stacks.problem.missing.value);
  const lack = night.players.length < PLAYER_COUNT.min ? labels.needPlayers : shortage;
  const fitsShares = areValidShares(night.shares, players);

  function finish(): void {
    setTried(true);
    // A field that cannot be read counts as 0 meanwhile, which nobody should play with unawares.
    const unread = root.current?.querySelector<HTMLElement>(
      'input[aria-invalid=true]:not(form *, details *)',
    );
    if (unread) return unread.focus();
    if (stacks.ok && !lack && fitsShares)
      onDone(scheduleBlinds(players, night.minutes, stacks.value.smallBlind));
  }

  return (
    <div ref={root} class="split night-halves">
      <Players cell={cell} />
      <div class="stack">
        <section class="panel stack">
          <ChipCase cell={cell} />
          {stacks.ok && <StartingStack stack={stacks.value.stack} />}
          <Problem text={shortage} />
        </section>
        <Stepper
          label={labels.minutes}
          value={night.minutes / MINUTES_A_STEP}
          range={{ min: MINUTES.min / MINUTES_A_STEP, max: MINUTES.max / MINUTES_A_STEP }}
          format={() => String(night.minutes)}
          onChange={(steps) => (cell.value = { ...night, minutes: Math.round(steps) * MINUTES_A_STEP })}
        />
        <ValueField
          label={labels.shares}
          spelling={SHARES}
          value={night.shares}
          keep={() => []}
          keyboard="text"
          problem={wasTried && !lack && !fitsShares ? labels.badShares : undefined}
          onChange={(shares) => (cell.value = { ...night, shares })}
        />
        <Problem text={wasTried ? lack : undefined} />
        <button class="button primary" onClick={finish}>
          {done}
        </button>
      </div>
    </div>
  );
}
