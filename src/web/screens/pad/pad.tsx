import './pad.css';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { isolated } from '../../../core/bidi.ts';
import { whole } from '../../../core/schemas.ts';
import { versioned } from '../../../core/versioned.ts';
import {
  BLANK_ENTRY,
  entryOf,
  entrySchema,
  pointsIn,
  type Entry,
  type PadResult,
} from '../../../events/pad/entry.ts';
import {
  dealerOf,
  gamesByDeal,
  matchOf,
  MAX_DEALS,
  nextPad,
  PAD_FILE,
  type Pad,
} from '../../../events/pad/pad.ts';
import { TOTAL_POINTS } from '../../../games/sueca/rules/cards.ts';
import { scoreOf } from '../../../games/sueca/rules/match.ts';
import { presetFor, PRESETS } from '../../../games/sueca/rules/rules.ts';
import { scoreboardOf } from '../../../games/sueca/rules/scene.ts';
import { byPair, bySeat, seatAfter, type ByPair, type BySeat } from '../../../games/sueca/rules/seats.ts';
import { isBandeira } from '../../../games/sueca/rules/worth.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { describeLastDeal } from '../../../messages/sueca/score.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { linkTo, route } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { Events, ExportButton, type EventKind } from '../../components/events.tsx';
import { changeUndoably, offerUndo } from '../../components/undo.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Shelf } from '../../storage/shelf.ts';
import { Stored } from '../../storage/stored.ts';
import { downloadRecord } from '../sueca/record-files.ts';
import { DealDialog } from './deal-dialog.tsx';
import { PadScore } from './scoreboard.tsx';
import { TableFields } from './table-fields.tsx';

const shelf = new Shelf(PAD_FILE, 'pad');

/** The deal being entered, so that a reload in the middle of a count loses no card. */
const draft = new Stored<{ pad: string; deal: number; entry: Entry } | undefined>(
  versioned({
    name: 'pad-draft',
    schema: v.object({ pad: v.string(), deal: whole(0, MAX_DEALS), entry: entrySchema }),
  }),
  () => undefined,
);

function namesOf({ names }: Pad): BySeat<string> {
  return bySeat((seat) => isolated(names[seat].trim()) || inLanguage(realCardsMessages).pad.player(seat + 1));
}

function pairsOf(pad: Pad): ByPair<string> {
  const [{ us, them, and }, names] = [inLanguage(tableMessages), namesOf(pad)];
  return byPair((pair) => {
    const partner = seatAfter(pair, 2);
    const isNamed = (pad.names[pair] + pad.names[partner]).trim() !== '';
    return isNamed ? and(names[pair], names[partner]) : pair === 0 ? us : them;
  });
}

function blankPad(): Pad {
  return { names: ['', '', '', ''], rules: PRESETS[presetFor(language.value)], firstDealer: 0, results: [] };
}

function Introduction(): VNode {
  const { title, text } = inLanguage(realCardsMessages).pad.empty;
  const sample = { ...blankPad(), results: [{ points: 95 }, { points: 48 }, { points: 64 }] };
  return (
    <div class="stack centred">
      <div class="baize pad-score stack" aria-hidden="true">
        <PadScore score={scoreboardOf(matchOf(sample), 0)} pairs={pairsOf(sample)} />
      </div>
      <h2>{title}</h2>
      <p class="muted">{text}</p>
    </div>
  );
}

const PADS: EventKind<Pad> = {
  screen: 'marcador',
  shelf,
  file: PAD_FILE,
  title: (pad) => pairsOf(pad).join(' × '),
  // The same people usually play on, so a new pad starts from the last one's table.
  create: () => shelf.add({ ...(shelf.get(shelf.ids()[0] ?? '').value ?? blankPad()), results: [] }),
  empty: () => <Introduction />,
};

function tagOf(result: PadResult, games: ByPair<number> | undefined, { rules }: Pad): string {
  const { tags } = inLanguage(realCardsMessages).pad;
  if (games === undefined) return tags.after;
  if (result.revoke !== undefined) return tags.revoke;
  if (games[0] === games[1]) return tags.tie;
  return isBandeira(result, rules) ? tags.bandeira : '';
}

function Deals({ pad, onOpen }: { readonly pad: Pad; readonly onOpen: (deal: number) => void }): VNode {
  const games = gamesByDeal(pad);
  return (
    <div class="panel">
      <ol class="ledger">
        {pad.results.map((result, deal) => (
          <li key={deal}>
            <button class="row pad-deal" onClick={() => onOpen(deal)}>
              <span class="grow">
                {inLanguage(tableMessages).deal(deal + 1)}{' '}
                <span class="warn small">{tagOf(result, games[deal], pad)}</span>
              </span>
              {pointsIn(entryOf(result)) !== undefined && (
                <span class="muted">
                  {result.points}–{TOTAL_POINTS - result.points}
                </span>
              )}
              <b>{games[deal]?.join('–')}</b>
            </button>
          </li>
        ))}
      </ol>
      <p class="muted small">{inLanguage(realCardsMessages).pad.correct}</p>
    </div>
  );
}

function ScorePad({ id, pad }: { readonly id: string; readonly pad: Pad }): VNode {
  const [labels, words] = [inLanguage(realCardsMessages).pad, inLanguage(tableMessages)];
  const [stored, match, pairs] = [shelf.get(id), matchOf(pad), pairsOf(pad)];
  const { winner } = scoreOf(match);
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
        <PadScore score={scoreboardOf(match, 0)} pairs={pairs} />
        <p role="status">
          {describeLastDeal(match, 0, language.value)}{' '}
          <b>
            {winner === null
              ? labels.deals(namesOf(pad)[dealerOf(pad, pad.results.length)])
              : labels.won(pairs[winner])}
          </b>
        </p>
      </div>
      {winner === null ? (
        <button class="button primary" onClick={() => open(pad.results.length)}>
          {labels.add}
        </button>
      ) : (
        <button
          class="button primary"
          onClick={() => location.assign(linkTo('marcador', shelf.add(nextPad(pad))))}
        >
          {labels.newMatch}
        </button>
      )}
      {pad.results.length > 0 && <Deals pad={pad} onOpen={open} />}
      <TableFields event={pad} onChange={(changed) => (stored.value = changed)} />
      <ExportButton kind={PADS} event={pad} />
      <button class="button" onClick={() => downloadRecord(match)}>
        {labels.record}
      </button>
      {edited && (
        <DealDialog
          title={words.deal(edited.deal + 1)}
          pairs={pairs}
          entry={edited.entry}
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
