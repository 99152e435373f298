// Help and messages of `tento clube`.
import type { Catalog } from '../common/catalog.ts';

const en = {
  summaries: {
    criar: 'create a club, and print its link',
    jogar: 'join a club, and play a match there',
    tabela: 'a club’s ladder, best first',
    exportar: 'print a whole club as one JSON file',
    sair: 'leave a club, and have your name erased',
  },
  help: {
    clubName: 'the club’s name',
    link: 'the club’s link, or your personal one',
    key: 'the file with your key, which is made if need be',
    ownKey: 'the file with your key',
    moved: 'trust this link with your key, though its server has a new name',
    late: 'take a bot’s seat in a match that has begun, if there is one',
    wait: 'after this long, bots take the empty seats (default: wait for people)',
    new: 'give up your seat in an unfinished match, rather than go back to it',
    pairs: 'the ladder of pairs',
    season: 'an earlier season, by its number',
  },
  useLink: 'Use the whole link, between quotes, as in "http://127.0.0.1:4120/#/clube/…".',
  created: 'Send this link to everyone. It does not expire.',
  foundersLink: 'This one is yours alone. Open it to join as the founder, and keep it:',
  joined: (name: string, club: string) =>
    `You have joined ${club} as ${name}. Your personal link, for another device:`,
  renamed: (before: string, name: string) => `${before} is now called ${name}.`,
  waiting: (names: string) => `Waiting for people: ${names}`,
  nothingToWatch: 'Nobody is playing yet. Waiting for a match…',
  resuming: 'Back to your unfinished match. To give it up instead, use --new.',
  exported: (done: number, total: number) => `Matches: ${done} of ${total}`,
  left: 'You have left the club, and your name has been erased.',
  noKey: (file: string) => `"${file}" has no key for this club.`,
  otherKey: 'The file keeps its own key for this club. The link’s is used this once.',
  keyMadeMeanwhile:
    'Another command has just joined this club with that key file. Give each person their own.',
  otherHost: (known: string, host: string) =>
    `Your key was made for ${known}, and this link leads to ${host}. If the club has really moved there, add --moved.`,
  notKeys: 'it is no key file, or is damaged; name a new file',
  newerKeys: 'it comes from a newer Tento',
};

type Word = 'file' | 'usual' | 'pairs' | 'season' | 'device' | 'waiting' | 'nothingToWatch';

function portuguese({
  file,
  usual,
  pairs,
  season,
  device,
  waiting,
  nothingToWatch,
}: Record<Word, string>): typeof en {
  return {
    summaries: {
      criar: 'cria um clube e mostra o link',
      jogar: 'entra num clube e joga lá uma partida',
      tabela: 'a classificação de um clube, do melhor para o pior',
      exportar: `mostra um clube inteiro, como um ${file} JSON`,
      sair: 'sai de um clube e apaga o seu nome',
    },
    help: {
      clubName: 'o nome do clube',
      link: 'o link do clube, ou o seu link pessoal',
      key: `o ${file} da sua chave, que é criado se for preciso`,
      ownKey: `o ${file} da sua chave`,
      moved: 'confia a sua chave a este link, embora o servidor tenha outro nome',
      late: 'ocupa o lugar de um robô numa partida já começada, se houver',
      wait: `passado este tempo, robôs ocupam os lugares vazios (${usual} espera por pessoas)`,
      new: 'deixa o seu lugar numa partida por acabar, em vez de voltar a ela',
      pairs: `a classificação das ${pairs}`,
      season: `uma ${season} anterior, pelo número`,
    },
    useLink: 'Use o link inteiro, entre aspas, como em "http://127.0.0.1:4120/#/clube/…".',
    created: 'Envie este link a todos. Não expira.',
    foundersLink: 'Este é só seu. Abra-o para entrar como fundador, e guarde-o:',
    joined: (name, club) => `Entrou em ${club} como ${name}. O seu link pessoal, para outro ${device}:`,
    renamed: (before, name) => `${before} agora é ${name}.`,
    waiting: (names) => `${waiting}: ${names}`,
    nothingToWatch,
    resuming: 'De volta à sua partida por acabar. Para desistir dela, use --new.',
    exported: (done, total) => `Partidas: ${done} de ${total}`,
    left: 'Saiu do clube, e o seu nome foi apagado.',
    noKey: (name) => `"${name}" não tem chave deste clube.`,
    otherKey: `O ${file} fica com a chave que já tinha para este clube. A do link vale só desta vez.`,
    keyMadeMeanwhile: `Outro comando acabou de entrar neste clube com esse ${file} de chaves. Use um para cada pessoa.`,
    otherHost: (known, host) =>
      `A sua chave foi criada para ${known}, e este link leva a ${host}. Se o clube mudou mesmo para lá, acrescente --moved.`,
    notKeys: `não é um ${file} de chaves, ou está danificado; indique um ${file} novo`,
    newerKeys: 'vem de um Tento mais recente',
  };
}

export const clubCommandMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({
    file: 'arquivo',
    usual: 'padrão:',
    pairs: 'duplas',
    season: 'temporada',
    device: 'aparelho',
    waiting: 'Esperando mais gente',
    nothingToWatch: 'Ninguém está jogando. Esperando uma partida…',
  }),
  'pt-PT': portuguese({
    file: 'ficheiro',
    usual: 'por omissão,',
    pairs: 'equipas',
    season: 'época',
    device: 'dispositivo',
    waiting: 'À espera de mais gente',
    nothingToWatch: 'Ninguém está a jogar. À espera de uma partida…',
  }),
};
