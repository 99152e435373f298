// The app's frame, its home screen and its settings.
import type { Catalog } from './catalog.ts';

const en = {
  tagline: 'Games of counting',
  home: 'Home',
  close: 'Close',
  loading: 'Loading…',
  titles: {
    sueca: 'Sueca',
    'nova-partida': 'New match',
    partidas: 'Your matches',
    rever: 'Review',
    desafio: 'Play my deal',
    sala: 'Play with friends',
    soma: 'Sum race',
    treino: 'Training',
    pontos: 'Count a pile',
    'vinte-e-um': 'Twenty-one',
    despoir: 'Despoir',
    trials: 'Entrance tests',
    fichas: 'Chips',
    poker: 'Poker table',
    taxa: 'Entry fee',
    nulos: 'Bit mask',
    marcador: 'Score pad',
    torneio: 'Tournament',
    noite: 'Poker night',
    ajustes: 'Settings',
  },
  blurbs: {
    sueca:
      'You and a partner against two bots that never see your cards. Afterwards, learn what was a mistake and what was luck.',
    soma: 'Add up in your head, roll the die, and get there first. For one to four.',
    sala: 'Send a link, and play Sueca or the sum race together.',
    treino: 'Mental sums, card counting and Sueca, at your own pace.',
    pontos: 'Tap the cards to total a Sueca pile.',
    'vinte-e-um': 'Train your card counting.',
    despoir: 'Rock, paper, scissors, and a debt.',
    trials: 'A cipher and binary numbers.',
    fichas: 'The fewest chips for an amount.',
    poker: 'Seat a Sit and Go.',
    taxa: 'What each person pays.',
    nulos: 'Which values are not zero.',
    marcador: 'Keep the score of a Sueca match.',
    torneio: 'Rounds and standings for 3 to 128 pairs.',
    noite: 'Seats, chips, blinds and prizes.',
  },
  play: 'Play',
  resume: 'Resume',
  realCards: 'With real cards',
  others: 'The casino',
  promise: 'No accounts, adverts, tracking or real money.',
  notFound: 'There is nothing at this address.',
  failed: 'This screen could not be opened. Check the connection and reload; your games are saved.',
  reload: 'Reload',
  notices: {
    unsaved:
      'This browser’s storage is full or blocked. You can keep playing, but what you do now is lost when you close the page.',
    damaged: 'Some saved data could not be read. It was set aside, and the rest is intact.',
    newer: 'Some data was saved by a newer Tento. Reload to update; until then it is left untouched.',
    update: 'A new version is ready.',
  },
  settings: {
    language: 'Language',
    automatic: 'Automatic',
    theme: 'Theme',
    themes: { auto: 'Automatic', light: 'Light', dark: 'Dark' },
    name: 'Your name',
    speed: 'Speed of the bots',
    speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast' },
    fourColours: 'Four-colour deck',
    sound: 'Sound',
    guide: 'Guide me through the next deal',
    credits: 'Cards by Adrian Kennard (CC0). Typefaces: Fraunces and Figtree (OFL).',
    licences: 'Licences',
  },
};

const ptTitles = {
  sueca: 'Sueca',
  'nova-partida': 'Nova partida',
  rever: 'Revisão',
  desafio: 'Jogue a minha mão',
  sala: 'Jogar com amigos',
  soma: 'Corrida da soma',
  treino: 'Treinos',
  pontos: 'Contar pontos',
  'vinte-e-um': 'Vinte e um',
  despoir: 'Despoir',
  trials: 'Provas de entrada',
  fichas: 'Fichas',
  poker: 'Mesa de poker',
  taxa: 'Taxa de entrada',
  nulos: 'Nulos',
  marcador: 'Marcador',
  torneio: 'Torneio',
  noite: 'Noite de poker',
};

const ptBlurbs = {
  sala: 'Envie um link e joguem Sueca ou a corrida da soma juntos.',
  treino: 'Somas de cabeça, contagem de cartas e Sueca, no seu ritmo.',
  pontos: 'Toque nas cartas e some um monte de Sueca.',
  'vinte-e-um': 'Treine a contagem de cartas.',
  despoir: 'Pedra, papel, tesoura e uma dívida.',
  trials: 'Uma cifra e números binários.',
  fichas: 'O menor número de fichas.',
  poker: 'Monte um Sit and Go.',
  taxa: 'Quanto paga cada pessoa.',
  nulos: 'Uma máscara de bits.',
  marcador: 'Marque os jogos de uma partida de Sueca.',
  torneio: 'Sorteio e classificação de um torneio de Sueca.',
  noite: 'Lugares, fichas, blinds e pagamentos.',
};

const ptSettings = {
  language: 'Idioma',
  automatic: 'Automático',
  theme: 'Tema',
  themes: { auto: 'Automático', light: 'Claro', dark: 'Escuro' },
  speed: 'Velocidade dos robôs',
  speeds: { slow: 'Lenta', normal: 'Normal', fast: 'Rápida' },
  fourColours: 'Baralho de quatro cores',
  sound: 'Som',
  guide: 'Guia na próxima mão',
  credits: 'Cartas de Adrian Kennard (CC0). Tipos de letra: Fraunces e Figtree (OFL).',
  licences: 'Licenças',
};

const pt = {
  tagline: 'Jogos de contar',
  home: 'Início',
  close: 'Fechar',
  play: 'Jogar',
  resume: 'Continuar',
  notFound: 'Não há nada neste endereço.',
  reload: 'Recarregar',
};

export const shellMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    loading: 'Carregando…',
    titles: { ...ptTitles, partidas: 'Suas partidas', ajustes: 'Ajustes' },
    blurbs: {
      ...ptBlurbs,
      sueca:
        'Você e um parceiro contra dois robôs que nunca veem suas cartas. No fim, descubra o que foi erro e o que foi azar.',
      soma: 'Some de cabeça, jogue o dado e chegue primeiro. De um a quatro.',
    },
    realCards: 'Com cartas de verdade',
    others: 'O cassino',
    promise: 'Sem contas, anúncios, rastreamento nem dinheiro de verdade.',
    failed: 'Não foi possível abrir esta tela. Confira a conexão e recarregue; seus jogos estão salvos.',
    notices: {
      unsaved:
        'O armazenamento deste navegador está cheio ou bloqueado. Dá para continuar jogando, mas o que fizer agora se perde ao fechar a página.',
      damaged: 'Não foi possível ler parte dos dados salvos. Ela foi posta de lado, e o resto está intacto.',
      newer:
        'Parte dos dados foi salva por um Tento mais novo. Recarregue para atualizar; até lá, ela fica como está.',
      update: 'Há uma nova versão.',
    },
    settings: { ...ptSettings, name: 'Seu nome' },
  },
  'pt-PT': {
    ...pt,
    loading: 'A carregar…',
    titles: { ...ptTitles, partidas: 'As suas partidas', ajustes: 'Definições' },
    blurbs: {
      ...ptBlurbs,
      sueca:
        'Com um parceiro, contra dois robôs que nunca veem as suas cartas. No fim, descubra o que foi erro e o que foi azar.',
      soma: 'Some de cabeça, lance o dado e chegue primeiro. De um a quatro.',
    },
    realCards: 'Com cartas na mesa',
    others: 'O casino',
    promise: 'Sem contas, anúncios, rastreio nem dinheiro a sério.',
    failed:
      'Não foi possível abrir este ecrã. Verifique a ligação e recarregue; os seus jogos estão guardados.',
    notices: {
      unsaved:
        'O armazenamento deste navegador está cheio ou bloqueado. Pode continuar a jogar, mas o que fizer agora perde-se ao fechar a página.',
      damaged: 'Não foi possível ler parte dos dados guardados. Foi posta de lado, e o resto está intacto.',
      newer:
        'Parte dos dados foi guardada por um Tento mais recente. Recarregue para atualizar; até lá, fica como está.',
      update: 'Há uma nova versão.',
    },
    settings: { ...ptSettings, name: 'O seu nome' },
  },
};
