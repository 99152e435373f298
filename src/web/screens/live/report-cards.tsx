// A result on its way: in this phone's outbox, or on the server until both pairs agree.
import type { VNode } from 'preact';
import type { Outcome } from '../../../events/tournament/outcome.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { seenBy } from '../../../online/live/outlook.ts';
import { opponentIn, type Report } from '../../../online/live/pairings.ts';
import { inLanguage } from '../../storage/settings.ts';
import { inLine, namesOf, placeOf } from '../tournament/board/words.ts';
import { typedOf } from '../tournament/typed-outcome.ts';
import type { Word } from './follow.ts';
import { describeProblem } from './line.ts';
import { roundOf, Score } from './match.tsx';
import { moveIn } from './place.ts';
import type { EventProps, PairProps } from './props.ts';
import { changeVisit, visitTo, type Letter } from './visits.ts';

export function LetterCard({ line, feed, letter }: EventProps & { readonly letter: Letter }): VNode {
  const messages = inLanguage(phoneMessages).report;
  const { claim, refusal } = letter;
  const { isConnected, isPaused, ending } = line.reception.value;
  const cause = refusal ?? ending;
  const drop = (): void =>
    changeVisit(line.code, {
      outbox: visitTo(line.code).outbox.filter((other) => other.claim.id !== claim.id),
    });
  return (
    <section class={`panel stack live-report ${cause ? 'disputed' : ''}`}>
      {cause ? (
        <p role="alert">
          <b>{messages.refused}</b> {describeProblem(cause)}
        </p>
      ) : (
        <p role="status">{isConnected && !isPaused ? messages.sending : messages.held}</p>
      )}
      <Score board={feed.board} fixture={{ a: claim.pair, b: claim.opponent, outcome: claim.outcome }} />
      {cause && (
        <button class="button" onClick={drop}>
          {inLanguage(shellMessages).close}
        </button>
      )}
    </section>
  );
}

interface ReportProps extends PairProps {
  readonly report: Report;
  readonly onSay: (word: Word) => void;
}

export function ReportCard({ line, feed: { board }, pair, report, onSay }: ReportProps): VNode {
  const messages = inLanguage(phoneMessages).report;
  const { round, words } = report;
  const opponent = opponentIn(report, pair);
  const other = namesOf(board, [opponent]);
  const [ours, theirs] = [pair, opponent].map((side) => {
    const outcome = words.find((word) => word.pair === side)?.outcome;
    return outcome && seenBy(pair, report, outcome);
  });
  const isDisputed = words.length > 1;
  const say = (outcome?: Outcome): void => onSay({ round, pair, opponent, outcome });
  const type = (): void => moveIn(line.code, { typing: { round, opponent, typed: typedOf(ours) } });
  const shown = (outcome: Outcome | undefined, caption: string): VNode | undefined =>
    outcome && (
      <Score board={board} caption={ours && theirs && caption} fixture={{ a: pair, b: opponent, outcome }} />
    );

  function describe(): string {
    if (!isDisputed) return (ours ? messages.sent : messages.asks)(other);
    if (ours && theirs) return messages.disputed;
    return ours ? messages.denied(other) : messages.denying;
  }

  return (
    <section class={`panel stack live-report ${isDisputed ? 'disputed' : theirs ? 'asks' : ''}`}>
      <p role="status">
        <span class="muted small">{inLine(roundOf(report), placeOf(report))}</span>
        <br />
        <b>{describe()}</b>
      </p>
      {shown(ours, messages.ours)}
      {shown(theirs, messages.theirs(other))}
      <div class="row even">
        {theirs && (
          <button class={`button ${isDisputed ? '' : 'primary'}`} onClick={() => say(theirs)}>
            {isDisputed ? messages.accept : messages.confirm}
          </button>
        )}
        <button class="button" onClick={type}>
          {ours || isDisputed ? messages.correct : messages.dispute}
        </button>
        {!theirs && (
          <button class="button" onClick={() => say()}>
            {messages.takeBack}
          </button>
        )}
      </div>
    </section>
  );
}
