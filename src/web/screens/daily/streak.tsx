import type { VNode } from 'preact';
import { times } from '../../../core/lists.ts';
import { formatSigned } from '../../../messages/common/catalog.ts';
import { dailyMessages } from '../../../messages/course/daily.ts';
import { finishedDays, leadOf, type Attempt } from '../../../training/daily/attempts.ts';
import { streaksOf } from '../../../training/daily/days.ts';
import { Icon } from '../../components/icon.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { addDays, formatDay } from './calendar.ts';

const WEEK = 7;

function Day({ day, attempt }: { readonly day: string; readonly attempt: Attempt | undefined }): VNode {
  const { verdict, missed, played } = inLanguage(dailyMessages);
  const isPlayed = attempt?.points !== undefined;
  const lead = attempt && leadOf(attempt);
  const [sign, said] = isPlayed ? ['✓', played] : ['', missed];
  return (
    <li class={`${isPlayed ? 'played' : ''} ${lead !== undefined && lead > 0 ? 'ahead' : ''}`}>
      <small aria-hidden>{formatDay(day, language.value, { weekday: 'short' }).slice(0, 3)}</small>
      <b aria-hidden>{lead === undefined ? sign : formatSigned(lead, language.value)}</b>
      <span class="unseen">
        {formatDay(day, language.value, { weekday: 'long' })}: {lead === undefined ? said : verdict(lead)}
      </span>
    </li>
  );
}

export function Streak({
  attempts,
  today,
}: {
  readonly attempts: readonly Attempt[];
  readonly today: string;
}): VNode {
  const messages = inLanguage(dailyMessages);
  const finished = finishedDays(attempts);
  const { current, longest } = streaksOf(finished, today);
  const figures = [
    [messages.longest, longest],
    [messages.played, finished.length],
    [messages.beaten, attempts.filter((attempt) => (leadOf(attempt) ?? 0) > 0).length],
  ] as const;
  return (
    <section class="panel stack streak" aria-label={messages.streak}>
      <h2 class={`row ${current > 0 ? 'alight' : ''}`}>
        <Icon name="streak" />
        {current > 0 ? messages.inARow(current) : messages.noStreak}
      </h2>
      <ol class="week" aria-label={messages.week}>
        {times(WEEK, (place) => addDays(today, place + 1 - WEEK)).map((day) => (
          <Day key={day} day={day} attempt={attempts.find((attempt) => attempt.day === day)} />
        ))}
      </ol>
      <dl class="row even centred">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt class="muted small">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
