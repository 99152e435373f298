// Labels for the screens of the nine programs. Their sentences are shared with the command.
import { counted, type Catalog } from './catalog.ts';

const en = {
  undo: 'Undo',
  clear: 'Clear',
  check: 'Check',
  nextRound: 'Next round',
  restart: 'Start again',
  less: 'One less',
  more: 'One more',
  name: 'Name',
  amount: 'Amount',
  points: {
    intro: 'Tap each card in your pair’s pile.',
    card: (rank: string, points: number, count: number) =>
      `${rank}, ${counted(points, 'point')}: ${count} in the pile`,
  },
  race: {
    rules:
      'Numbers flash one at a time. Add them up: a right sum rolls the die. An obstacle sends you back three squares.',
    pace: 'Seconds a number',
    start: 'Start the race',
    show: 'Show the numbers',
    erase: 'Erase',
    newRace: 'New race',
    board: (obstacles: string, players: string) => `Board with obstacles on ${obstacles}. ${players}.`,
  },
  blackjack: { decks: 'Decks', left: (count: number) => `${counted(count, 'card')} in the shoe` },
  trials: {
    steps: { cipher: 'Cipher', 'to-binary': 'To binary', 'to-decimal': 'To decimal' },
    turn: 'Turn the wheel until the message begins with “Bem-vindo”, then type it.',
    shift: 'Shift',
    answer: 'Your answer',
    nextVisitor: 'Next visitor',
    own: 'Encipher your own text',
    text: 'Text',
    bit: (value: number) => `Bit worth ${value}`,
  },
  chips: {
    values: 'Chip values',
    stack: (count: number, value: string) => `${counted(count, 'chip')} of ${value}`,
  },
  poker: {
    age: 'Age',
    bet: 'Bet',
    players: 'Players at the table',
    sit: 'Sit down',
    chips: 'chips',
    empty: 'Nobody is dealing yet.',
  },
  despoir: {
    bet: 'Bet',
    start: 'Place the bet',
    chart: (games: number) => `Balance over ${counted(games, 'game')}`,
    odds: 'Exact odds from here, always at this bet',
    escape: 'chance of escape',
    games: 'games to go, on average',
    rules: 'How to play',
  },
  fee: {
    rate: 'Rate (%)',
    add: 'Add',
    remove: (name: string) => `Remove ${name}`,
    total: 'Total of fees',
    empty: 'Nobody has come in yet.',
  },
  nulos: {
    size: 'Values',
    value: (index: number) => `Value ${index}`,
    bit: (index: number) => `Bit ${index}`,
    mask: 'Mask',
    invalid: (index: number, text: string) => `Value ${index}, "${text}", is not a number.`,
  },
};

function portuguese({
  round,
  rollsDie,
  typeIt,
}: {
  round: string;
  rollsDie: string;
  typeIt: string;
}): typeof en {
  return {
    undo: 'Desfazer',
    clear: 'Limpar',
    check: 'Conferir',
    nextRound: round,
    restart: 'Recomeçar',
    less: 'Menos um',
    more: 'Mais um',
    name: 'Nome',
    amount: 'Quantia',
    points: {
      intro: 'Toque em cada carta do seu monte.',
      card: (rank, points, count) => `${rank}, ${counted(points, 'ponto')}: ${count} no monte`,
    },
    race: {
      rules: `Os números aparecem um de cada vez. Some de cabeça: quem acerta ${rollsDie}. Um obstáculo faz recuar três casas.`,
      pace: 'Segundos por número',
      start: 'Começar a corrida',
      show: 'Mostrar os números',
      erase: 'Apagar',
      newRace: 'Nova corrida',
      board: (obstacles, players) => `Tabuleiro com obstáculos em ${obstacles}. ${players}.`,
    },
    blackjack: { decks: 'Baralhos', left: (count) => `Restam ${counted(count, 'carta')}` },
    trials: {
      steps: { cipher: 'Cifra', 'to-binary': 'Para binário', 'to-decimal': 'Para decimal' },
      turn: `Gire a roda até a mensagem começar com “Bem-vindo”, e ${typeIt}.`,
      shift: 'Deslocamento',
      answer: 'Resposta',
      nextVisitor: 'Próximo visitante',
      own: 'Cifrar outro texto',
      text: 'Texto',
      bit: (value) => `Bit que vale ${value}`,
    },
    chips: {
      values: 'Valores das fichas',
      stack: (count, value) => `${counted(count, 'ficha')} de ${value}`,
    },
    poker: {
      age: 'Idade',
      bet: 'Aposta',
      players: 'Jogadores na mesa',
      sit: 'Sentar à mesa',
      chips: 'fichas',
      empty: 'A mesa ainda não tem dealer.',
    },
    despoir: {
      bet: 'Aposta',
      start: 'Apostar',
      chart: (games) => `Saldo ao longo de ${counted(games, 'jogo')}`,
      odds: 'Cálculo exato a partir daqui, sempre com esta aposta',
      escape: 'de probabilidade de escapar',
      games: 'jogos pela frente, em média',
      rules: 'Como jogar',
    },
    fee: {
      rate: 'Taxa (%)',
      add: 'Adicionar',
      remove: (name) => `Remover ${name}`,
      total: 'Total das taxas',
      empty: 'Ainda não entrou ninguém.',
    },
    nulos: {
      size: 'Valores',
      value: (index) => `Valor ${index}`,
      bit: (index) => `Bit ${index}`,
      mask: 'Máscara',
      invalid: (index, text) => `O valor ${index}, "${text}", não é um número.`,
    },
  };
}

export const webGamesMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({ round: 'Próxima rodada', rollsDie: 'joga o dado', typeIt: 'digite o que ler' }),
  'pt-PT': portuguese({ round: 'Próxima ronda', rollsDie: 'lança o dado', typeIt: 'escreva o que ler' }),
};
