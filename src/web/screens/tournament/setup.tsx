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
import { settingsSchema } from '../../../events/tournament/file.ts';
import {
  DEFAULT_SETTINGS,
  FORMATS,
  PAIR_COUNT,
  TABLE_POINTS,
  TIE_BREAKS,
  type Settings,
} from '../../../events/tournament/model.ts';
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
}

type NumberSetting = 'win' | 'loss' | 'noShow' | 'target' | 'groupSize' | 'advance' | 'swissRounds';

/** Kept as it is typed, and afterwards for the club's next tournament. */
const draft = new Stored<Draft>(
  versioned({
    name: 'tournament-draft',
    schema: v.object({
      name: v.string(),
      pairs: v.string(),
      edits: v.optional(editsSchema),
      shuffle: v.boolean(),
      settings: settingsSchema,
    }),
  }),
  () => ({ name: '', pairs: '', shuffle: true, settings: DEFAULT_SETTINGS }),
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
export function ScoringFields(props: FieldsProps): VNode {
  const { settings, onChange } = props;
  const { setup: labels, tieBreaks: names } = inLanguage(tournamentMessages);
  const { tieBreaks } = settings;
  return (
    <details>
      <summary>{labels.more}</summary>
      <div class="stack">
        {(['win', 'loss', 'noShow'] as const).map((name) => (
          <NumberField key={name} {...props} name={name} range={TABLE_POINTS} />
        ))}
        <NumberField {...props} name="target" range={TARGET} />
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
                tieBreaks.includes(name) ? `${tieBreaks.indexOf(name) + 1}. ${names[name]}` : names[name]
              }
              value={tieBreaks.includes(name)}
              onChange={(isOn) =>
                onChange({
                  ...settings,
                  tieBreaks: isOn ? [...tieBreaks, name] : tieBreaks.filter((other) => other !== name),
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
  const { name, pairs: text, edits = {}, shuffle, settings } = draft.value;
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
        newTournament(name, shuffle ? shuffled(secureRandom(), pairs) : pairs, settings, randomWord()),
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
      <ScoringFields {...fields} />
      <Problem text={refusal && remarkOf(refusal).text} />
      <button class="button primary">{labels.start}</button>
    </Form>
  );
}
