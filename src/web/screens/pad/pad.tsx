import './pad.css';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { whole } from '../../../core/schemas.ts';
import { versioned } from '../../../core/versioned.ts';
import { BLANK_ENTRY, entryOf, entrySchema, type Entry, type PadResult } from '../../../events/pad/entry.ts';
import { MAX_DEALS, nextPad, padOutcome, PAD_FILE, matchesOf, type Pad } from '../../../events/pad/pad.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { linkTo, route } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { Events, ExportButton, type EventKind } from '../../components/events.tsx';
import { changeUndoably, offerUndo } from '../../components/undo.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { Stored } from '../../storage/stored.ts';
import { AddToClub } from '../club/pad-button.tsx';
import { downloadRecord } from '../sueca/record-files.ts';
import { DealDialog } from './deal-dialog.tsx';
import { Deals } from './deals.tsx';
import { PadScore, PadStatus } from './scoreboard.tsx';
import { blankPad, pads, pairsOf } from './shelf.ts';
import { TableFields } from './table-fields.tsx';

/** The deal being entered, so that a reload in the middle of a count loses no card. */
const draft = new Stored<{ pad: string; deal: number; entry: Entry } | undefined>(
  versioned({
    name: 'pad-draft',
    schema: v.object({ pad: v.string(), deal: whole(0, MAX_DEALS), entry: entrySchema }),
  }),
  () => undefined,
);

function Introduction(): VNode {
  const { title, text } = inLanguage(realCardsMessages).pad.empty;
  const sample = { ...blankPad(), results: [{ points: 95 }, { points: 48 }, { points: 64 }] };
  return (
    <div class="stack centred">
      <div class="baize pad-score stack" aria-hidden="true">
        <PadScore pad={sample} />
      </div>
      <h2>{title}</h2>
      <p class="muted">{text}</p>
    </div>
  );
}

const PADS: EventKind<Pad> = {
  screen: 'marcador',
  shelf: pads,
  file: PAD_FILE,
  title: (pad) => pairsOf(pad).join(' × '),
  // The same people usually play on, so a new pad starts from the last one's table.
  create: () => {
    const last = pads.get(pads.ids()[0] ?? '').value;
    return pads.add(last && !last.sendTo ? { ...last, results: [] } : blankPad());
  },
  empty: () => <Introduction />,
};

/** What can be done with a finished match. */
function Ending({ id, pad }: { readonly id: string; readonly pad: Pad }): VNode {
  const { send, newMatch } = inLanguage(realCardsMessages).pad;
  return pad.sendTo ? (
    <a class="button primary" href={linkTo(...pad.sendTo, id)}>
      {send}
    </a>
  ) : (
    <button
      class="button primary"
      onClick={() => location.assign(linkTo('marcador', pads.add(nextPad(pad))))}
    >
      {newMatch}
    </button>
  );
}

function ScorePad({ id, pad }: { readonly id: string; readonly pad: Pad }): VNode {
  const [labels, words] = [inLanguage(realCardsMessages).pad, inLanguage(tableMessages)];
  const [stored, pairs] = [pads.get(id), pairsOf(pad)];
  const edited = draft.value?.pad === id ? draft.value : undefined;
  const entryAt = (deal: number): Entry => (pad.results[deal] ? entryOf(pad.results[deal]) : BLANK_ENTRY);
  const open = (deal: number): void => void (draft.value = { pad: id, deal, entry: entryAt(deal) });

  function save(deal: number, result?: PadResult): void {
    const next = { ...pad, results: pad.results.toSpliced(deal, 1, ...(result ? [result] : [])) };
    draft.value = undefined;
    if (deal >= pad.results.length) stored.value = next;
    else changeUndoably(stored, next, (result ? labels.corrected : labels.removed)(deal + 1));
  }

  function close(deal: number, entry: Entry): void {
    draft.value = undefined;
    if (JSON.stringify(entry) === JSON.stringify(entryAt(deal))) return;
    const reopen = (): void => void (draft.value = { pad: id, deal, entry });
    offerUndo(
      labels.notSaved(deal + 1),
      reopen,
      () => stored.value === pad && route.value[1] === id && !draft.value,
    );
  }

  return (
    <div class="page stack">
      <div class="baize pad-score stack centred">
        <PadScore pad={pad} />
        <PadStatus pad={pad} />
      </div>
      {padOutcome(pad) && !pad.sendTo && <AddToClub pad={id} />}
      {padOutcome(pad) ? (
        <Ending id={id} pad={pad} />
      ) : (
        <button class="button primary" onClick={() => open(pad.results.length)}>
          {labels.add}
        </button>
      )}
      {pad.sendTo && !padOutcome(pad) && (
        <a class="button" href={linkTo(...pad.sendTo, id)}>
          {labels.back}
        </a>
      )}
      {pad.results.length > 0 && <Deals pad={pad} onOpen={open} />}
      <TableFields stored={stored} pad={pad} />
      <ExportButton kind={PADS} event={pad} />
      {matchesOf(pad).map((record, set) => (
        <button key={set} class="button" onClick={() => downloadRecord(record)}>
          {pad.sets === undefined ? labels.record : labels.setRecord(set + 1)}
        </button>
      ))}
      {edited && (
        <DealDialog
          title={words.deal(edited.deal + 1)}
          pairs={pairs}
          entry={edited.entry}
          hasBandeira={pad.rules.fixedDeals === undefined}
          onChange={(entry) => (draft.value = { ...edited, entry })}
          onSave={(result) => save(edited.deal, result)}
          onRemove={pad.results[edited.deal] && (() => save(edited.deal))}
          onClose={() => close(edited.deal, edited.entry)}
        />
      )}
    </div>
  );
}

export function Screen({ params: [id] }: ScreenProps): VNode {
  return (
    <Events kind={PADS} id={id}>
      {({ event }) => <ScorePad id={id ?? ''} pad={event} />}
    </Events>
  );
}
