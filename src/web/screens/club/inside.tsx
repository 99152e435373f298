// The club as its members see it: its sign, its parts, and the part that the address names.
import type { VNode } from 'preact';
import { isolated } from '../../../core/bidi.ts';
import { isOneOf } from '../../../core/lists.ts';
import { describeClubProblem } from '../../../messages/club/club.ts';
import { doorMessages } from '../../../messages/club/page/door.ts';
import { lobbyMessages } from '../../../messages/club/page/lobby.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { linkTo } from '../../app/router.ts';
import { takeFocus } from '../../components/focus.ts';
import { Icon } from '../../components/icon.tsx';
import { useWakeLock } from '../../device/wake-lock.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { ClubEvents, CurrentEvents } from './events/events.tsx';
import { InviteButton } from './invite.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { AddMatch } from './memory/add-match.tsx';
import { Ladders } from './memory/ladder.tsx';
import { MatchReview, OneMatch } from './memory/match.tsx';
import { History } from './memory/matches.tsx';
import { Member } from './memory/member.tsx';
import { Members } from './memory/members.tsx';
import { NewPad } from './memory/new-pad.tsx';
import { Options } from './options/options.tsx';
import type { ClubProps } from './session.ts';

const SECTIONS = ['tabela', 'partidas', 'eventos', 'membros', 'marcador', 'opcoes'] as const;
const TABS = [
  ['jogar', 'cards'],
  ['tabela', 'chart'],
  ['partidas', 'comb'],
  ['eventos', 'trophy'],
  ['membros', 'people'],
] as const;

export function isSection(word: string | undefined): boolean {
  return isOneOf(SECTIONS, word);
}

interface Props extends ClubProps {
  readonly place: readonly string[];
}

function numberIn(word: string | undefined): number | undefined {
  return /^[1-9]\d{0,14}$/.test(word ?? '') ? Number(word) : undefined;
}

function Section({ club, place: [section, which] }: Props): VNode {
  const id = numberIn(which);
  switch (section) {
    case 'tabela':
      return <Ladders club={club} />;
    case 'partidas':
      return id ? <OneMatch club={club} number={id} /> : <History club={club} />;
    case 'eventos':
      return <ClubEvents club={club} id={id} />;
    case 'membros':
      return id ? <Member club={club} id={id} /> : <Members club={club} />;
    case 'marcador':
      return which ? <AddMatch club={club} id={which} /> : <NewPad club={club} />;
    case 'opcoes':
      return <Options club={club} />;
    default:
      return (
        <>
          <CurrentEvents club={club} />
          <Lobby club={club} />
        </>
      );
  }
}

function Tabs({ club: { code, board }, place: [section = 'jogar'] }: Props): VNode {
  const { sections, tabs } = inLanguage(lobbyMessages);
  const current = section === 'marcador' ? 'partidas' : section;
  return (
    <nav class="club-tabs" aria-label={sections}>
      {TABS.map(([tab, icon]) => (
        <a
          key={tab}
          href={linkTo('clube', code, tab === 'jogar' ? board.pass : tab)}
          aria-current={tab === current ? 'page' : undefined}
        >
          <Icon name={icon} />
          {tabs[tab]}
        </a>
      ))}
    </nav>
  );
}

function holdUp({ club: { snapshot, view, isUnsaved } }: ClubProps): string | undefined {
  if (!snapshot.isConnected) return inLanguage(roomMessages).rejoining;
  if (view.isPaused) return describeClubProblem('paused', language.value);
  return isUnsaved ? inLanguage(doorMessages).unsaved : undefined;
}

export function Inside({ club, place }: Props): VNode {
  const { code, board, you } = club;
  // A phone that dims drops its connection, and a match starts only with those who are connected.
  useWakeLock(club.view.waiting !== null);
  const [number, deal, seat] = place.slice(1).map(numberIn);
  if (place[0] === 'partidas' && number && deal)
    return <MatchReview club={club} number={number} deal={deal} seat={seat ?? 1} />;
  const [messages, trouble] = [inLanguage(lobbyMessages), holdUp({ club })];
  return (
    <div class="page wide stack club">
      <div class="tiled club-sign club-header">
        <h2 ref={takeFocus} tabIndex={-1}>
          <bdi>{board.name}</bdi>
        </h2>
        <p>{messages.hello(isolated(you.name))}</p>
        <div class="row">
          <InviteButton club={club} look="gold compact" />
          <a class="button outline compact" href={linkTo('clube', code, 'opcoes')}>
            {messages.options}
          </a>
        </div>
      </div>
      <Tabs club={club} place={place} />
      <div class="club-trouble" role="status">
        {trouble && <p class="notice urgent">{trouble}</p>}
      </div>
      {club.view.waiting && place.length > 0 && (
        <a class="button gold compact" href={linkTo('clube', code, board.pass)}>
          {messages.stillWaiting}
        </a>
      )}
      <Section club={club} place={place} />
    </div>
  );
}
