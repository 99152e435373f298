// A match as a phone or the organiser's panel names it.
import type { VNode } from 'preact';
import type { Board } from '../../../events/tournament/board.ts';
import type { Fixture } from '../../../events/tournament/model.ts';
import { boardMessages } from '../../../messages/events/organising/board.ts';
import type { Pairing } from '../../../online/live/pairings.ts';
import { inLanguage } from '../../storage/settings.ts';
import { Sides } from '../tournament/board/fixtures.tsx';
import { plannedName } from '../tournament/board/words.ts';

export function stageOf({ bracket }: Pairing): 'league' | 'knockout' {
  return bracket === undefined ? 'league' : 'knockout';
}

export function roundOf(match: Pairing): string {
  return match.forThird
    ? inLanguage(boardMessages).thirdPlace
    : plannedName({ stage: stageOf(match), matches: match.bracket ?? 0 }, match.round);
}

interface Props {
  readonly board: Board;
  readonly caption?: string | undefined;
  readonly fixture: Fixture;
}

/** Each score stands beside its pair's name, so nobody has to guess whose the 4 is. */
export function Score({ board, caption, fixture }: Props): VNode {
  return (
    <div class="live-score">
      {caption && <span class="muted small">{caption} </span>}
      <Sides board={board} fixture={fixture} />
    </div>
  );
}
