import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { championsOf } from '../../../events/tournament/draw.ts';
import { isDone, winnerOf } from '../../../events/tournament/model.ts';
import { drawAction } from '../../../events/tournament/redraw.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { linkTo } from '../../app/router.ts';
import { Icon } from '../../components/icon.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { after, currentRound, roundName, type DeskProps } from './kind.ts';
import { PasteResults } from './paste-results.tsx';
import { moveIn, placeIn } from './place.ts';
import { ResultDialog } from './result-dialog.tsx';
import { Fixtures } from './views.tsx';

export function Rounds(props: DeskProps): VNode {
  const { id, event: tournament, onChange } = props;
  const messages = inLanguage(tournamentMessages);
  const { round: picked, editing } = placeIn(id);
  // The round stays in view once its last result is in.
  const [opening] = useState(editing?.round ?? currentRound(tournament));
  const last = tournament.rounds.length - 1;
  const index = Math.min(picked ?? opening, last);
  const round = at(tournament.rounds, index);
  const open = tournament.rounds
    .flatMap(({ fixtures }) => fixtures)
    .filter((fixture) => winnerOf(fixture) === undefined).length;
  const show = (chosen: number): void => moveIn(id, { round: chosen });

  function draw(): void {
    const action = drawAction(tournament);
    if (action.ok) onChange(after(tournament, action.value));
    show(last + 1);
  }

  function edit(fixture: number): void {
    const typed = at(round.fixtures, fixture).outcome?.score.map((games) =>
      games === null ? null : String(games),
    );
    moveIn(id, { editing: { round: index, index: fixture, typed: typed ?? ['', ''] } });
  }

  return (
    <>
      <div class="row between">
        <button
          class="icon-button"
          data-repeats
          aria-label={messages.previousRound}
          onClick={() => show(Math.max(0, index - 1))}
        >
          <Icon name="back" />
        </button>
        <h3 aria-live="polite">{roundName(tournament, index)}</h3>
        <button
          class="icon-button"
          data-repeats
          aria-label={messages.nextRound}
          onClick={() => show(Math.min(last, index + 1))}
        >
          <Icon name="forward" />
        </button>
      </div>
      <Fixtures tournament={tournament} round={round} onPick={edit} />
      {open > 0 && <p class="muted small centred">{messages.open(open)}</p>}
      {open > 0 && isDone(round) && (
        <button class="button primary" onClick={() => show(currentRound(tournament))}>
          {roundName(tournament, currentRound(tournament))}
        </button>
      )}
      {open === 0 && championsOf(tournament) === undefined && (
        <button class="button primary" onClick={draw}>
          {messages.drawNext}
        </button>
      )}
      <a class="button" href={linkTo('torneio', id, 'folhas', index + 1)}>
        {messages.sheets}
      </a>
      {open > 0 && <PasteResults {...props} />}
      {editing && tournament.rounds[editing.round]?.fixtures[editing.index] && (
        <ResultDialog {...props} editing={editing} />
      )}
    </>
  );
}
