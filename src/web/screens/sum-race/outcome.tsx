import type { VNode } from 'preact';
import type { Turn } from '../../../games/sum-race/race.ts';
import { describeTurn } from '../../../messages/programs/sum-race.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { Die } from './board.tsx';

/** What a turn came to. `said` is the computer's answer, shown with its numbers for people to check. */
export function Outcome({
  turn,
  name,
  said,
}: {
  readonly turn: Turn;
  readonly name: string;
  readonly said?: number | undefined;
}): VNode {
  const { text, tone } = describeTurn(turn, name, language.value);
  return (
    <>
      {turn.die && <Die face={turn.die} />}
      <div>
        {said !== undefined && (
          <p class="muted small">
            {turn.numbers.join(' + ')}. {inLanguage(webGamesMessages).race.says(name, said)}
          </p>
        )}
        <p class={{ right: 'good', 'set-back': 'warn', wrong: 'bad' }[tone]}>{text}</p>
      </div>
    </>
  );
}
