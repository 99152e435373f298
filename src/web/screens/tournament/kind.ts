import type { Board } from '../../../events/tournament/board.ts';
import { countResults } from '../../../events/tournament/changes.ts';
import { TOURNAMENT_FILE } from '../../../events/tournament/file.ts';
import { applyChanges, isSameEvent, type Ledger } from '../../../events/tournament/ledger.ts';
import { changesLackedBy } from '../../../events/tournament/undo.ts';
import { listMessages } from '../../../messages/common/lists.ts';
import { deskMessages } from '../../../messages/events/organising/desk.ts';
import type { EventKind } from '../../components/events.tsx';
import { changeUndoably } from '../../components/undo.tsx';
import { isSame } from '../../storage/containment.ts';
import { inLanguage } from '../../storage/settings.ts';
import { randomWord } from '../../storage/shelf.ts';
import { titleOf } from './board/words.ts';
import { offerToUndo, stamped } from './change.ts';
import { timeOfChange } from './history/describe.ts';
import { shelf } from './shelf.ts';

export const NEW = 'novo';

export interface DeskProps {
  readonly id: string;
  readonly event: Ledger;
  readonly board: Board;
}

export interface PairProps extends DeskProps {
  readonly pair: number;
}

/** With the changes of both. Undefined if they disagree, or if either was exported before events had a history. */
function joined(here: Ledger, file: Ledger): Ledger | undefined {
  const both = isSame(here.start, file.start) ? applyChanges(here, changesLackedBy(here, file)) : undefined;
  return both?.ok ? both.value : undefined;
}

/** The file's state, reached by undoing what only this device did, which so stays in the history. */
function overruled(here: Ledger, file: Ledger): Ledger | undefined {
  const undoings = changesLackedBy(file, here).map(({ id }) => stamped({ undoes: id }));
  const common = applyChanges(here, undoings.toReversed());
  return common.ok ? joined(common.value, file) : undefined;
}

function update(id: string, file: Ledger): void {
  const stored = shelf.get(id);
  const [here, { updated }] = [stored.value, inLanguage(listMessages)];
  const extended = here && (joined(here, file) ?? overruled(here, file));
  if (here === undefined || extended === undefined) return changeUndoably(stored, file, updated);
  stored.value = extended;
  offerToUndo(id, changesLackedBy(here, extended), updated);
}

export const TOURNAMENTS: EventKind<Ledger> = {
  screen: 'torneio',
  shelf,
  file: TOURNAMENT_FILE,
  title: titleOf,
  create: () => NEW,
  versions: {
    areOfOneEvent: isSameEvent,
    describe(event) {
      const { progress, lastChanged } = inLanguage(deskMessages);
      const last = event.changes.at(-1);
      const figures = progress(event.pairs.length, countResults(event));
      return last ? `${figures} ${lastChanged(timeOfChange(last))}` : figures;
    },
    isAhead: (here, file) =>
      joined(here, file) === undefined &&
      (changesLackedBy(file, here).length > 0 || countResults(here) > countResults(file)),
    update,
    copy(event) {
      const own = { name: inLanguage(deskMessages).copyOf(titleOf(event)), seed: randomWord() };
      return { ...event, ...own, start: { ...event.start, ...own } };
    },
  },
};
