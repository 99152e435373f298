import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Range } from '../../../core/checks.ts';
import { shuffled } from '../../../core/draws.ts';
import { secureRandom } from '../../../core/random.ts';
import { versioned } from '../../../core/versioned.ts';
import { TARGET } from '../../../games/sueca/rules/rules.ts';
import { newTournament } from '../../../events/tournament/changes.ts';
import { settingsSchema } from '../../../events/tournament/file.ts';
import {
  DEFAULT_SETTINGS,
  FORMATS,
  MAX_FILE_BYTES,
  PAIR_COUNT,
  TABLE_POINTS,
  TIE_BREAKS,
  type Settings,
} from '../../../events/tournament/model.ts';
import { parsePairs } from '../../../events/tournament/names.ts';
import { describeSheetProblem, tournamentMessages } from '../../../messages/events/tournament.ts';
import { replaceWith } from '../../app/router.ts';
import { Choice, Form, Problem, Stepper, TextField, Toggle } from '../../components/fields.tsx';
import { FileButton, readFileText } from '../../components/files.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { randomWord } from '../../storage/shelf.ts';
import { Stored, update } from '../../storage/stored.ts';
import { TOURNAMENTS } from './kind.ts';

interface Draft {
  readonly name: string;
  readonly pairs: string;
  readonly shuffle: boolean;
  readonly settings: Settings;
}

type NumberSetting = 'win' | 'loss' | 'noShow' | 'target' | 'groupSize' | 'advance' | 'swissRounds';

/** Kept as it is typed, and afterwards for the club's next tournament. */
const draft = new Stored<Draft>(
  versioned({
    name: 'tournament-draft',
    schema: v.object({ name: v.string(), pairs: v.string(), shuffle: v.boolean(), settings: settingsSchema }),
  }),
  () => ({ name: '', pairs: '', shuffle: true, settings: DEFAULT_SETTINGS }),
);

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
  const { setup: labels, formats, tooLarge } = inLanguage(tournamentMessages);
  const { name, pairs: text, shuffle, settings } = draft.value;
  const [fileProblem, setFileProblem] = useState('');
  const [wasTried, setTried] = useState(false);
  const { pairs, problems } = parsePairs(text);
  const shown = problems.filter(({ code }) => wasTried || code !== 'too-few-pairs').slice(0, 3);
  const fields = { settings, onChange: (changed: Settings) => update(draft, { settings: changed }) };
  const { format } = settings;

  async function readPairs([file]: readonly File[]): Promise<void> {
    const read = file && (await readFileText(file, MAX_FILE_BYTES));
    const listed = read === undefined ? undefined : parsePairs(read);
    setFileProblem(
      listed
        ? listed.problems
            .slice(0, 3)
            .map((problem) => describeSheetProblem(problem, language.value))
            .join(' ')
        : tooLarge,
    );
    if (listed && listed.pairs.length > 0)
      update(draft, { pairs: [text.trim(), ...listed.pairs].filter(Boolean).join('\n') });
  }

  function start(): void {
    setTried(true);
    if (problems.length > 0) return;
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
      <div class="field">
        <label for="pairs">{labels.pairs}</label>
        <textarea
          id="pairs"
          rows={6}
          maxLength={50_000}
          value={text}
          onInput={({ currentTarget }) => update(draft, { pairs: currentTarget.value })}
        />
        <Problem
          text={
            shown.map((problem) => describeSheetProblem(problem, language.value)).join(' ') || fileProblem
          }
        />
      </div>
      <div class="row between">
        <b>{pairs.length > 0 && labels.count(pairs.length)}</b>
        <FileButton label={labels.fromFile} onFiles={readPairs} />
      </div>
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
      <button class="button primary">{labels.start}</button>
    </Form>
  );
}
