import './tournament.css';
import type { VNode } from 'preact';
import { at } from '../../../core/lists.ts';
import { isDone, type Tournament } from '../../../events/tournament/model.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { linkTo, replaceWith } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { Events, ExportButton } from '../../components/events.tsx';
import { Choice } from '../../components/fields.tsx';
import { useWakeLock } from '../../device/wake-lock.ts';
import { inLanguage } from '../../storage/settings.ts';
import { exportResults, exportStandings } from './csv.ts';
import { Introduction } from './introduction.tsx';
import { after, currentRound, NEW, roundName, titleOf, TOURNAMENTS, type DeskProps } from './kind.ts';
import { moveIn, placeIn, VIEWS } from './place.ts';
import { Rounds } from './rounds.tsx';
import { ScoringFields, Setup } from './setup.tsx';
import { Sheets } from './sheets.tsx';
import { Bracket, Champions, Fixtures, Standings } from './views.tsx';
import { Withdrawals } from './withdrawals.tsx';

const KIND = { ...TOURNAMENTS, empty: () => <Introduction /> };

function More(props: DeskProps): VNode {
  const { id, event: tournament, onChange } = props;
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
        regulation={tournament.regulation}
        onChange={(settings) => onChange(after(tournament, { kind: 'settings', settings }))}
        onRegulation={(regulation) => onChange(after(tournament, { kind: 'regulation', regulation }))}
      />
      <Withdrawals {...props} />
    </>
  );
}

function Desk(props: DeskProps): VNode {
  const { views } = inLanguage(tournamentMessages);
  const { view } = placeIn(props.id);
  const tournament = props.event;
  return (
    <div class="page stack desk">
      <h2>{titleOf(tournament)}</h2>
      <Champions tournament={tournament} />
      <Choice
        label={views.label}
        value={view}
        options={VIEWS}
        name={(option) => views[option]}
        onChange={(chosen) => moveIn(props.id, { view: chosen })}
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

export function Screen({ params: [id, view, number, extent] }: ScreenProps): VNode {
  if (id === NEW) return <Setup />;
  return (
    <Events kind={KIND} id={id}>
      {(opened) => {
        const { event } = opened;
        if (view === 'painel') return <Projector tournament={event} />;
        const round = event.rounds[Number(number) - 1] ? Number(number) - 1 : currentRound(event);
        const listAll = (isOn: boolean): void =>
          replaceWith('torneio', id ?? '', 'folhas', round + 1, ...(isOn ? ['todas'] : []));
        if (view === 'folhas')
          return (
            <Sheets tournament={event} round={round} listsAll={extent === 'todas'} onListsAll={listAll} />
          );
        return <Desk id={id ?? ''} {...opened} />;
      }}
    </Events>
  );
}
