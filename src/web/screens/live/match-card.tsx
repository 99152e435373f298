import type { VNode } from 'preact';
import { boardMessages } from '../../../messages/events/organising/board.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { opponentIn, type Pairing } from '../../../online/live/pairings.ts';
import { inLanguage } from '../../storage/settings.ts';
import { inLine, namesOf, whenOf } from '../tournament/board/words.ts';
import { roundOf } from './match.tsx';
import { keepScore, padFor, startSending } from './pads.ts';
import type { PairProps } from './props.ts';

/** Where to sit, and against whom. */
export function MatchCard({
  line,
  feed: { board },
  pair,
  match,
}: PairProps & { readonly match: Pairing }): VNode {
  const messages = inLanguage(phoneMessages);
  const { table, sitting } = inLanguage(tournamentMessages);
  const word = { round: match.round, pair, opponent: opponentIn(match, pair) };
  const isPostponed = match.round < board.round.index;
  return (
    <section class={`stack centred live-match ${isPostponed ? 'panel' : 'baize'}`}>
      <div role="status">
        <p class="muted">
          {inLine(
            roundOf(match),
            isPostponed ? messages.postponed : match.startsAt && whenOf(match.startsAt),
          )}
        </p>
        {!isPostponed && <p class="figure">{table(match.table)}</p>}
        {!isPostponed && match.sitting > 1 && <b>{sitting(match.sitting)}</b>}
        <p class="opponent">{messages.against(namesOf(board, [word.opponent]))}</p>
      </div>
      {match.outcome ? (
        <p>
          {inLanguage(boardMessages).awaitsPlayOff}. {messages.playOff}
        </p>
      ) : (
        <div class="row even">
          <button class="button" onClick={() => keepScore(line.code, board, word)}>
            {padFor(line.code, word) ? messages.backToPad : messages.keepScore}
          </button>
          <button class="button gold" onClick={() => startSending(line.code, word)}>
            {messages.send}
          </button>
        </div>
      )}
    </section>
  );
}
