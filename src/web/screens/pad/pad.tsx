import './pad.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TOTAL_POINTS } from '../../../games/sueca/rules/cards.ts';
import { scoreOf } from '../../../games/sueca/rules/match.ts';
import { dealerOf, gamesByDeal, matchOf, PAD_FILE, type Pad } from '../../../events/pad/pad.ts';
import { presetFor, PRESETS } from '../../../games/sueca/rules/rules.ts';
import { scoreboardOf } from '../../../games/sueca/rules/scene.ts';
import {
  byPair,
  bySeat,
  seatAfter,
  SEATS,
  type ByPair,
  type BySeat,
} from '../../../games/sueca/rules/seats.ts';
import { isBandeira, type DealResult } from '../../../games/sueca/rules/worth.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { describeLastDeal } from '../../../messages/sueca/score.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { Score } from '../../components/card-table/score.tsx';
import { Events, ExportButton, type EventKind, type Opened } from '../../components/events.tsx';
import { Choice, TextField } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Shelf } from '../../storage/shelf.ts';
import { downloadRecord } from '../sueca/record-files.ts';
import { RulesFields } from '../sueca/rules-fields.tsx';
import { DealDialog } from './deal-dialog.tsx';

const shelf = new Shelf(PAD_FILE, 'pad');

function namesOf({ names }: Pad): BySeat<string> {
  return bySeat((seat) => names[seat].trim() || inLanguage(realCardsMessages).pad.player(seat + 1));
}

function pairsOf(pad: Pad): ByPair<string> {
  const [{ us, them, and }, names] = [inLanguage(tableMessages), namesOf(pad)];
  return byPair((pair) =>
    pad.names[pair] === '' ? ([us, them][pair] ?? '') : and(names[pair], names[seatAfter(pair, 2)]),
  );
}

/** The same people usually play on, so a new pad starts from the last one's table. */
function newPad(): Pad {
  const [latest = ''] = shelf.ids();
  const fresh: Pad = {
    names: ['', '', '', ''],
    rules: PRESETS[presetFor(language.value)],
    firstDealer: 0,
    results: [],
  };
  return { ...(shelf.get(latest).value ?? fresh), results: [] };
}

const PADS: EventKind<Pad> = {
  screen: 'marcador',
  shelf,
  file: PAD_FILE,
  title: (pad) => pairsOf(pad).join(' × '),
  create: () => shelf.add(newPad()),
};

function tagOf(result: DealResult, games: ByPair<number> | undefined, { rules }: Pad): string {
  const { tags } = inLanguage(realCardsMessages).pad;
  if (games === undefined) return tags.after;
  if (result.revoke !== undefined) return tags.revoke;
  if (games[0] === games[1]) return tags.tie;
  return isBandeira(result, rules) ? tags.bandeira : '';
}

function TableFields({ event: pad, onChange }: Opened<Pad>): VNode {
  const labels = inLanguage(realCardsMessages).pad;
  return (
    <details class="panel" open={pad.results.length === 0}>
      <summary>{labels.table}</summary>
      <div class="stack">
        <p class="muted small">{labels.order}</p>
        <div class="pad-names">
          {SEATS.map((seat) => (
            <TextField
              key={seat}
              label={labels.player(seat + 1)}
              value={pad.names[seat]}
              maxLength={16}
              onChange={(name) =>
                onChange({ ...pad, names: bySeat((other) => (other === seat ? name : pad.names[other])) })
              }
            />
          ))}
        </div>
        <Choice
          label={labels.firstDealer}
          value={pad.firstDealer}
          options={SEATS}
          name={(seat) => String(seat + 1)}
          onChange={(firstDealer) => onChange({ ...pad, firstDealer })}
        />
        <RulesFields rules={pad.rules} onChange={(rules) => onChange({ ...pad, rules })} />
      </div>
    </details>
  );
}

function ScorePad({ event: pad, onChange }: Opened<Pad>): VNode {
  const [labels, words] = [inLanguage(realCardsMessages).pad, inLanguage(tableMessages)];
  const [edited, setEdited] = useState<number>();
  const [match, games, pairs] = [matchOf(pad), gamesByDeal(pad), pairsOf(pad)];
  const { winner } = scoreOf(match);

  function save(deal: number, result: DealResult | undefined): void {
    onChange({ ...pad, results: pad.results.toSpliced(deal, 1, ...(result ? [result] : [])) });
    setEdited(undefined);
  }

  return (
    <div class="page stack">
      <div class="baize pad-score stack centred">
        {pad.names[0] !== '' && (
          <p class="small">
            {words.us}: {pairs[0]} · {words.them}: {pairs[1]}
          </p>
        )}
        <Score {...scoreboardOf(match, 0)} />
        <p role="status">
          {describeLastDeal(match, 0, language.value)}{' '}
          <b>
            {winner === null
              ? labels.deals(namesOf(pad)[dealerOf(pad, pad.results.length)])
              : labels.won(pairs[winner])}
          </b>
        </p>
      </div>
      {winner === null && (
        <button class="button primary" onClick={() => setEdited(pad.results.length)}>
          {labels.add}
        </button>
      )}
      {pad.results.length > 0 && (
        <div class="panel">
          <ol class="ledger">
            {pad.results.map((result, deal) => (
              <li key={deal}>
                <button class="row pad-deal" onClick={() => setEdited(deal)}>
                  <span class="grow">
                    {words.deal(deal + 1)} <span class="warn small">{tagOf(result, games[deal], pad)}</span>
                  </span>
                  {result.revoke === undefined && (
                    <span class="muted">
                      {result.points}–{TOTAL_POINTS - result.points}
                    </span>
                  )}
                  <b>{games[deal]?.join('–')}</b>
                </button>
              </li>
            ))}
          </ol>
          <p class="muted small">{labels.correct}</p>
        </div>
      )}
      <TableFields event={pad} onChange={onChange} />
      <ExportButton kind={PADS} event={pad} />
      <button class="button" onClick={() => downloadRecord(match)}>
        {labels.record}
      </button>
      {edited !== undefined && (
        <DealDialog
          title={words.deal(edited + 1)}
          pairs={pairs}
          result={pad.results[edited]}
          onSave={(result) => save(edited, result)}
          onClose={() => setEdited(undefined)}
        />
      )}
    </div>
  );
}

export function Screen({ params: [id] }: ScreenProps): VNode {
  return (
    <Events kind={PADS} id={id}>
      {(opened) => <ScorePad {...opened} />}
    </Events>
  );
}
