import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { keyOf, meetingOf, type Meeting } from '../../../online/live/meeting.ts';
import { outlookOf } from '../../../online/live/outlook.ts';
import { Dialog } from '../../components/dialog.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { roundName } from '../tournament/board/words.ts';
import { Folded } from './folded.tsx';
import { post, type Word } from './follow.ts';
import { MatchCard } from './match-card.tsx';
import { placeIn } from './place.ts';
import type { PairProps } from './props.ts';
import { AllMatches, LastResult, OwnPlace } from './record.tsx';
import { LetterCard, ReportCard } from './report-cards.tsx';
import { SendDialog } from './send-dialog.tsx';
import { Unlock } from './unlock.tsx';
import { visitTo } from './visits.ts';

export function OwnPair({ onChange, ...props }: PairProps & { readonly onChange: () => void }): VNode {
  const { line, feed, pair } = props;
  const messages = inLanguage(phoneMessages);
  const { passes, outbox } = visitTo(line.code);
  const { reports, matches, rest, idle } = outlookOf(feed, pair);
  const { typing } = placeIn(line.code);
  /** What was said before the code had been given. */
  const [held, setHeld] = useState<Word>();
  const onTheirWay = new Set(
    outbox.flatMap(({ claim, refusal }) => (refusal ? [] : keyOf(meetingOf(claim)))),
  );
  const isUnsaid = (meeting: Meeting): boolean => !onTheirWay.has(keyOf(meeting));

  function say(word: Word, pass = passes[pair]): void {
    setHeld(pass === undefined ? word : undefined);
    if (pass !== undefined) post(line.code, pass, word);
  }

  return (
    <>
      <div class="row between">
        <h3>
          <bdi>{feed.board.names[pair]}</bdi>
        </h3>
        <button class="button compact" onClick={onChange}>
          {messages.pick.change}
        </button>
      </div>
      {outbox.map((letter) => (
        <LetterCard key={letter.claim.id} {...props} letter={letter} />
      ))}
      {reports.filter(isUnsaid).map((report) => (
        <ReportCard key={report.round} {...props} report={report} onSay={say} />
      ))}
      {rest && <p class="panel centred">{messages.resting(roundName(rest))}</p>}
      {matches.filter(isUnsaid).map((match) => (
        <MatchCard key={match.round} {...props} match={match} />
      ))}
      {idle && !feed.board.placings && (
        <p class="baize centred live-match" role="status">
          {messages.idle[idle]}
        </p>
      )}
      <OwnPlace {...props} />
      <LastResult {...props} />
      <Folded title={messages.history}>
        <AllMatches {...props} />
      </Folded>
      {typing && <SendDialog {...props} typing={typing} />}
      {held && (
        <Dialog title={messages.unlock.title} onClose={() => setHeld(undefined)}>
          <Unlock {...props} onUnlocked={(pass) => say(held, pass)} />
        </Dialog>
      )}
    </>
  );
}
