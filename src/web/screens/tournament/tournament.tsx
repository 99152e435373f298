import './tournament.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { reinstate, withdraw } from '../../../events/tournament/changes.ts';
import { championsOf, drawNext, hasLeft } from '../../../events/tournament/draw.ts';
import { isDone, winnerOf, type Tournament } from '../../../events/tournament/model.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { linkTo } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { Events, ExportButton, type Opened } from '../../components/events.tsx';
import { Choice, Toggle } from '../../components/fields.tsx';
import { Icon } from '../../components/icon.tsx';
import { useWakeLock } from '../../device/wake-lock.ts';
import { inLanguage } from '../../storage/settings.ts';
import { exportResults, exportStandings } from './csv.ts';
import { NEW, roundName, titleOf, TOURNAMENTS } from './kind.ts';
import { ResultDialog } from './result-dialog.tsx';
import { ScoringFields, Setup } from './setup.tsx';
import { Sheets } from './sheets.tsx';
import { Bracket, Champions, Fixtures, Standings } from './views.tsx';

type Props = Opened<Tournament> & { readonly id: string };

/** The first round with a result missing, or else the last. */
function currentRound({ rounds }: Tournament): number {
  const open = rounds.findIndex((round) => !isDone(round));
  return open === -1 ? rounds.length - 1 : open;
}

function Rounds({ id, event: tournament, onChange }: Props): VNode {
  const messages = inLanguage(tournamentMessages);
  const [chosen, setChosen] = useState(currentRound(tournament));
  const [edited, setEdited] = useState<number>();
  const index = Math.min(chosen, tournament.rounds.length - 1);
  const round = at(tournament.rounds, index);
  const open = tournament.rounds
    .flatMap(({ fixtures }) => fixtures)
    .filter((fixture) => winnerOf(fixture) === undefined).length;

  function draw(): void {
    onChange(drawNext(tournament));
    setChosen(tournament.rounds.length);
  }

  function save(changed: Tournament): void {
    onChange(changed);
    setEdited(undefined);
  }

  return (
    <>
      <div class="row between">
        <button
          class="icon-button"
          aria-label={messages.previousRound}
          onClick={() => setChosen(Math.max(0, index - 1))}
        >
          <Icon name="back" />
        </button>
        <h3 aria-live="polite">{roundName(tournament, index)}</h3>
        <button
          class="icon-button"
          aria-label={messages.nextRound}
          onClick={() => setChosen(Math.min(tournament.rounds.length - 1, index + 1))}
        >
          <Icon name="forward" />
        </button>
      </div>
      <Fixtures tournament={tournament} round={round} onPick={setEdited} />
      {open > 0 && <p class="muted small centred">{messages.open(open)}</p>}
      {open > 0 && isDone(round) && (
        <button class="button primary" onClick={() => setChosen(currentRound(tournament))}>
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
      {edited !== undefined && edited < round.fixtures.length && (
        <ResultDialog
          tournament={tournament}
          round={index}
          index={edited}
          onSave={save}
          onClose={() => setEdited(undefined)}
        />
      )}
    </>
  );
}

function More({ id, event: tournament, onChange }: Props): VNode {
  const messages = inLanguage(tournamentMessages);
  return (
    <>
      <a class="button" href={linkTo('torneio', id, 'painel')} target="_blank">
        {messages.projector}
      </a>
      <ExportButton kind={TOURNAMENTS} event={tournament} />
      <div class="row even">
        <button class="button" onClick={() => exportResults(tournament)}>
          {messages.exportResults}
        </button>
        {tournament.settings.format !== 'knockout' && (
          <button class="button" onClick={() => exportStandings(tournament)}>
            {messages.exportStandings}
          </button>
        )}
      </div>
      <ScoringFields
        settings={tournament.settings}
        onChange={(settings) => onChange({ ...tournament, settings })}
      />
      <details>
        <summary>{messages.withdrawals}</summary>
        <p class="muted small">{messages.withdrawNote}</p>
        {tournament.pairs.map((name, pair) => (
          <Toggle
            key={pair}
            label={messages.withdraw(name)}
            value={hasLeft(tournament, pair)}
            onChange={(isOut) => onChange((isOut ? withdraw : reinstate)(tournament, pair))}
          />
        ))}
      </details>
    </>
  );
}

function Desk(props: Props): VNode {
  const { views } = inLanguage(tournamentMessages);
  const [view, setView] = useState<'rounds' | 'standings' | 'more'>('rounds');
  const tournament = props.event;
  return (
    <div class="page stack desk">
      <h2>{titleOf(tournament)}</h2>
      <Champions tournament={tournament} />
      <Choice
        label={views.label}
        value={view}
        options={['rounds', 'standings', 'more'] as const}
        name={(option) => views[option]}
        onChange={setView}
      />
      {view === 'rounds' && <Rounds {...props} />}
      {view === 'standings' && (
        <>
          <Bracket tournament={tournament} />
          <Standings tournament={tournament} />
        </>
      )}
      {view === 'more' && <More {...props} />}
    </div>
  );
}

/** For a second window. It follows the organiser's, as any two tabs do. */
function Projector({ tournament }: { readonly tournament: Tournament }): VNode {
  const index = currentRound(tournament);
  const round = at(tournament.rounds, index);
  useWakeLock(true);
  return (
    <div class="projector stack">
      <div class="row between wrap">
        <h2>{titleOf(tournament)}</h2>
        <Champions tournament={tournament} />
      </div>
      <Bracket tournament={tournament} />
      <div class="projected">
        {!isDone(round) && (
          <section class="stack">
            <h3>{roundName(tournament, index)}</h3>
            <Fixtures tournament={tournament} round={round} />
          </section>
        )}
        <Standings tournament={tournament} />
      </div>
    </div>
  );
}

export function Screen({ params: [id, view, number] }: ScreenProps): VNode {
  if (id === NEW) return <Setup />;
  return (
    <Events kind={TOURNAMENTS} id={id}>
      {(opened) => {
        const { event } = opened;
        if (view === 'painel') return <Projector tournament={event} />;
        const round = event.rounds[Number(number) - 1] ? Number(number) - 1 : currentRound(event);
        if (view === 'folhas') return <Sheets tournament={event} round={round} />;
        return <Desk id={id ?? ''} {...opened} />;
      }}
    </Events>
  );
}
