import type { VNode } from 'preact';
import type { Turn } from '../../../games/sum-race/turn.ts';
import { describeTurn } from '../../../messages/programs/sum-race.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { Die } from './board.tsx';

interface Props {
  readonly turn: Turn;
  readonly name: string;
  /** Who gave the answer, to show it with its numbers for the others to check. */
  readonly saidBy?: string | undefined;
}

export function TurnOutcome({ turn, name, saidBy }: Props): VNode {
  const { text, tone } = describeTurn(turn, name, language.value);
  return (
    <>
      {turn.die && <Die face={turn.die} />}
      <div>
        {saidBy && (
          <p class="muted small">
            {turn.numbers.join(' + ')}. {inLanguage(webGamesMessages).race.says(saidBy, turn.answer)}
          </p>
        )}
        <p class={{ right: 'good', 'set-back': 'warn', wrong: 'bad' }[tone]}>{text}</p>
      </div>
    </>
  );
}
