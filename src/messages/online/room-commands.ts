// Help and messages of `tento sala`.
import type { Catalog } from '../common/catalog.ts';

const en = {
  create: 'create a Sueca room, and print its link',
  join: 'take a seat in a room',
  help: {
    url: 'the address of a running "tento servir"',
    link: 'the room’s link, or your personal one',
    players: 'start once this many have sat; bots take the other seats (default 4)',
    clock: 'seconds for a card, after which a bot plays it (default: no clock)',
    seat: 'the seat, from 0 to 3; 0 and 2 are partners',
    bot: 'a command that speaks the bot protocol, to play the seat',
    watch: 'only watch',
    save: 'save the match’s record here at its end',
    stay: 'stay after the match, to vote for another and play it',
  },
  useUrl: 'Use an address such as http://127.0.0.1:4120.',
  useLink: 'Use the whole link, between quotes, as in "http://127.0.0.1:4120/#/sala/…".',
  useName: (length: number) => `Use from 1 to ${length} characters.`,
  guest: (number: number) => `Player ${number}`,
  startsAt: (count: number) => `Send this link to your friends. The match starts with ${count} at the table.`,
  seated: (seat: number) => `You have seat ${seat}. To come back to it, or move to another device:`,
  atTable: (names: string) => `At the table: ${names}`,
  started: 'The match has started. Use your personal link to go back to your seat, or --watch.',
  raceOnly: 'This room plays the sum race, which needs a browser. Open the link there.',
  terms: (level: number, clock: number) =>
    `Bots of level ${level}, ${clock === 0 ? 'no clock' : `${clock} s a card`}.`,
  orders: {
    host: 'You are the host. Type "start", "level 1" to 4, "clock 0" to 600, or "seat 0" to 3.',
    guest: 'The host starts the match. To move, type "seat 0" to 3.',
    answer: 'Type "end" or "decline".',
    rematch: 'Type "rematch", "decline", or "fim" to leave.',
    change: 'To change seats or bots, type "change".',
  },
  keys: { propose: 'Ctrl-E proposes to end the match', answer: 'Ctrl-E agrees, Ctrl-N declines.' },
  howToStay: 'For a rematch, come back with your personal link and --stay.',
  endedEarly: 'The players ended the match.',
  secondsLeft: (seconds: number) => `${seconds} s left.`,
  back: 'Connected again.',
};

type Word = 'usual' | 'save' | 'back' | 'inA' | 'device' | 'type' | 'rematch';

function portuguese({ usual, save, back, inA, device, type, rematch }: Record<Word, string>): typeof en {
  return {
    create: 'cria uma sala de Sueca e mostra o link',
    join: `ocupa um lugar ${inA} sala`,
    help: {
      url: 'o endereço de um "tento servir" ligado',
      link: 'o link da sala, ou o seu link pessoal',
      players: `começa com este número de pessoas; robôs ocupam o resto (${usual} 4)`,
      clock: `segundos por carta, depois dos quais joga um robô (${usual} sem relógio)`,
      seat: 'o lugar, de 0 a 3; 0 e 2 são parceiros',
      bot: 'um comando que fala o protocolo dos robôs, para jogar no lugar',
      watch: 'só assiste',
      save: `${save} a partida aqui, no fim`,
      stay: `fica depois da partida, para votar e jogar a ${rematch}`,
    },
    useUrl: 'Use um endereço como http://127.0.0.1:4120.',
    useLink: 'Use o link inteiro, entre aspas, como em "http://127.0.0.1:4120/#/sala/…".',
    useName: (length) => `Use de 1 a ${length} caracteres.`,
    guest: (number) => `Jogador ${number}`,
    startsAt: (count) => `Envie este link aos amigos. A partida começa com ${count} à mesa.`,
    seated: (seat) => `O seu lugar é o ${seat}. Para voltar a ele, ou mudar de ${device}:`,
    atTable: (names) => `À mesa: ${names}`,
    started: 'A partida já começou. Use o seu link pessoal para voltar ao lugar, ou --watch.',
    raceOnly: 'Esta sala joga a corrida de somas, que precisa de um navegador. Abra o link lá.',
    terms: (level, clock) =>
      `Robôs de nível ${level}, ${clock === 0 ? 'sem relógio' : `${clock} s por carta`}.`,
    orders: {
      host: `A sala é sua. ${type} "começar", "nível 1" a 4, "relógio 0" a 600, ou "lugar 0" a 3.`,
      guest: 'O anfitrião começa a partida. Para mudar de lugar: "lugar 0" a 3.',
      answer: `${type} "terminar" ou "recusar".`,
      rematch: `${type} "${rematch}", "recusar", ou "fim" para sair.`,
      change: 'Para mudar lugares ou robôs: "mudar".',
    },
    keys: { propose: 'Ctrl-E propõe terminar a partida', answer: 'Ctrl-E aceita, Ctrl-N recusa.' },
    howToStay: `Para a ${rematch}, volte com o seu link pessoal e --stay.`,
    endedEarly: 'Os jogadores terminaram a partida.',
    secondsLeft: (seconds) => `Faltam ${seconds} s.`,
    back,
  };
}

export const roomCommandMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({
    usual: 'padrão:',
    save: 'salva',
    back: 'Conectado de novo.',
    inA: 'em uma',
    device: 'aparelho',
    type: 'Digite',
    rematch: 'revanche',
  }),
  'pt-PT': portuguese({
    usual: 'por omissão,',
    save: 'guarda',
    back: 'Ligado de novo.',
    inA: 'numa',
    device: 'dispositivo',
    type: 'Escreva',
    rematch: 'desforra',
  }),
};
