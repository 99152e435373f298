import './daily.css';
import type { VNode } from 'preact';
import { shellMessages } from '../../../messages/common/shell.ts';
import { dailyMessages } from '../../../messages/course/daily.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import type { Attempt } from '../../../training/daily/attempts.ts';
import { linkTo } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { matches } from '../../storage/matches.ts';
import { profile } from '../../storage/progress.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { ProfilePicker } from '../training/progress/profiles.tsx';
import { addDays, formatDay } from './calendar.ts';
import { Comparison, ShareButton } from './result.tsx';
import { startDeal } from './start.ts';
import { Streak } from './streak.tsx';
import { DailyTable } from './table.tsx';
import { useToday } from './use-today.ts';

/** The match may have been removed, or played on the device that a backup came from. */
function isHere({ match }: Attempt): boolean {
  const stored = matches.get(match);
  return stored.isLoading || stored.value !== undefined;
}

function Begun({ attempt }: { readonly attempt: Attempt }): VNode {
  const messages = inLanguage(dailyMessages);
  const { day, match, points, master } = attempt;
  if (isHere(attempt) && master === undefined)
    return (
      <a class="button gold" href={linkTo('dia', match)}>
        {points === undefined ? inLanguage(shellMessages).resume : messages.seeResult}
      </a>
    );
  return (
    <div class="panel stack">
      {points === undefined && <p>{messages.elsewhere}</p>}
      {points !== undefined && master !== undefined && (
        <>
          <Comparison points={points} master={master} />
          <ShareButton day={day} lead={points - master} attempts={profile.value.days} />
        </>
      )}
      <div class="row wrap ways">
        {isHere(attempt) && (
          <a class="button" href={linkTo('rever', match, 1)}>
            {inLanguage(webSuecaMessages).review}
          </a>
        )}
        <button class="button" onClick={() => startDeal(day)}>
          {messages.practise}
        </button>
      </div>
      <p class="muted small">{messages.tomorrow}</p>
    </div>
  );
}

function Today(): VNode {
  const messages = inLanguage(dailyMessages);
  const today = useToday();
  const { days } = profile.value;
  const attempt = days.find(({ day }) => day === today);
  // A deal that midnight interrupted still counts for its own day.
  const interrupted = days.find(({ day, points }) => day === addDays(today, -1) && points === undefined);
  return (
    <div class="page stack daily">
      <div class="baize stack centred day">
        <h2>
          <small>{formatDay(today, language.value, { weekday: 'long' })}</small>{' '}
          {formatDay(today, language.value, { day: 'numeric', month: 'long' })}
        </h2>
        {attempt?.points === undefined && <p>{messages.invitation}</p>}
        {attempt ? (
          <Begun attempt={attempt} />
        ) : (
          <>
            <button class="button gold" onClick={() => startDeal(today)}>
              {messages.play}
            </button>
            <p class="muted small">{messages.terms}</p>
          </>
        )}
      </div>
      {interrupted && isHere(interrupted) && (
        <a class="button" href={linkTo('dia', interrupted.match)}>
          {messages.unfinished(formatDay(interrupted.day, language.value, { day: 'numeric', month: 'long' }))}
        </a>
      )}
      <Streak attempts={days} today={today} />
      <ProfilePicker />
    </div>
  );
}

export function Screen({ params: [id] }: ScreenProps): VNode {
  return id ? <DailyTable id={id} /> : <Today />;
}
