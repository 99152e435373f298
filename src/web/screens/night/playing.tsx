import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { shareCase } from '../../../events/poker-night/chip-case.ts';
import {
  dealerOf,
  feesCents,
  knockOut,
  moveDealer,
  payoutsOf,
  poolCents,
  prizesOf,
  stillIn,
  undoLast,
  type Game,
  type Night,
} from '../../../events/poker-night/night.ts';
import { nightMessages } from '../../../messages/events/poker-night.ts';
import { controlMessages } from '../../../messages/common/controls.ts';
import { inLanguage } from '../../storage/settings.ts';
import { StartingStack } from './chip-case.tsx';
import { formatBlinds, formatTime } from './clock.tsx';
import { SplitDialog } from './split-dialog.tsx';
import { money, namesOf } from './wording.ts';

interface Played {
  readonly night: Night;
  readonly game: Game;
}

interface Props extends Played {
  readonly onChange: (game: Game) => void;
}

export function Seats({ night, game, onChange }: Props): VNode {
  const [labels, names] = [inLanguage(nightMessages), namesOf(night)];
  const [isSplitting, setSplitting] = useState(false);
  // Held here, so that closing the dialog by a slip loses nothing.
  const [stacks, setStacks] = useState<Readonly<Record<number, string>>>({});
  return (
    <section class="panel stack night-seats">
      <ol class="ledger">
        {stillIn(game).map((player) => (
          <li key={player} class="row">
            <span class="muted">{game.seats.indexOf(player) + 1}</span>
            <b class="grow">
              {names[player]}{' '}
              {player === dealerOf(game) && <span class="dealer-button">{labels.dealer}</span>}
            </b>
            <button
              class="button compact"
              aria-label={`${labels.out}: ${names[player]}`}
              onClick={() => onChange(knockOut(game, player))}
            >
              {labels.out}
            </button>
          </li>
        ))}
      </ol>
      <div class="row even">
        <button class="button" onClick={() => onChange(moveDealer(game))}>
          {labels.moveDealer}
        </button>
        <button class="button" onClick={() => setSplitting(true)}>
          {labels.split}
        </button>
      </div>
      {isSplitting && (
        <SplitDialog
          {...{ night, game }}
          typed={stacks}
          onType={setStacks}
          onAgree={onChange}
          onClose={() => setSplitting(false)}
        />
      )}
    </section>
  );
}

/** The latest knock-out or the split, with a way back that outlasts a reload. */
export function Latest({ night, game, onChange }: Props): VNode | null {
  const [labels, player] = [inLanguage(nightMessages), game.out.at(-1)];
  const said = game.splitStacks
    ? labels.wasSplit
    : player !== undefined && labels.isOut(at(namesOf(night), player));
  if (!said) return null;
  return (
    <div class="row latest" role="status">
      <p class="grow small">{said}</p>
      <button class="button compact" onClick={() => onChange(undoLast(game))}>
        {inLanguage(controlMessages).undo}
      </button>
    </div>
  );
}

export function Payouts({ night, game }: Played): VNode {
  const [labels, names] = [inLanguage(nightMessages), namesOf(night)];
  const settled = payoutsOf(night, game).map(({ player, cents }) => ({ name: names[player], cents }));
  const open = night.players.length - settled.length;
  const unclaimed = prizesOf(night)
    .slice(0, open)
    .map((cents) => ({ name: '…', cents }));
  return (
    <section class={`panel stack payouts ${open === 0 ? 'final' : ''}`}>
      <h2>{labels.payouts}</h2>
      <ol class="ledger">
        {[...unclaimed, ...settled].map(({ name, cents }, index) => (
          <li key={index} class="row">
            <span class="muted">{index + 1 + (index < unclaimed.length ? 0 : open - unclaimed.length)}</span>
            <span class="grow">{name}</span>
            <b>{money(cents)}</b>
          </li>
        ))}
      </ol>
      <p class="muted small">{labels.pool(money(poolCents(night)), money(feesCents(night)))}</p>
    </section>
  );
}

export function Blinds({ night: { chipCase, players }, game: { schedule } }: Played): VNode {
  const stacks = useMemo(() => shareCase(chipCase, players.length), [chipCase, players.length]);
  return (
    <details>
      <summary>{inLanguage(nightMessages).schedule}</summary>
      {stacks.ok && <StartingStack stack={stacks.value.stack} />}
      <ol class="ledger">
        {schedule.smallBlinds.map((blind, level) => (
          <li key={blind} class="row between">
            <span class="muted">{formatTime(level * schedule.levelMs)}</span>
            <b>{formatBlinds(blind)}</b>
          </li>
        ))}
      </ol>
    </details>
  );
}
