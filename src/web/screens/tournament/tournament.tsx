import './tournament.css';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isOneOf } from '../../../core/lists.ts';
import { boardOf } from '../../../events/tournament/board.ts';
import { deskMessages } from '../../../messages/events/organising/desk.ts';
import { linkTo, replaceWith } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { Events } from '../../components/events.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { LivePanel, LiveStatus, PublicCode } from '../live/desk/index.ts';
import { titleOf } from './board/words.ts';
import { Desk } from './desk.tsx';
import { History } from './history/history.tsx';
import { Introduction } from './introduction.tsx';
import { NEW, TOURNAMENTS, type DeskProps } from './kind.ts';
import { PairPage } from './pairs/pair-page.tsx';
import { Paper } from './paper/paper.tsx';
import { FeesPage } from './plan/fees-page.tsx';
import { RegulationPage } from './plan/regulation-page.tsx';
import { SchedulePage } from './plan/schedule-page.tsx';
import { Projector } from './projector/projector.tsx';
import { Questions } from './questions.tsx';
import { Setup } from './setup/setup.tsx';

const KIND = { ...TOURNAMENTS, empty: () => <Introduction /> };

/** By the part of the address that follows the event's id. */
const PAGES = {
  direto: LivePanel,
  regulamento: RegulationPage,
  datas: SchedulePage,
  inscricoes: FeesPage,
  historico: History,
};
const PAGE_NAMES = ['direto', 'regulamento', 'datas', 'inscricoes', 'historico'] as const;

function Page({
  id,
  board,
  title,
  children,
}: DeskProps & { readonly title: string | undefined; readonly children: ComponentChildren }): VNode {
  return (
    <div class="page stack">
      <div>
        <a class="small" href={linkTo('torneio', id)}>
          <bdi>{titleOf(board)}</bdi>
        </a>
        <h2>
          <bdi>{title}</bdi>
        </h2>
      </div>
      <LiveStatus id={id} onOpen={() => location.assign(linkTo('torneio', id, 'direto'))} />
      {children}
    </div>
  );
}

function Opened({ id, event, params }: Omit<DeskProps, 'board'> & ScreenProps): VNode {
  const [, view, number, extent = ''] = params;
  const board = useMemo(() => boardOf(event), [event]);
  const props = { id, event, board };
  const index = Number(number) - 1;
  // In a second window, it follows the organiser's, as any two tabs do.
  if (view === 'painel')
    return (
      <Projector board={board} corner={<PublicCode id={id} />} onLeave={() => replaceWith('torneio', id)} />
    );
  if (view === 'folhas')
    return <Paper {...props} round={event.rounds[index] ? index : board.round.index} which={extent} />;
  if (view === 'dupla' && event.pairs[index])
    return (
      <Page {...props} title={board.names[index]}>
        <PairPage {...props} pair={index} />
      </Page>
    );
  if (!isOneOf(PAGE_NAMES, view)) return <Desk {...props} />;
  const Body = PAGES[view];
  return (
    <Page {...props} title={inLanguage(deskMessages).menu[view][0]}>
      <Body {...props} />
    </Page>
  );
}

export function Screen({ params }: ScreenProps): VNode {
  const [id = ''] = params;
  if (id === NEW) return <Setup />;
  return (
    <>
      <Events kind={KIND} id={id}>
        {({ event }) => <Opened {...{ id, event, params }} />}
      </Events>
      <Questions />
    </>
  );
}
