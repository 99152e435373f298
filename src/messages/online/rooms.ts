// What the terminal and the page both say about a room.
import { isolated } from '../../core/bidi.ts';
import type { Language } from '../../core/language.ts';
import type { ByPair, Pair } from '../../games/sueca/rules/seats.ts';
import type { Catalog } from '../common/catalog.ts';
import { tableMessages } from '../sueca/table.ts';
import { hostKeyMessages } from './host-key.ts';

const en = {
  endings: {
    'bad-request': 'The server did not understand the request.',
    'other-version': 'The server runs another version of Tento. Update, and try again.',
    'foreign-origin': 'The server does not accept this address. Whoever runs it should set --public-url.',
    'no-room': 'There is no such room. Check the link; a room that goes unused expires.',
    'unreadable-room': 'The server cannot read this room: it is damaged, or from a later version.',
    'too-large': 'The request is too large.',
    'needs-key': hostKeyMessages.en.needed,
    'too-many-rooms': 'Too many rooms have been created from this address. Try again in a minute.',
    'too-many-tries': 'Too many tries from this address. Wait a moment.',
    busy: 'The server cannot open the room just now.',
    storage: 'The server cannot store anything just now. No move is lost.',
    unreachable: 'The server cannot be reached.',
    'no-server': 'Rooms need a server, and this address has none. Start one with: tento servir --lan',
    replaced: 'This seat was opened in another tab, or on another device.',
    crowded: 'The room has no space for more spectators.',
    garbled: 'The server sent something that makes no sense.',
  },
  refusals: {
    malformed: 'The server did not understand that.',
    stale: 'The table has moved on.',
    'out-of-turn': 'It is not your turn.',
    illegal: 'The rules do not allow that.',
    'not-now': 'That cannot be done now.',
    'not-seated': 'Only those at the table can do that.',
    'not-host': 'Only the host can do that.',
    'seat-taken': 'Somebody has taken that seat.',
    'table-full': 'All four seats are taken.',
    paused: 'The room is paused.',
    'room-spent': 'This room has reached its limit. Create another.',
  },
  rejoining: 'Connection lost. Trying again…',
  paused: 'Paused: the server cannot store moves. Play goes on by itself once it can.',
  away: (name: string) => `${name} is away.`,
  gone: (name: string) => `A bot is playing for ${name}.`,
  botPlayed: (name: string, card: string) => `A bot played for ${name}: ${card}.`,
  botsAreLate: 'The server is busy, so the bots are late. Those of a lower level are quicker.',
  declined: (name: string) => `${name} declined the proposal.`,
  lapsed: 'The proposal no longer stands.',
  wantToEnd: (names: string) => `For ending the match: ${names}.`,
  wantRematch: (names: string) => `For a rematch: ${names}.`,
  waitingFor: (names: string) => `Waiting for: ${names}`,
  keepPrivate: 'Whoever has it takes your seat and sees your cards.',
};

const pt = {
  endings: {
    'bad-request': 'O servidor não entendeu o pedido.',
    'other-version': 'O servidor tem outra versão do Tento. Atualize e tente de novo.',
    'foreign-origin': 'O servidor não aceita este endereço. Quem o mantém deve usar --public-url.',
    'no-room': 'Essa sala não existe. Confira o link; uma sala sem uso expira.',
    'unreadable-room': 'O servidor não consegue ler esta sala: está danificada ou é de uma versão mais nova.',
    busy: 'O servidor não consegue abrir a sala agora.',
    storage: 'O servidor não consegue guardar nada agora. Nenhuma jogada se perde.',
    unreachable: 'Não foi possível chegar ao servidor.',
    'no-server':
      'As salas precisam de um servidor, e este endereço não tem. Ligue um com: tento servir --lan',
    crowded: 'Não cabem mais espectadores nesta sala.',
    garbled: 'O servidor enviou algo que não faz sentido.',
  },
  refusals: {
    malformed: 'O servidor não entendeu o pedido.',
    stale: 'O jogo já avançou.',
    'out-of-turn': 'Não é a sua vez.',
    illegal: 'As regras não permitem isso.',
    'not-now': 'Agora não é possível.',
    'not-seated': 'Só quem está à mesa pode fazer isso.',
    'not-host': 'Só o anfitrião pode fazer isso.',
    'seat-taken': 'Alguém já ocupou esse lugar.',
    'table-full': 'Os quatro lugares estão ocupados.',
    paused: 'A sala está em pausa.',
    'room-spent': 'Esta sala chegou ao limite. Crie outra.',
  },
  paused: 'Em pausa: o servidor não consegue guardar as jogadas. O jogo continua assim que conseguir.',
  away: (name: string) => `${name} está ausente.`,
  gone: (name: string) => `Um robô joga por ${name}.`,
  botPlayed: (name: string, card: string) => `Um robô jogou por ${name}: ${card}.`,
  botsAreLate: 'O servidor está ocupado, e os robôs demoram. Os de nível mais baixo são mais rápidos.',
  declined: (name: string) => `${name} recusou a proposta.`,
  lapsed: 'A proposta ficou sem efeito.',
  wantToEnd: (names: string) => `A favor de terminar a partida: ${names}.`,
};

export const roomMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    endings: {
      ...pt.endings,
      'too-large': 'O pedido é grande demais.',
      'needs-key': hostKeyMessages['pt-BR'].needed,
      'too-many-rooms': 'Este endereço criou salas demais. Tente de novo daqui a um minuto.',
      'too-many-tries': 'Este endereço fez tentativas demais. Espere um momento.',
      replaced: 'Este lugar foi aberto em outra janela ou em outro aparelho.',
    },
    wantRematch: (names) => `A favor da revanche: ${names}.`,
    rejoining: 'A conexão caiu. Tentando de novo…',
    waitingFor: (names) => `Esperando: ${names}`,
    keepPrivate: 'Quem o tiver ocupa seu lugar e vê suas cartas.',
  },
  'pt-PT': {
    ...pt,
    endings: {
      ...pt.endings,
      'too-large': 'O pedido é demasiado grande.',
      'needs-key': hostKeyMessages['pt-PT'].needed,
      'too-many-rooms': 'Este endereço criou demasiadas salas. Tente de novo daqui a um minuto.',
      'too-many-tries': 'Este endereço fez demasiadas tentativas. Espere um momento.',
      replaced: 'Este lugar foi aberto noutra janela ou noutro dispositivo.',
    },
    wantRematch: (names) => `A favor da desforra: ${names}.`,
    rejoining: 'A ligação caiu. A tentar de novo…',
    waitingFor: (names) => `À espera de: ${names}`,
    keepPrivate: 'Quem o tiver ocupa o seu lugar e vê as suas cartas.',
  },
};

/** `told` is the pair that hears it or, for a spectator, the names of both. */
export function describeWinner(winner: Pair, told: Pair | ByPair<string>, language: Language): string {
  return typeof told === 'number'
    ? tableMessages[language].matchWon(winner === told)
    : tableMessages[language].matchWonBy(told[winner]);
}

interface Seen {
  readonly isConnected: boolean;
  readonly trouble?: keyof (typeof en)['endings'];
  readonly view?: {
    readonly isPaused: boolean;
    readonly phase: string;
    readonly seats: readonly ({ readonly name: string; readonly presence: string } | null)[];
  };
}

/**
 * What stands between the people and their game: the connection, the server, or who is away.
 * A page must `fence` names that are written right to left, and a terminal cannot.
 */
export function describeHoldUp(
  { view, isConnected, trouble }: Seen,
  language: Language,
  fence = isolated,
): string {
  const words = roomMessages[language];
  if (!isConnected && trouble)
    return view && trouble === 'unreachable' ? words.rejoining : `${words.endings[trouble]} …`;
  if (view?.isPaused) return words.paused;
  return (view?.phase === 'playing' ? view.seats : [])
    .flatMap((seat) =>
      seat?.presence === 'away' || seat?.presence === 'gone' ? words[seat.presence](fence(seat.name)) : [],
    )
    .join(' ');
}
