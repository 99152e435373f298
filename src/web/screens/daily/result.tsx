import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dailyMessages } from '../../../messages/course/daily.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { finishedDays, type Attempt } from '../../../training/daily/attempts.ts';
import { streaksOf } from '../../../training/daily/days.ts';
import { linkTo } from '../../app/router.ts';
import { Dialog } from '../../components/dialog.tsx';
import { LinkBox } from '../../components/link-box.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { formatDay } from './calendar.ts';

interface Points {
  readonly points: number;
  readonly master: number | undefined;
}

export function Comparison({ points, master }: Points): VNode {
  const messages = inLanguage(dailyMessages);
  return (
    <div class="stack centred" role="status">
      <h2>{master === undefined ? messages.waiting : messages.verdict(points - master)}</h2>
      <div class="row even">
        <p>
          <span class="figure">{points}</span>
          <br />
          {inLanguage(tableMessages).you}
        </p>
        <p>
          <span class="figure">{master ?? '…'}</span>
          <br />
          {messages.master}
        </p>
      </div>
    </div>
  );
}

interface ShareProps {
  readonly day: string;
  readonly lead: number;
  /** All the attempts of whoever played. */
  readonly attempts: readonly Attempt[];
}

/** The line leaves the points out, since they would tell whether the cards are good. */
function lineToShare({ day, lead, attempts }: ShareProps): string {
  const { verdict, inARow } = inLanguage(dailyMessages);
  const { current } = streaksOf(
    finishedDays(attempts).filter((other) => other <= day),
    day,
  );
  return [
    'Tento',
    inLanguage(shellMessages).titles.dia,
    formatDay(day, language.value, { day: 'numeric', month: 'long' }),
    verdict(lead),
    ...(current > 1 ? [`🔥 ${inARow(current)}`] : []),
  ].join(' · ');
}

export function ShareButton(props: ShareProps): VNode {
  const [messages, { dia: title }] = [inLanguage(dailyMessages), inLanguage(shellMessages).titles];
  const [isOpen, setOpen] = useState(false);
  const text = lineToShare(props);
  return (
    <>
      <button class="button primary" onClick={() => setOpen(true)}>
        {messages.share}
      </button>
      {isOpen && (
        <Dialog title={messages.share} onClose={() => setOpen(false)}>
          <p class="shared-line">{text}</p>
          <p class="muted small">{messages.noSpoiler}</p>
          <LinkBox
            url={new URL(linkTo('dia'), location.href).href}
            text={text}
            label={messages.line}
            title={title}
          />
        </Dialog>
      )}
    </>
  );
}
