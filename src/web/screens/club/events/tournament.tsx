// A club's tournament, in the same tables and brackets as one in a hall.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { shuffled } from '../../../../core/draws.ts';
import { secureRandom } from '../../../../core/random.ts';
import { boardOf, boardRoundOf, type Board } from '../../../../events/tournament/board.ts';
import { pendingPlayOffs } from '../../../../events/tournament/final-ranking.ts';
import { byesOf, isMatch, seatRound, type Tournament } from '../../../../events/tournament/model.ts';
import { clubEventMessages } from '../../../../messages/club/events.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import { deskMessages } from '../../../../messages/events/organising/desk.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { Select } from '../../../components/select.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { Bracket, Champions, Sides, tagsOf } from '../../tournament/board/fixtures.tsx';
import { FinalRanking, Standings } from '../../tournament/board/standings.tsx';
import { namesOf, roundName } from '../../tournament/board/words.ts';
import { PlayOffDialog } from '../../tournament/play-off-dialog.tsx';
import { ResultDialog, type Meeting } from './result-dialog.tsx';
import { Results, Reviews } from './results.tsx';
import { ownPair, pairName, type EventProps } from './shown.ts';

interface Props extends EventProps {
  readonly tournament: Tournament;
}
type Boarded = Props & { readonly board: Board };

/** Pairs that the regulation leaves level play wherever they like, and a founder says how they finished. */
function PlayOff({ board, level, mayRule, act }: Boarded & { readonly level: readonly number[] }): VNode {
  const labels = inLanguage(deskMessages).playOff;
  const [isOpen, setOpen] = useState(false);
  function save(order: readonly number[]): void {
    setOpen(false);
    void act({ kind: 'play-off', order: [...order] });
  }
  return (
    <div class="panel stack">
      <p>
        {labels.needed(namesOf(board, level))} {!mayRule && inLanguage(clubEventMessages).awaitsFounder}
      </p>
      {mayRule && (
        <div class="row wrap">
          <button class="button primary" onClick={() => setOpen(true)}>
            {labels.record}
          </button>
          <button class="button" onClick={() => save(shuffled(secureRandom(), level))}>
            {inLanguage(rulingMessages).byLot}
          </button>
        </div>
      )}
      {isOpen && (
        <PlayOffDialog names={board.names} level={level} onSave={save} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}

function Rounds(props: Boarded): VNode {
  const { tournament, board, mayRule } = props;
  const [chosen, setChosen] = useState<number>();
  const [meeting, setMeeting] = useState<Meeting>();
  const index = Math.min(chosen ?? board.round.index, tournament.rounds.length - 1);
  const [round, own] = [boardRoundOf(tournament, index), ownPair(props)];
  const byes = byesOf(round);
  return (
    <>
      <Select
        label={inLanguage(clubEventMessages).rounds}
        value={index}
        options={[...tournament.rounds.keys()]}
        name={(option) => roundName(boardRoundOf(tournament, option))}
        onChange={setChosen}
      />
      <ul class="fixtures">
        {seatRound(round, 0).map((seated) => {
          const { a, b } = seated.match;
          return (
            <li key={a} class={`panel fixture ${a === own || b === own ? 'own' : ''}`}>
              <span class="muted small">{tagsOf(board, round, seated)}</span>{' '}
              <Sides board={board} fixture={seated.match} />
              <div class="row wrap">
                <Reviews {...props} round={index} a={a} />
                {mayRule && (
                  <button class="button compact" onClick={() => setMeeting({ round: index, a, b })}>
                    {inLanguage(rulingMessages).table.rule}
                  </button>
                )}
              </div>
            </li>
          );
        })}
      </ul>
      {byes.length > 0 && <p class="muted">{inLanguage(tournamentMessages).bye(namesOf(board, byes))}</p>}
      {meeting && <ResultDialog {...props} meeting={meeting} onClose={() => setMeeting(undefined)} />}
    </>
  );
}

export function TournamentCourse(props: Props): VNode {
  const { event, tournament } = props;
  const [numbered, playOffs] = useMemo(
    () => [boardOf(tournament), pendingPlayOffs(tournament)],
    [tournament],
  );
  const board = { ...numbered, names: event.pairs.map((_, pair) => pairName(event, pair)) };
  // Until a result, it would only repeat the tables.
  const hasBracket = board.knockout.some(({ fixtures }) =>
    fixtures.some((one) => one.outcome ?? !isMatch(one)),
  );
  const shown = { board, own: ownPair(props) };
  return (
    <>
      {event.phase === 'over' && <Champions {...shown} />}
      {playOffs.map((level) => (
        <PlayOff key={level.join()} {...props} board={board} level={level} />
      ))}
      <FinalRanking {...shown} />
      {hasBracket && <Bracket {...shown} />}
      <Standings {...shown} />
      <Results>
        <Rounds {...props} board={board} />
      </Results>
    </>
  );
}
