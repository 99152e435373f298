import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../core/lists.ts';
import { labelOf } from '../../../core/sheet/rows.ts';
import { boardRoundOf } from '../../../events/tournament/board.ts';
import { playOffsBeforeDraw } from '../../../events/tournament/draw.ts';
import { isOpen, seatRound, type Seated, type Tournament } from '../../../events/tournament/model.ts';
import { drawAction } from '../../../events/tournament/redraw.ts';
import { deskMessages } from '../../../messages/events/organising/desk.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { linkTo } from '../../app/router.ts';
import { Form, TextField } from '../../components/fields.tsx';
import { Icon } from '../../components/icon.tsx';
import { Select } from '../../components/select.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { Fixtures } from './board/fixtures.tsx';
import { inLine, roundName, whenOf } from './board/words.ts';
import { change } from './change.ts';
import { nameOfRound } from './history/describe.ts';
import type { DeskProps } from './kind.ts';
import { PasteResults } from './paste-results.tsx';
import { moveIn, placeIn } from './place.ts';
import { PlayOffs } from './play-offs.tsx';
import { editResult } from './result-dialog.tsx';

/** More tables or rounds than this are looked up rather than looked through. */
const FEW = 6;

/** A number is a table's, and anything else is part of a pair's or a player's name. */
function fits({ pairs }: Tournament, { match, table }: Seated, sought: string): boolean {
  if (/^\s*\d+\s*$/.test(sought)) return table === Number(sought);
  const names = [match.a, match.b].flatMap((pair) => [
    pairs[pair]?.name ?? '',
    ...(pairs[pair]?.players ?? []),
  ]);
  const folded = (text: string): string => labelOf(text) || text.trim().toLowerCase();
  return names.some((name) =>
    [folded(name), name.toLowerCase()].some((form) => form.includes(folded(sought))),
  );
}

function Matches({ index, ...props }: DeskProps & { readonly index: number }): VNode {
  const { event, board } = props;
  const labels = inLanguage(deskMessages);
  const [sought, setSought] = useState('');
  const round = boardRoundOf(event, index);
  const seats = seatRound(round, event.settings.tables);
  const found = seats.filter((seated) => fits(event, seated, sought));
  function pick(seated: Seated): void {
    setSought('');
    editResult(props, index, seated.index);
  }
  function pickTheOnly(): void {
    const waiting = found.length > 1 ? found.filter(({ match }) => isOpen(match, round.stage)) : found;
    if (waiting[0] && waiting.length === 1) pick(waiting[0]);
  }
  return (
    <>
      {seats.length > FEW && (
        <Form onSubmit={pickTheOnly}>
          <TextField
            label={labels.find}
            value={sought}
            problem={found.length === 0 ? labels.notFound : undefined}
            onChange={setSought}
          />
        </Form>
      )}
      <Fixtures board={board} round={round} only={found} onPick={pick} />
    </>
  );
}

export function Rounds(props: DeskProps): VNode {
  const { id, event, board } = props;
  const [messages, labels] = [inLanguage(tournamentMessages), inLanguage(deskMessages)];
  const { round: picked, editing } = placeIn(id);
  // The round stays in view once its last result is in.
  const [opening] = useState(editing?.round ?? board.round.index);
  const last = event.rounds.length - 1;
  const index = Math.min(picked ?? opening, last);
  const open = event.rounds.map(({ stage, fixtures }) => fixtures.filter((one) => isOpen(one, stage)).length);
  const startsAt = event.schedule.dates[index];
  const show = (chosen: number): void => moveIn(id, { round: chosen });
  const openIn = (round: number): string => (open[round] ? messages.open(open[round]) : '');

  function draw(): void {
    const action = drawAction(event);
    if (action.ok) change(id, [action.value], () => show(last + 1));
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
        <div class="centred">
          <h3 aria-live="polite">{nameOfRound(event, index)}</h3>
          <p class="muted small">{inLine(startsAt && whenOf(startsAt), openIn(index))}</p>
        </div>
        <button
          class="icon-button"
          data-repeats
          aria-label={messages.nextRound}
          onClick={() => show(Math.min(last, index + 1))}
        >
          <Icon name="forward" />
        </button>
      </div>
      <Matches key={index} {...props} index={index} />
      <PlayOffs {...props} />
      {sum(open) > 0 && open[index] === 0 && (
        <button class="button primary" onClick={() => show(board.round.index)}>
          {roundName(board.round)}
        </button>
      )}
      {sum(open) === 0 && board.placings === undefined && playOffsBeforeDraw(event).length === 0 && (
        <button class="button primary" onClick={draw}>
          {messages.drawNext}
        </button>
      )}
      {board.placings && (
        <button class="button primary" onClick={() => moveIn(id, { view: 'standings' })}>
          {labels.toRanking}
        </button>
      )}
      <a class="button" href={linkTo('torneio', id, 'folhas', index + 1)}>
        {messages.sheets}
      </a>
      {last >= FEW && (
        <Select
          label={labels.goToRound}
          value={index}
          options={[...event.rounds.keys()]}
          name={(round) => inLine(nameOfRound(event, round), openIn(round))}
          onChange={show}
        />
      )}
      {sum(open) > 0 && <PasteResults {...props} />}
    </>
  );
}
