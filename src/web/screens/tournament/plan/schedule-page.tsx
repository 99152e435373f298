import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { times } from '../../../../core/lists.ts';
import { plannedRounds } from '../../../../events/tournament/draw.ts';
import {
  firstOutOfOrder,
  isMoment,
  onHallClock,
  seasonDates,
  type Season,
} from '../../../../events/tournament/season.ts';
import { scheduleMessages } from '../../../../messages/events/organising/schedule.ts';
import { Problem, Stepper, TextField } from '../../../components/fields.tsx';
import { Select } from '../../../components/select.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { inLine, plannedName } from '../board/words.ts';
import type { DeskProps } from '../kind.ts';
import { WholeField } from '../number-fields.tsx';
import { exportCalendar, hasDates } from './calendar.ts';
import { PlanForm, planOf } from './plan.tsx';

const MINUTES_A_DAY = 24 * 60;
const A_SUNDAY = '2023-01-01T12:00';
const WEEK = [1, 2, 3, 4, 5, 6, 0];

function dayName(moment: string, daysLater: number, weekday: 'short' | 'long'): string {
  return onHallClock(moment, daysLater * MINUTES_A_DAY).toLocaleString(language.value, {
    weekday,
    timeZone: 'UTC',
  });
}

/** A date that is half typed stays in its field, which the browser then refuses to send. */
function MomentField({
  label,
  value,
  onChange,
}: {
  readonly label: string;
  readonly value: string | null;
  readonly onChange: (moment: string | null) => void;
}): VNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  return (
    <div class="field">
      <label for={id}>{inLine(label, value && dayName(value, 0, 'long'))}</label>
      <input
        id={id}
        type="datetime-local"
        min="2000-01-01T00:00"
        max="2999-12-31T23:59"
        value={value ?? typed}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(isMoment(text) ? '' : text);
          onChange(isMoment(text) ? text : null);
        }}
      />
    </div>
  );
}

function Pattern({
  names,
  isOpen,
  onFill,
}: {
  readonly names: readonly string[];
  readonly isOpen: boolean;
  readonly onFill: (from: number, season: Omit<Season, 'minutes'>) => void;
}): VNode {
  const labels = inLanguage(scheduleMessages);
  const [from, setFrom] = useState(0);
  const [first, setFirst] = useState<string | null>(null);
  const [weekdays, setWeekdays] = useState<readonly number[]>([]);
  const [roundsADay, setRoundsADay] = useState(1);
  const [wasTried, setTried] = useState(false);
  const toggle = (day: number): void =>
    setWeekdays(weekdays.includes(day) ? weekdays.filter((other) => other !== day) : [...weekdays, day]);
  return (
    <details class="panel" open={isOpen}>
      <summary>{labels.pattern}</summary>
      <div class="stack">
        <Select
          label={labels.from}
          value={from}
          options={[...names.keys()]}
          name={(round) => names[round] ?? ''}
          onChange={setFrom}
        />
        <MomentField label={labels.first} value={first} onChange={setFirst} />
        <fieldset class="field">
          <legend>{labels.weekdays}</legend>
          <div class="choice weekdays">
            {WEEK.map((day) => (
              <label key={day}>
                <input
                  type="checkbox"
                  aria-label={dayName(A_SUNDAY, day, 'long')}
                  checked={weekdays.includes(day)}
                  onChange={() => toggle(day)}
                />
                <span>{dayName(A_SUNDAY, day, 'short').slice(0, 3)}</span>
              </label>
            ))}
          </div>
          <p class="muted small">{labels.everyDay}</p>
        </fieldset>
        <Stepper
          label={labels.roundsADay}
          value={roundsADay}
          range={{ min: 1, max: names.length }}
          onChange={setRoundsADay}
        />
        <Problem text={wasTried && first === null ? labels.needsFirst : ''} />
        <button
          type="button"
          class="button"
          onClick={() => (first === null ? setTried(true) : onFill(from, { first, weekdays, roundsADay }))}
        >
          {labels.fill}
        </button>
      </div>
    </details>
  );
}

export function SchedulePage(props: DeskProps): VNode {
  const { id, event } = props;
  const labels = inLanguage(scheduleMessages);
  const plan = planOf(props, 'datas');
  const { schedule } = plan.terms;
  const names = plannedRounds(event).map(plannedName);
  const dates = times(names.length, (round) => schedule.dates[round] ?? null);
  const early = firstOutOfOrder(dates);
  const edit = (changes: Partial<typeof schedule>): void =>
    plan.edit({ schedule: { ...schedule, ...changes } });
  const fill = (from: number, season: Omit<Season, 'minutes'>): void =>
    edit({
      dates: [
        ...dates.slice(0, from),
        ...seasonDates({ ...season, minutes: schedule.minutes }, names.length - from),
      ],
    });
  const [startsOpen] = useState(!hasDates(event));
  return (
    <PlanForm id={id} plan={plan}>
      <div class="field-grid">
        <TextField label={labels.venue} value={schedule.venue} onChange={(venue) => edit({ venue })} />
        <WholeField
          label={labels.minutes}
          value={schedule.minutes}
          range={{ min: 1, max: MINUTES_A_DAY }}
          onChange={(minutes) => edit({ minutes })}
        />
      </div>
      <Pattern names={names} isOpen={startsOpen} onFill={fill} />
      <div class="field-grid dates">
        {names.map((name, round) => (
          <div key={round}>
            <MomentField
              label={name}
              value={dates[round] ?? null}
              onChange={(moment) => edit({ dates: dates.with(round, moment) })}
            />
            {round === early && <p class="warn small">{labels.outOfOrder(name)}</p>}
          </div>
        ))}
      </div>
      {hasDates(event) && plan.actions.length === 0 && (
        <>
          <button type="button" class="button primary" onClick={() => void exportCalendar(event)}>
            {labels.calendar}
          </button>
          <p class="muted small">{labels.calendarNote}</p>
        </>
      )}
    </PlanForm>
  );
}
