// The editor of a regulation, before the first draw and after it.
import './rulebook.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { parseJson } from '../../../../core/json.ts';
import { fail, ok, valueOf, type Result } from '../../../../core/result.ts';
import { excerpt } from '../../../../core/text.ts';
import { formatFile, parseFile } from '../../../../core/versioned.ts';
import { FORMATS, PAIR_COUNT, type Settings, type Tournament } from '../../../../events/tournament/model.ts';
import {
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  type Rulebook,
} from '../../../../events/tournament/presets.ts';
import {
  MAX_REGULATION_BYTES,
  REGULATION_FILE,
  unreadFields,
} from '../../../../events/tournament/regulation-file.ts';
import type { Regulation } from '../../../../events/tournament/regulation.ts';
import { describeMatch, presetName } from '../../../../messages/events/matches.ts';
import { editorMessages } from '../../../../messages/events/organising/editor.ts';
import { describeFileProblem } from '../../../../messages/events/tournament-command.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { Choice, Stepper, Toggle } from '../../../components/fields.tsx';
import { download } from '../../../components/files.tsx';
import { ImportRow } from '../../../components/import-row.tsx';
import { Select } from '../../../components/select.tsx';
import { offerUndo } from '../../../components/undo.tsx';
import { isSame } from '../../../storage/containment.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { PlainWords } from './plain-words.tsx';
import { namedPrizes, PrizeFields } from './prize-fields.tsx';
import { ScoringFields } from './scoring-fields.tsx';
import { TableFields } from './table-fields.tsx';

type Whole = Pick<Tournament, 'regulation' | 'settings' | 'prizes'>;

interface Props {
  readonly rulebook: Whole;
  readonly onChange: (changes: Partial<Whole>) => void;
  /** After the first draw, the format and the size of the groups stay. */
  readonly isDrawn: boolean;
  /** Online there are no tables to run out of, and no real cards. */
  readonly isOnline?: boolean;
}

const SWISS_ROUNDS = { min: 1, max: 40 };

function FormatFields({ rulebook: { settings }, onChange, isDrawn }: Props): VNode {
  const { setup: labels, formats } = inLanguage(tournamentMessages);
  const { thirdPlace, returnLeg, formatFixed } = inLanguage(editorMessages);
  const change = (changes: Partial<Settings>): void => onChange({ settings: { ...settings, ...changes } });
  const { format, groupSize, advance } = settings;
  return (
    <>
      {isDrawn ? (
        <p>
          <b>{formats[format]}.</b> <span class="muted small">{formatFixed}</span>
        </p>
      ) : (
        <Choice
          label={labels.format}
          value={format}
          options={FORMATS}
          name={(option) => formats[option]}
          onChange={(chosen) => change({ format: chosen })}
        />
      )}
      {format === 'groups' && (
        <div class="field-grid">
          {!isDrawn && (
            <Stepper
              label={labels.groupSize}
              value={groupSize}
              range={PAIR_COUNT}
              onChange={(size) => change({ groupSize: size, advance: Math.min(advance, size) })}
            />
          )}
          <Stepper
            label={labels.advance}
            value={advance}
            range={{ min: 1, max: groupSize }}
            onChange={(count) => change({ advance: count })}
          />
        </div>
      )}
      {!isDrawn && (format === 'round-robin' || format === 'groups') && (
        <Toggle
          label={returnLeg}
          value={settings.returnLeg ?? false}
          onChange={(isOn) => change({ returnLeg: isOn })}
        />
      )}
      {format === 'swiss' && (
        <Stepper
          label={labels.swissRounds}
          value={settings.swissRounds}
          range={SWISS_ROUNDS}
          onChange={(swissRounds) => change({ swissRounds })}
        />
      )}
      {(format === 'groups' || format === 'knockout') && (
        <>
          <Toggle label={labels.redraw} value={settings.redraw} onChange={(redraw) => change({ redraw })} />
          <Toggle
            label={thirdPlace}
            value={settings.thirdPlace}
            onChange={(isOn) => change({ thirdPlace: isOn })}
          />
        </>
      )}
    </>
  );
}

export function RulebookFields(props: Props): VNode {
  const { rulebook, onChange, isDrawn, isOnline } = props;
  const { regulation, settings, prizes } = rulebook;
  const [labels, { setup }] = [inLanguage(editorMessages), inLanguage(tournamentMessages)];
  const preset = PRESET_NAMES.find((name) => isSame(PRESETS[name].regulation, regulation));
  const amend = (changes: Partial<Regulation>): void =>
    onChange({ regulation: { ...regulation, ...changes } });
  const latest = useRef(regulation);
  latest.current = regulation;
  const fitsDraw = (other = settings): boolean =>
    !isDrawn ||
    (other.format === settings.format &&
      !other.returnLeg === !settings.returnLeg &&
      (other.format !== 'groups' || other.groupSize === settings.groupSize));

  function adopt(other: Rulebook): void {
    const taken = other.settings && {
      ...other.settings,
      ...(isDrawn && { groupSize: settings.groupSize, returnLeg: settings.returnLeg }),
    };
    onChange({
      regulation: other.regulation,
      settings: taken && fitsDraw(other.settings) ? taken : settings,
      prizes: other.prizes ?? prizes,
    });
    if (preset === undefined || prizes.length > 0)
      offerUndo(
        labels.replaced,
        () => onChange({ regulation, settings, prizes }),
        () => latest.current === other.regulation,
      );
  }

  function take(text: string): Result<string, string> {
    const read = parseFile(REGULATION_FILE, text);
    if (!read.ok) return fail(describeFileProblem(read.problem, REGULATION_FILE.name, language.value));
    adopt(read.value);
    const unread = unreadFields(valueOf(parseJson(text)))
      .map(excerpt)
      .join(', ');
    const said = fitsDraw(read.value.settings) ? labels.imported : labels.importedButFormat;
    return ok(unread === '' ? said : `${said} ${labels.unread(unread)}`);
  }

  const named = (name: PresetName | undefined): string =>
    `${name ? presetName(name, language.value) : labels.own}: ${describeMatch((name ? PRESETS[name].regulation : regulation).match, language.value)}`;
  const finished = { regulation, settings, prizes: namedPrizes(prizes) };
  return (
    <>
      <Select
        label={labels.preset}
        value={preset}
        options={preset ? PRESET_NAMES : [...PRESET_NAMES, undefined]}
        name={named}
        onChange={(name) =>
          name &&
          adopt({ ...PRESETS[name], settings: { ...PRESETS[name].settings, tables: settings.tables } })
        }
      />
      <FormatFields {...props} />
      <div class="folds">
        <details>
          <summary>{setup.more}</summary>
          <div class="stack">
            <ScoringFields regulation={regulation} onChange={amend} />
            {!isOnline && (
              <Stepper
                label={setup.tables}
                value={settings.tables}
                range={{ min: 0, max: PAIR_COUNT.max / 2 }}
                format={(tables) => String(tables || setup.anyTables)}
                onChange={(tables) => onChange({ settings: { ...settings, tables } })}
              />
            )}
          </div>
        </details>
        <TableFields regulation={regulation} onChange={amend} isOnline={isOnline} />
        <PrizeFields prizes={prizes} onChange={(changed) => onChange({ prizes: changed })} />
        <details open={isDrawn}>
          <summary>{labels.words}</summary>
          <PlainWords rulebook={finished} isOnline={isOnline} />
        </details>
      </div>
      <ImportRow label={labels.import} limit={MAX_REGULATION_BYTES} take={take}>
        <button
          type="button"
          class="button"
          onClick={() => download('regulamento', 'json', formatFile(REGULATION_FILE, finished))}
        >
          {labels.export}
        </button>
      </ImportRow>
    </>
  );
}
