import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Range } from '../../../core/checks.ts';
import { shuffled } from '../../../core/draws.ts';
import { secureRandom } from '../../../core/random.ts';
import { withEdits, type Edits } from '../../../core/sheet/listed.ts';
import { versioned } from '../../../core/versioned.ts';
import { TARGET } from '../../../games/sueca/rules/rules.ts';
import { newTournament } from '../../../events/tournament/changes.ts';
import { firstSettingsSchema } from '../../../events/tournament/file.ts';
import { openLedger } from '../../../events/tournament/ledger.ts';
import { entrantNamed } from '../../../events/tournament/names.ts';
import { regulationSchema, settingsSchema } from '../../../events/tournament/regulation-file.ts';
import {
  DEFAULT_REGULATION,
  TABLE_POINTS,
  TIE_BREAK_STEPS,
  TIE_BREAKS,
  type Regulation,
} from '../../../events/tournament/regulation.ts';
import { DEFAULT_SETTINGS, FORMATS, PAIR_COUNT, type Settings } from '../../../events/tournament/model.ts';
import { holdsPairs, listPairs, readPairs } from '../../../events/tournament/pair-list.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { replaceWith } from '../../app/router.ts';
import { Choice, Form, Problem, Stepper, TextField, Toggle } from '../../components/fields.tsx';
import { editsSchema, isTooLong, type ListDraft } from '../../components/list-draft.ts';
import { ListField } from '../../components/list-field.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { randomWord } from '../../storage/shelf.ts';
import { Stored, update } from '../../storage/stored.ts';
import { TOURNAMENTS } from './kind.ts';
import { remarkOf } from './remarks.ts';

interface Draft {
  readonly name: string;
  readonly pairs: string;
  readonly edits?: Edits | undefined;
  readonly shuffle: boolean;
  readonly settings: Settings;
  readonly regulation: Regulation;
}

const typedFields = {
  name: v.string(),
  pairs: v.string(),
  edits: v.optional(editsSchema),
  shuffle: v.boolean(),
};

type NumberSetting = 'groupSize' | 'advance' | 'swissRounds';

/** Kept as it is typed, and afterwards for the club's next tournament. */
const draft = new Stored<Draft>(
  versioned({
    name: 'tournament-draft',
    schema: v.object({ ...typedFields, settings: settingsSchema, regulation: regulationSchema }),
    upgrades: [
      v.pipe(
        v.object({ ...typedFields, settings: firstSettingsSchema }),
        v.transform((first) => ({ ...first, ...first.settings })),
      ),
    ],
  }),
  () => ({ name: '', pairs: '', shuffle: true, settings: DEFAULT_SETTINGS, regulation: DEFAULT_REGULATION }),
);

const pairsDraft = {
  get value(): ListDraft {
    return { text: draft.value.pairs, edits: draft.value.edits ?? {} };
  },
  set value({ text, edits }) {
    update(draft, { pairs: text, edits });
  },
};

interface FieldsProps {
  readonly settings: Settings;
  readonly onChange: (settings: Settings) => void;
}

function NumberField({
  settings,
  onChange,
  name,
  range,
}: FieldsProps & { readonly name: NumberSetting; readonly range: Range }): VNode {
  return (
    <Stepper
      label={inLanguage(tournamentMessages).setup[name]}
      value={settings[name]}
      range={range}
      onChange={(value) => onChange({ ...settings, [name]: value })}
    />
  );
}

/** The settings that may change at any time, since they draw nothing by themselves. */
export function ScoringFields(
  props: FieldsProps & {
    readonly regulation: Regulation;
    readonly onRegulation: (regulation: Regulation) => void;
  },
): VNode {
  const { settings, onChange, regulation, onRegulation } = props;
  const { setup: labels, tieBreaks: names } = inLanguage(tournamentMessages);
  const { ranking, points, match } = regulation;
  return (
    <details>
      <summary>{labels.more}</summary>
      <div class="stack">
        {(['win', 'loss', 'noShow'] as const).map((name) => (
          <Stepper
            key={name}
            label={labels[name]}
            value={points[name]}
            range={TABLE_POINTS}
            onChange={(value) => onRegulation({ ...regulation, points: { ...points, [name]: value } })}
          />
        ))}
        {match.kind === 'games' && (
          <Stepper
            label={labels.target}
            value={match.target}
            range={TARGET}
            onChange={(target) => onRegulation({ ...regulation, match: { ...match, target } })}
          />
        )}
        <Stepper
          label={labels.tables}
          value={settings.tables}
          range={{ min: 0, max: PAIR_COUNT.max / 2 }}
          format={(tables) => String(tables || labels.anyTables)}
          onChange={(tables) => onChange({ ...settings, tables })}
        />
        <fieldset class="field">
          <legend>{labels.tieBreaks}</legend>
          {TIE_BREAKS.map((name) => (
            <Toggle
              key={name}
              label={
                ranking.includes(TIE_BREAK_STEPS[name])
                  ? `${ranking.indexOf(TIE_BREAK_STEPS[name])}. ${names[name]}`
                  : names[name]
              }
              value={ranking.includes(TIE_BREAK_STEPS[name])}
              onChange={(isOn) =>
                onRegulation({
                  ...regulation,
                  ranking: isOn
                    ? [...ranking, TIE_BREAK_STEPS[name]]
                    : ranking.filter((other) => other !== TIE_BREAK_STEPS[name]),
                })
              }
            />
          ))}
        </fieldset>
      </div>
    </details>
  );
}

export function Setup(): VNode {
  const { setup: labels, formats } = inLanguage(tournamentMessages);
  const { name, pairs: text, edits = {}, shuffle, settings, regulation } = draft.value;
  const [wasTried, setTried] = useState(false);
  const listed = useMemo(() => listPairs(text, language.value), [text, language.value]);
  const lines = withEdits(listed, edits);
  const { pairs, problems } = readPairs(lines);
  // A repeated pair is entered once, so only the number of pairs can stop the start.
  const remarks = problems
    .filter(({ code }) => code !== 'too-few-pairs')
    .map((problem) => ({ ...remarkOf(problem), tone: 'warn' as const }));
  const refusal = wasTried ? problems.find(({ line }) => line === undefined) : undefined;
  const fields = { settings, onChange: (changed: Settings) => update(draft, { settings: changed }) };
  const { format } = settings;

  function start(): void {
    setTried(true);
    if (pairs.length === 0) return;
    replaceWith(
      'torneio',
      TOURNAMENTS.shelf.add(
        openLedger(
          newTournament({
            name,
            pairs: (shuffle ? shuffled(secureRandom(), pairs) : pairs).map(entrantNamed),
            settings,
            regulation,
            seed: randomWord(),
          }),
        ),
      ),
    );
  }

  return (
    <Form class="page stack" onSubmit={start}>
      <TextField
        label={labels.name}
        value={name}
        maxLength={60}
        onChange={(typed) => update(draft, { name: typed })}
      />
      <ListField
        label={labels.pairs}
        placeholder={labels.example}
        draft={pairsDraft}
        lines={isTooLong(text) ? [] : lines}
        remarks={remarks}
        count={pairs.length > 0 ? labels.count(pairs.length) : ''}
        fits={(sheet) => holdsPairs(sheet, language.value)}
      />
      <Choice
        label={labels.format}
        value={format}
        options={FORMATS}
        name={(option) => formats[option]}
        onChange={(chosen) => fields.onChange({ ...settings, format: chosen })}
      />
      {format === 'groups' && <NumberField {...fields} name="groupSize" range={PAIR_COUNT} />}
      {format === 'groups' && (
        <NumberField {...fields} name="advance" range={{ min: 1, max: settings.groupSize }} />
      )}
      {format === 'swiss' && <NumberField {...fields} name="swissRounds" range={{ min: 1, max: 20 }} />}
      {(format === 'groups' || format === 'knockout') && (
        <Toggle
          label={labels.redraw}
          value={settings.redraw}
          onChange={(redraw) => fields.onChange({ ...settings, redraw })}
        />
      )}
      <Toggle label={labels.shuffle} value={shuffle} onChange={(isOn) => update(draft, { shuffle: isOn })} />
      <ScoringFields
        {...fields}
        regulation={regulation}
        onRegulation={(changed) => update(draft, { regulation: changed })}
      />
      <Problem text={refusal && remarkOf(refusal).text} />
      <button class="button primary">{labels.start}</button>
    </Form>
  );
}
