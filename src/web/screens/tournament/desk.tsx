import type { VNode } from 'preact';
import { deskMessages } from '../../../messages/events/organising/desk.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { linkTo } from '../../app/router.ts';
import { ExportButton } from '../../components/events.tsx';
import { Choice } from '../../components/fields.tsx';
import { Icon } from '../../components/icon.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { LiveStatus } from '../live/desk/index.ts';
import { Bracket, Champions } from './board/fixtures.tsx';
import { FinalRanking, Standings } from './board/standings.tsx';
import { titleOf } from './board/words.ts';
import { exportRanking, exportResults, exportStandings } from './csv.ts';
import { TOURNAMENTS, type DeskProps } from './kind.ts';
import { PairList } from './pairs/pair-list.tsx';
import { moveIn, placeIn, VIEWS } from './place.ts';
import { PLANNED, planOf } from './plan/plan.tsx';
import { PlayOffs } from './play-offs.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { Rounds } from './rounds.tsx';

function MenuLink({
  words,
  ...link
}: {
  readonly words: readonly string[];
  readonly href: string;
  readonly target?: string;
}): VNode {
  return (
    <li>
      <a class="row" {...link}>
        <span class="grow">
          <b>{words[0]}</b> <span class="muted small">{words[1]}</span>
        </span>
        <Icon name="forward" />
      </a>
    </li>
  );
}

function More({ id, event, board }: DeskProps): VNode {
  const [messages, { menu }] = [inLanguage(tournamentMessages), inLanguage(deskMessages)];
  return (
    <>
      <ul class="ledger desk-menu">
        <MenuLink
          words={[messages.projector, menu.projector]}
          href={linkTo('torneio', id, 'painel')}
          target="_blank"
        />
        <MenuLink words={menu.print} href={linkTo('torneio', id, 'folhas', board.round.index + 1)} />
        {(['direto', ...PLANNED, 'historico'] as const).map((page) => (
          <MenuLink key={page} words={menu[page]} href={linkTo('torneio', id, page)} />
        ))}
      </ul>
      <h3>{menu.files}</h3>
      <div class="field-grid buttons">
        <ExportButton kind={TOURNAMENTS} event={event} />
        <button class="button" onClick={() => exportResults(event)}>
          {messages.exportResults}
        </button>
        {board.tables.length > 0 && (
          <button class="button" onClick={() => exportStandings(board)}>
            {messages.exportStandings}
          </button>
        )}
        {board.placings && (
          <button class="button" onClick={() => exportRanking(board)}>
            {menu.exportRanking}
          </button>
        )}
      </div>
    </>
  );
}

export function Desk(props: DeskProps): VNode {
  const { id, board } = props;
  const labels = inLanguage(deskMessages);
  const names = { ...inLanguage(tournamentMessages).views, pairs: labels.pairs };
  const { view } = placeIn(id);
  return (
    <div class="page stack desk">
      <div class="row">
        <h2 class="grow">
          <bdi>{titleOf(board)}</bdi>
        </h2>
        <a class="button compact" href={linkTo('torneio', id, 'direto')}>
          {labels.menu.direto[0]}
        </a>
      </div>
      <LiveStatus id={id} onOpen={() => location.assign(linkTo('torneio', id, 'direto'))} />
      {PLANNED.filter((page) => planOf(props, page).actions.length > 0).map((page) => (
        <a key={page} class="warn small" href={linkTo('torneio', id, page)}>
          {labels.plan.unsavedIn(labels.menu[page][0] ?? '')}
        </a>
      ))}
      <Champions board={board} />
      <Choice
        label={names.label}
        value={view}
        options={VIEWS}
        name={(option) => names[option]}
        onChange={(chosen) => moveIn(id, { view: chosen })}
      />
      {view === 'rounds' && <Rounds {...props} />}
      {view === 'standings' && (
        <>
          <PlayOffs {...props} />
          <FinalRanking board={board} />
          <Bracket board={board} />
          <Standings board={board} />
        </>
      )}
      {view === 'pairs' && <PairList {...props} />}
      {view === 'more' && <More {...props} />}
      <ResultDialog {...props} />
    </div>
  );
}
