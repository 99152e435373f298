import './night.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { secureRandom } from '../../../core/random.ts';
import type { Schedule } from '../../../events/poker-night/blinds.ts';
import { NIGHT_FILE } from '../../../events/poker-night/file.ts';
import { drawSeats, isOver, type Game, type Night } from '../../../events/poker-night/night.ts';
import { reschedule } from '../../../events/poker-night/revise.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { nightMessages } from '../../../messages/events/poker-night.ts';
import { linkTo, route, useBackStep } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { Events, ExportButton, type EventKind, type Opened } from '../../components/events.tsx';
import { changeUndoably, offerUndo } from '../../components/undo.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { BlindClock, ClockFace } from './clock.tsx';
import { Blinds, Latest, Payouts, Seats } from './playing.tsx';
import { Prepare } from './prepare.tsx';
import { cellOf, nights, revision, startNight, type NightCell } from './shelf.ts';
import { namesOf } from './wording.ts';

function Introduction(): VNode {
  const { title, text } = inLanguage(nightMessages).empty;
  return (
    <div class="stack centred">
      <div class="tiled blind-clock stack" aria-hidden="true">
        <ClockFace schedule={{ smallBlinds: [10, 20, 30, 40], levelMs: 720_000 }} level={2} left={462_000} />
      </div>
      <h2>{title}</h2>
      <p class="muted">{text}</p>
    </div>
  );
}

const NIGHTS: EventKind<Night> = {
  screen: 'noite',
  shelf: nights,
  file: NIGHT_FILE,
  title: (night) => namesOf(night).join(', ') || inLanguage(shellMessages).titles.noite,
  create: () => startNight(),
  empty: () => <Introduction />,
};

interface Props {
  readonly id: string;
  readonly cell: NightCell;
  readonly game: Game;
}

function Playing({ id, cell, game }: Props): VNode {
  const [labels, night] = [inLanguage(nightMessages), cell.value];
  const revise = (changed: Night): void => void (revision.value = { id, night: changed });
  const draft = revision.value?.id === id ? cellOf(() => revision.value?.night ?? night, revise) : undefined;
  const played = { night, game, onChange: (next: Game) => (cell.value = { ...night, game: next }) };
  useBackStep(draft !== undefined, cancel);
  useLayoutEffect(() => scrollTo(0, 0), [draft === undefined, isOver(game)]);

  function cancel(): void {
    const dropped = draft?.value ?? night;
    revision.value = undefined;
    if (JSON.stringify(dropped) === JSON.stringify(night)) return;
    offerUndo(
      labels.dropped,
      () => revise(dropped),
      () => cell.value === night && route.value[1] === id && !revision.value,
    );
  }

  function keepChanges(changed: Night, schedule: Schedule): void {
    const revised = reschedule({ ...(changed.game ?? game), clock: game.clock }, schedule, Date.now());
    changeUndoably(cell, { ...changed, game: revised }, labels.changed);
    revision.value = undefined;
  }

  function redraw(): void {
    changeUndoably(cell, { ...night, game: drawSeats(night, game.schedule, secureRandom()) }, labels.redrawn);
  }

  const hasBegun = game.out.length > 0 || game.clock.elapsed > 0 || game.clock.since !== null;
  return (
    <div class={draft ? 'stack revising' : 'split night-halves'}>
      {isOver(game) ? (
        !draft && <Payouts {...played} />
      ) : (
        <BlindClock {...game} onChange={(clock) => played.onChange({ ...game, clock })} />
      )}
      {draft ? (
        <>
          <p class="muted small">{labels.whatStays}</p>
          <Prepare
            cell={draft}
            done={labels.keepChanges}
            onDone={(schedule) => keepChanges(draft.value, schedule)}
          />
          <button class="button" onClick={cancel}>
            {labels.cancel}
          </button>
        </>
      ) : (
        <div class="stack">
          {!isOver(game) && <Seats {...played} />}
          <Latest {...played} />
          {isOver(game) ? (
            <button
              class="button primary"
              onClick={() => location.assign(linkTo('noite', nights.add({ ...night, game: undefined })))}
            >
              {labels.another}
            </button>
          ) : (
            <Payouts {...played} />
          )}
          {!game.splitStacks && (
            <button class="button" onClick={() => revise(night)}>
              {labels.back}
            </button>
          )}
          {!hasBegun && !isOver(game) && (
            <button class="button" onClick={redraw}>
              {labels.redraw}
            </button>
          )}
          <Blinds {...played} />
        </div>
      )}
    </div>
  );
}

function PokerNight({ id, event: night }: Opened<Night> & { readonly id: string }): VNode {
  const labels = inLanguage(nightMessages);
  const stored = nights.get(id);
  const cell = cellOf(
    () => stored.value ?? night,
    (next) => (stored.value = next),
  );
  const draw = (schedule: Schedule): void =>
    void (cell.value = { ...night, game: drawSeats(night, schedule, secureRandom()) });
  return (
    <div class="page wide stack">
      {night.game ? (
        <Playing id={id} cell={cell} game={night.game} />
      ) : (
        <Prepare cell={cell} done={labels.start} onDone={draw} />
      )}
      <div class="stack night-foot">
        <ExportButton kind={NIGHTS} event={night} />
        <p class="muted small centred">{labels.noMoney}</p>
      </div>
    </div>
  );
}

export function Screen({ params: [id] }: ScreenProps): VNode {
  return (
    <Events kind={NIGHTS} id={id}>
      {(opened) => <PokerNight id={id ?? ''} {...opened} />}
    </Events>
  );
}
