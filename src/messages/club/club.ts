// What the terminal and the page both say about a club.
import type { Language } from '../../core/language.ts';
import type { Catalog } from '../common/catalog.ts';
import { roomMessages } from '../online/rooms.ts';
import { eventProblems } from './event-problems.ts';

const en = {
  /** The club's own refusals, and the room's endings that read otherwise for a club. */
  problems: {
    'bad-link': 'This link does not open the club. It may have been changed: ask a member for the new one.',
    removed: 'A founder has removed you from this club.',
    'not-member': 'Only members can do that.',
    'not-founder': 'Only a founder can do that.',
    'last-founder': 'A club needs a founder. Make someone else a founder first.',
    'no-member': 'That person is no longer a member.',
    'club-full': 'The club is full. A founder can make room.',
    'too-many-tables': 'All the club’s tables are in use. Try again shortly.',
    'too-many-seasons': 'The club has reached its limit of seasons.',
    'too-many-matches': 'You have added many matches in the last hour. Try later, or ask a founder.',
    'at-table': 'You are in a match. Go back to it, or give up your seat first.',
    'no-table': 'That table is no longer there.',
    'seat-taken': 'That seat is not free.',
    'no-season': 'The club has no such season.',
    'season-begun': 'This season already has matches, so it stays.',
    'no-match': 'The club has no such match.',
    'bad-match': 'Only a finished match of four different people can be added, and only once.',
    'not-yours': 'Only those who played a match with real cards, or a founder, can add it or take it back.',
    'too-old': 'That match is too old to be taken back.',
    ...eventProblems.en,
    'no-room': 'There is no such club. Check the link.',
    'unreadable-room': 'The server cannot read this club: it is damaged, or from a later version.',
    replaced: 'You opened the club in another tab, or on another device.',
    crowded: 'Too many people are at the club’s door. Try again shortly.',
    paused: 'The server cannot store anything just now. Try again shortly.',
    closed: 'The connection to the club was closed.',
  },
  columns: { rank: '#', player: 'Player', pair: 'Pair', rating: 'Rating', played: 'Played', won: 'Won' },
  season: (number: number) => `Season ${number}`,
  guest: 'Guest',
  formerMember: 'Former member',
  keepPrivate: 'Whoever has it is you in this club.',
};

type Word = 'pair' | 'season' | 'elsewhere' | 'closed' | 'check';

function portuguese({ pair, season, elsewhere, closed, check }: Record<Word, string>): typeof en {
  const lower = season.toLowerCase();
  return {
    problems: {
      'bad-link': `Este link não abre o clube. Pode ter sido trocado: peça o novo a um membro.`,
      removed: 'Um fundador retirou o seu acesso a este clube.',
      ...eventProblems.pt(pair.toLowerCase()),
      'not-member': 'Só os membros podem fazer isso.',
      'not-founder': 'Só um fundador pode fazer isso.',
      'last-founder': 'O clube precisa de um fundador. Primeiro, nomeie outra pessoa.',
      'no-member': 'Essa pessoa já não é membro.',
      'club-full': 'O clube está cheio. Um fundador pode abrir vagas.',
      'too-many-tables': 'Todas as mesas do clube estão ocupadas. Tente de novo daqui a pouco.',
      'too-many-seasons': `O clube chegou ao limite de ${lower}s.`,
      'too-many-matches':
        'Já adicionou muitas partidas na última hora. Tente mais tarde, ou peça a um fundador.',
      'at-table': 'A sua partida ainda não acabou. Volte a ela, ou deixe primeiro o seu lugar.',
      'no-table': 'Essa mesa já não existe.',
      'seat-taken': 'Esse lugar não está livre.',
      'no-season': `O clube não tem essa ${lower}.`,
      'season-begun': `Esta ${lower} já tem partidas, por isso fica.`,
      'no-match': 'O clube não tem essa partida.',
      'bad-match': 'Só entra uma partida terminada, de quatro pessoas diferentes, e só uma vez.',
      'not-yours':
        'Só quem jogou uma partida com cartas de verdade, ou um fundador, a pode adicionar ou anular.',
      'too-old': 'Essa partida é muito antiga para ser anulada.',
      'no-room': `Esse clube não existe. ${check} o link.`,
      'unreadable-room':
        'O servidor não consegue ler este clube: está danificado ou é de uma versão mais nova.',
      replaced: `O clube foi aberto ${elsewhere}.`,
      crowded: 'Há muita gente à porta do clube. Tente de novo daqui a pouco.',
      paused: 'O servidor não consegue guardar nada agora. Tente de novo daqui a pouco.',
      closed,
    },
    columns: { rank: '#', player: 'Jogador', pair, rating: 'Pontuação', played: 'Partidas', won: 'Vitórias' },
    season: (number) => `${season} ${number}`,
    guest: 'Convidado',
    formerMember: 'Antigo membro',
    keepPrivate: 'Quem o tiver entra no clube em seu nome.',
  };
}

export const clubMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({
    pair: 'Dupla',
    season: 'Temporada',
    elsewhere: 'em outra janela ou em outro aparelho',
    closed: 'A conexão com o clube foi fechada.',
    check: 'Confira',
  }),
  'pt-PT': portuguese({
    pair: 'Equipa',
    season: 'Época',
    elsewhere: 'noutra janela ou noutro dispositivo',
    closed: 'A ligação ao clube foi fechada.',
    check: 'Verifique',
  }),
};

type RoomWords = (typeof roomMessages)['en'];
type Problem = keyof typeof en.problems | keyof RoomWords['endings'] | keyof RoomWords['refusals'];

export function describeClubProblem(problem: Problem, language: Language): string {
  const { endings, refusals } = roomMessages[language];
  return { ...endings, ...refusals, ...clubMessages[language].problems }[problem];
}
