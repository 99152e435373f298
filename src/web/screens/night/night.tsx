import './night.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { shareCase } from '../../../events/poker-night/chip-case.ts';
import { NIGHT_FILE } from '../../../events/poker-night/file.ts';
import {
  feesCents,
  isOver,
  knockOut,
  moveDealer,
  NEW_NIGHT,
  payoutsOf,
  poolCents,
  prizesOf,
  stillIn,
  undoLast,
  type Game,
  type Night,
} from '../../../events/poker-night/night.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { Events, ExportButton, type EventKind, type Opened } from '../../components/events.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { Shelf } from '../../storage/shelf.ts';
import { BlindClock, formatBlinds, formatTime } from './clock.tsx';
import { money, Prepare, StartingStack } from './prepare.tsx';
import { SplitDialog } from './split-dialog.tsx';

const shelf = new Shelf(NIGHT_FILE, 'night');

const NIGHTS: EventKind<Night> = {
  screen: 'noite',
  shelf,
  file: NIGHT_FILE,
  title: ({ players }) =>
    players.map(({ nome }) => nome).join(', ') || inLanguage(shellMessages).titles.noite,
  // The host's case of chips is the same from one night to the next.
  create: () =>
    shelf.add({ ...NEW_NIGHT, chipCase: (shelf.get(shelf.ids()[0] ?? '').value ?? NEW_NIGHT).chipCase }),
};

interface GameProps {
  readonly night: Night;
  readonly game: Game;
  readonly onChange: (game: Game | undefined) => void;
}

function Seats({ night, game, onChange }: GameProps): VNode {
  const labels = inLanguage(realCardsMessages).night;
  const [isSplitting, setSplitting] = useState(false);
  return (
    <section class="panel stack">
      <ol class="ledger">
        {stillIn(game).map((player) => (
          <li key={player} class="row">
            <span class="muted">{game.seats.indexOf(player) + 1}</span>
            <b class="grow">
              {night.players[player]?.nome}{' '}
              {player === game.dealer && <span class="dealer-button">{labels.dealer}</span>}
            </b>
            <button
              class="button compact"
              aria-label={`${labels.out}: ${night.players[player]?.nome}`}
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
        <SplitDialog night={night} game={game} onAgree={onChange} onClose={() => setSplitting(false)} />
      )}
    </section>
  );
}

function Payouts({ night, game }: Omit<GameProps, 'onChange'>): VNode {
  const labels = inLanguage(realCardsMessages).night;
  const settled = payoutsOf(night, game).map(({ player, cents }) => ({
    name: night.players[player]?.nome,
    cents,
  }));
  const open = night.players.length - settled.length;
  const unclaimed = prizesOf(night)
    .slice(0, open)
    .map((cents) => ({ name: '…', cents }));
  return (
    <section class="panel stack payouts">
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

function Playing(props: GameProps): VNode {
  const { night, game, onChange } = props;
  const labels = inLanguage(realCardsMessages).night;
  const { schedule, clock } = game;
  const stacks = useMemo(() => shareCase(night.chipCase, night.players.length), [night.chipCase]);
  const hasEnding = game.out.length > 0 || isOver(game);
  return (
    <>
      {!isOver(game) && (
        <BlindClock
          schedule={schedule}
          clock={clock}
          onChange={(changed) => onChange({ ...game, clock: changed })}
        />
      )}
      {!isOver(game) && <Seats {...props} />}
      <Payouts night={night} game={game} />
      {hasEnding && (
        <button class="button" onClick={() => onChange(undoLast(game))}>
          {inLanguage(webGamesMessages).undo}
        </button>
      )}
      {!hasEnding && clock.elapsed === 0 && clock.since === null && (
        <button class="button" onClick={() => onChange(undefined)}>
          {labels.back}
        </button>
      )}
      <details>
        <summary>{labels.schedule}</summary>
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
    </>
  );
}

function PokerNight(opened: Opened<Night>): VNode {
  const { event: night, onChange } = opened;
  return (
    <div class="page stack">
      {night.game ? (
        <Playing night={night} game={night.game} onChange={(game) => onChange({ ...night, game })} />
      ) : (
        <Prepare {...opened} />
      )}
      <ExportButton kind={NIGHTS} event={night} />
      <p class="muted small centred">{inLanguage(realCardsMessages).night.noMoney}</p>
    </div>
  );
}

export function Screen({ params: [id] }: ScreenProps): VNode {
  return (
    <Events kind={NIGHTS} id={id}>
      {(opened) => <PokerNight {...opened} />}
    </Events>
  );
}
