// Who sits where: in the round being played, or in any other that has been drawn.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { BoardRound } from '../../../events/tournament/board.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { boardRoundSchema } from '../../../online/live/feed.ts';
import { keyOf } from '../../../online/live/meeting.ts';
import { Icon } from '../../components/icon.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { Fixtures } from '../tournament/board/fixtures.tsx';
import { inLine, placeOf, roundName, whenOf } from '../tournament/board/words.ts';
import { Score } from './match.tsx';
import type { EventProps } from './props.ts';
import { useAnswer } from './use-answer.ts';

const roundReplySchema = v.object({ round: boardRoundSchema });

interface Props extends EventProps {
  readonly own: number | undefined;
}

function Round({ feed: { board, reports }, own, round }: Props & { readonly round: BoardRound }): VNode {
  const messages = inLanguage(phoneMessages).report;
  const waiting = reports.filter((report) => report.round === round.index);
  return (
    <>
      {round.startsAt && <p class="muted centred">{whenOf(round.startsAt)}</p>}
      <Fixtures {...{ board, round, own }} />
      {waiting.length > 0 && <h3>{messages.awaited}</h3>}
      <ul class="fixtures">
        {waiting.map(({ words, ...match }) => (
          <li key={keyOf(match)} class="panel fixture">
            <Score
              board={board}
              caption={inLine(placeOf(match), words.length > 1 && messages.inDispute)}
              fixture={{ ...match, outcome: words.length > 1 ? undefined : words[0]?.outcome }}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

function AskedRound({ index, ...props }: Props & { readonly index: number }): VNode {
  const { line, feed } = props;
  const round = useAnswer(line, { type: 'round', round: index }, roundReplySchema, feed.revision)?.round;
  return round ? (
    <Round {...props} round={round} />
  ) : (
    <p class="muted loading">{inLanguage(shellMessages).loading}</p>
  );
}

export function Tables(props: Props): VNode {
  const { board, rounds } = props.feed;
  const messages = inLanguage(tournamentMessages);
  const [picked, setPicked] = useState<number>();
  const index = picked !== undefined && picked < rounds ? picked : board.round.index;
  const round = [board.round, board.next, ...board.knockout].find((known) => known?.index === index);
  const step = (by: number, label: string): VNode => {
    const isEnd = index + by < 0 || index + by >= rounds;
    const go = (): void => setPicked(index + by === board.round.index ? undefined : index + by);
    return (
      <button
        class="icon-button"
        data-repeats
        aria-label={label}
        aria-disabled={isEnd}
        onClick={isEnd ? undefined : go}
      >
        <Icon name={by < 0 ? 'back' : 'forward'} />
      </button>
    );
  };
  return (
    <>
      <div class="row between live-rounds">
        {step(-1, messages.previousRound)}
        <h3 aria-live="polite">{round ? roundName(round) : messages.round(index + 1)}</h3>
        {step(1, messages.nextRound)}
      </div>
      {round ? <Round {...props} round={round} /> : <AskedRound {...props} index={index} />}
    </>
  );
}
