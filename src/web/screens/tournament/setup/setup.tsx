import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { shuffled } from '../../../../core/draws.ts';
import { secureRandom } from '../../../../core/random.ts';
import { withEdits } from '../../../../core/sheet/listed.ts';
import { newTournament } from '../../../../events/tournament/changes.ts';
import { openLedger } from '../../../../events/tournament/ledger.ts';
import { holdsPairs, listPairs } from '../../../../events/tournament/pair-list.ts';
import { drawPartners } from '../../../../events/tournament/partners.ts';
import { pairMessages } from '../../../../messages/events/organising/pairs.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { replaceWith } from '../../../app/router.ts';
import { Choice, Problem, TextField, Toggle } from '../../../components/fields.tsx';
import { isTooLong } from '../../../components/list-draft.ts';
import { ListField } from '../../../components/list-field.tsx';
import { changeUndoably } from '../../../components/undo.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { randomWord } from '../../../storage/shelf.ts';
import { update } from '../../../storage/stored.ts';
import { inLine } from '../board/words.ts';
import { CheckedForm } from '../number-fields.tsx';
import { peopleOf } from '../pairs/pair-list.tsx';
import { namedPrizes } from '../plan/prize-fields.tsx';
import { LONGEST_TITLE } from '../plan/regulation-page.tsx';
import { RulebookFields } from '../plan/rulebook-fields.tsx';
import { shelf } from '../shelf.ts';
import { draft, listDraft } from './draft.ts';
import { pairsListed, singlesListed } from './entries.ts';

export function Setup(): VNode {
  const [{ setup: labels }, { singles: words }] = [inLanguage(tournamentMessages), inLanguage(pairMessages)];
  const {
    name,
    pairs: text,
    edits = {},
    shuffle,
    settings,
    regulation,
    prizes = [],
    hasSingles = false,
  } = draft.value;
  const [wasTried, setTried] = useState(false);
  const listed = useMemo(() => listPairs(text, language.value), [text, language.value]);
  const lines = withEdits(listed, edits);
  const { pairs, singles, count, remarks, refusal } = (hasSingles ? singlesListed : pairsListed)(lines);

  function drawAnew(): void {
    const drawn = { ...draft.value, partners: drawPartners(secureRandom(), singles) };
    if (pairs.length > 0) changeUndoably(draft, drawn, words.drawn);
    else draft.value = drawn;
  }

  function start(): void {
    setTried(true);
    if (refusal !== undefined) return;
    if (pairs.length === 0) drawAnew();
    const entered = hasSingles ? singlesListed(lines).pairs : pairs;
    const tournament = newTournament({
      name,
      pairs: shuffle ? shuffled(secureRandom(), entered) : entered,
      settings,
      regulation,
      prizes: namedPrizes(prizes),
      seed: randomWord(),
    });
    // The next tournament's partners are drawn afresh.
    update(draft, { partners: undefined });
    replaceWith('torneio', shelf.add(openLedger(tournament)));
  }

  return (
    <div class="page">
      <CheckedForm onSubmit={start}>
        <TextField
          label={labels.name}
          value={name}
          maxLength={LONGEST_TITLE}
          onChange={(typed) => update(draft, { name: typed })}
        />
        <Choice
          label={words.label}
          value={hasSingles}
          options={[false, true]}
          name={(isOn) => words.kinds[isOn ? 'singles' : 'pairs']}
          onChange={(isOn) => update(draft, { hasSingles: isOn })}
        />
        <ListField
          label={hasSingles ? words.list : labels.pairs}
          placeholder={hasSingles ? words.example : labels.example}
          draft={listDraft}
          lines={isTooLong(text) ? [] : lines}
          {...{ remarks, count }}
          fits={(sheet) => holdsPairs(sheet, language.value)}
        />
        {hasSingles && refusal === undefined && (
          <>
            <button type="button" class="button" onClick={drawAnew}>
              {words.draw}
            </button>
            <div role="status">
              <ol class="numbered partners">
                {pairs.map((pair) => (
                  <li key={pair.name}>{inLine(isolated(pair.name), peopleOf(pair))}</li>
                ))}
              </ol>
            </div>
          </>
        )}
        <Toggle
          label={labels.shuffle}
          value={shuffle}
          onChange={(isOn) => update(draft, { shuffle: isOn })}
        />
        <RulebookFields
          rulebook={{ regulation, settings, prizes }}
          onChange={(changes) => update(draft, changes)}
          isDrawn={false}
        />
        <Problem text={wasTried ? refusal : ''} />
        <button class="button primary">{labels.start}</button>
      </CheckedForm>
    </div>
  );
}
