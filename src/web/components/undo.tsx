// The one undo. Whatever destroys says so here, on its own screen, until it is undone, dismissed or built upon.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { controlMessages } from '../../messages/common/controls.ts';
import { shellMessages } from '../../messages/common/shell.ts';
import { route } from '../app/router.ts';
import { inLanguage } from '../storage/settings.ts';
import { Icon } from './icon.tsx';

const MAX_OFFERS = 100;

interface Offer {
  readonly screen: string | undefined;
  readonly said: string;
  undo(): void;
  isPossible(): boolean;
}

const offers = signal<readonly Offer[]>([]);

/** `said` tells what was just done. `isPossible` turns false once undoing it would lose later work. */
export function offerUndo(said: string, undo: () => void, isPossible = (): boolean => true): void {
  offers.value = [...offers.value.slice(1 - MAX_OFFERS), { screen: route.value[0], said, undo, isPossible }];
}

export function changeUndoably<Value>(cell: { value: Value }, next: Value, said: string): void {
  const before = cell.value;
  cell.value = next;
  offerUndo(
    said,
    () => (cell.value = before),
    () => cell.value === next,
  );
}

/** Shows the latest offer; taking it uncovers the one before. */
export function UndoBar(): VNode {
  const own = offers.value.filter(({ screen }) => screen === route.value[0]);
  const offer = own.findLast((candidate) => candidate.isPossible());
  const drop = (gone: readonly Offer[]): void =>
    void (offers.value = offers.value.filter((other) => !gone.includes(other)));
  function take(taken: Offer): void {
    drop([taken]);
    taken.undo();
  }
  return (
    <div class="undo-bar" role="status">
      {offer && (
        <div class="notice">
          <p>{offer.said}</p>
          <button class="button compact" onClick={() => take(offer)}>
            <Icon name="undo" />
            {inLanguage(controlMessages).undo}
          </button>
          <button class="icon-button" aria-label={inLanguage(shellMessages).close} onClick={() => drop(own)}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
