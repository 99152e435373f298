// The Sueca screens: table, set-up, history, shared deals and review.
import { counted, type Catalog } from '../common/catalog.ts';

const en = {
  hint: 'Hint',
  undo: 'Undo',
  cardsHeld: (count: number) => counted(count, 'card'),
  games: (us: number, them: number, target: number) => `Games: us ${us}, them ${them}, of ${target}`,
  played: (name: string, card: string) => `${name}: ${card}.`,
  poorHand: 'Your hand is poor, so you may ask for a new deal.',
  redeal: 'Deal again',
  keep: 'Keep it',
  nextDeal: 'Next deal',
  playAgain: 'Play again',
  review: 'Review the deal',
  share: 'Challenge a friend',
  engineFailed: 'The bots could not start in this browser. Reload, or try a newer one; the match is saved.',
  setup: {
    company: (partner: string, first: string, second: string) =>
      `You play with ${partner}, against ${first} and ${second}.`,
    level: 'Level of the bots',
    levels: { 1: 'Beginner', 2: 'Amateur', 3: 'Strong', 4: 'Master' },
    rules: 'Rules',
    presets: { portugal: 'Portugal', brasil: 'Brazil' },
    more: 'Change a rule',
    bandeira: 'A bandeira is',
    bandeiras: { tricks: 'All ten tricks', points: 'All 120 points' },
    tie: 'After 60–60, the next deal is worth',
    ties: { nobody: 'The same', 'one-more': 'One more', double: 'Double' },
    target: 'Games to win',
    redeal: 'A poor hand may ask for a new deal',
    direction: 'Direction of play',
    directions: { anticlockwise: 'Anticlockwise', clockwise: 'Clockwise' },
    start: 'Deal the cards',
    kept: 'The match in progress stays among your matches.',
  },
  history: {
    export: 'Export',
    missing: 'This match is not on this device.',
  },
  challenge: {
    explain: (sameBots: boolean) =>
      `Whoever opens this link gets your cards${sameBots ? ' and the same bots' : ''}, and then sees both results.`,
    link: 'Link to this deal',
    copy: 'Copy',
    copied: 'Copied.',
    copyByHand: 'Select the link and copy it.',
    send: 'Send…',
    localOnly:
      'This address works only on this computer. For other devices, start Tento with --lan or use a published copy.',
    friend: 'Somebody',
    invite: (name: string, sameBots: boolean) =>
      `${name} played this deal. Can you take more points with the same cards${sameBots ? ' and the same bots' : ''}?`,
    otherPlayers: 'The cards are the same, but the bots may not play as the other seats did.',
    otherEngine: (theirs: number, ours: number) =>
      `It was played against version ${theirs} of the bots, and this is version ${ours}. The cards are the same, but the bots may play differently.`,
    accept: 'Play this deal',
    problems: {
      damaged: 'This link is damaged or cut short. Ask for it again.',
      'newer-version': 'This link comes from a newer Tento. Reload to update.',
    },
    verdict: (lead: number): string => {
      if (lead === 0) return 'The same result!';
      return `You took ${counted(Math.abs(lead), 'point')} ${lead > 0 ? 'more' : 'fewer'}.`;
    },
  },
  reviewing: {
    chart: 'Our points with perfect play, card by card',
    working: (done: number, total: number) => `Analysing: ${done} of ${total} cards`,
    solving: (done: number, total: number) => `Solving with open hands: ${done} of ${total} cards`,
    position: 'Card',
    previous: 'Previous card',
    next: 'Next card',
    values: 'The number on each card is what its pair would finish with, with open hands and perfect play.',
    mistakes: 'Mistakes',
    noMistakes: 'No mistakes.',
    nextMistake: 'Next mistake',
    flawless: 'No mistakes',
    praised: 'Well played',
    luck: 'Bad luck',
    noLuck: 'No bad luck.',
    whose: 'Whose cards',
    everyone: 'Everyone',
    tryAgain: 'Try again',
    choose: 'You see only what this seat could see. Which card would you play?',
    good: 'A good card.',
    notBest: 'There is better.',
    earlier: 'Earlier tricks',
    answer: 'Show the answer',
    fine: 'Nothing was lost here.',
    sound: 'With what that seat knew, it was a reasonable card.',
    unfinished: 'A deal can be reviewed once it is over.',
  },
};

interface Words {
  readonly your: string;
  readonly yourCards: string;
  readonly device: string;
  readonly analysing: string;
  readonly pair: string;
  readonly saved: string;
  readonly link: string;
}

function portuguese(words: Words): typeof en {
  const { your, yourCards, device, analysing, pair, saved, link } = words;
  return {
    hint: 'Dica',
    undo: 'Desfazer',
    cardsHeld: (count) => counted(count, 'carta'),
    games: (us, them, target) => `Jogos: nós ${us}, eles ${them}, de ${target}`,
    played: en.played,
    poorHand: `${your} mão é fraca: pode pedir novas cartas.`,
    redeal: 'Dar de novo',
    keep: 'Ficar com estas',
    nextDeal: 'Próxima mão',
    playAgain: 'Jogar outra',
    review: 'Rever a mão',
    share: 'Desafiar alguém',
    engineFailed: `Os robôs não funcionaram neste navegador. Recarregue ou use um mais recente; a partida está ${saved}.`,
    setup: {
      company: (partner, first, second) => `Vai jogar com ${partner}, contra ${first} e ${second}.`,
      level: 'Nível dos robôs',
      levels: { 1: 'Iniciante', 2: 'Amador', 3: 'Forte', 4: 'Mestre' },
      rules: 'Regras',
      presets: { portugal: 'Portugal', brasil: 'Brasil' },
      more: 'Mudar uma regra',
      bandeira: 'Bandeira é fazer',
      bandeiras: { tricks: 'As dez vazas', points: 'Os 120 pontos' },
      tie: 'Depois de 60 a 60, a mão seguinte vale',
      ties: { nobody: 'O mesmo', 'one-more': 'Mais um', double: 'O dobro' },
      target: 'Jogos para ganhar',
      redeal: 'Uma mão fraca pode pedir novas cartas',
      direction: 'Sentido do jogo',
      directions: { anticlockwise: 'Anti-horário', clockwise: 'Horário' },
      start: 'Dar as cartas',
      kept: `A partida atual fica ${saved} com as outras.`,
    },
    history: {
      export: 'Exportar',
      missing: `Esta partida não está neste ${device}.`,
    },
    challenge: {
      explain: (sameBots) =>
        `Quem abrir ${link} recebe ${yourCards}${sameBots ? ' e os mesmos robôs' : ''}, e no fim vê os dois resultados.`,
      link: 'Endereço desta mão',
      copy: 'Copiar',
      copied: 'Copiado.',
      copyByHand: 'Selecione o endereço e copie.',
      send: 'Enviar…',
      localOnly: `Este endereço só funciona neste computador. Para outro ${device}, inicie o Tento com --lan ou use uma cópia publicada.`,
      friend: 'Alguém',
      invite: (name, sameBots) =>
        `${name} jogou esta mão. Consegue fazer mais pontos com as mesmas cartas${sameBots ? ' e os mesmos robôs' : ''}?`,
      otherPlayers: 'As cartas são as mesmas, mas os robôs podem jogar de outra forma.',
      otherEngine: (theirs, ours) =>
        `Foi jogada contra a versão ${theirs} dos robôs, e esta é a versão ${ours}. As cartas são as mesmas, mas os robôs podem jogar de outra forma.`,
      accept: 'Jogar esta mão',
      problems: {
        damaged: 'Este endereço está danificado ou incompleto. Peça que o enviem de novo.',
        'newer-version': 'Este endereço vem de um Tento mais recente. Recarregue para atualizar.',
      },
      verdict: (lead) =>
        lead === 0
          ? 'O mesmo resultado!'
          : `Fez ${counted(Math.abs(lead), 'ponto')} a ${lead > 0 ? 'mais' : 'menos'}.`,
    },
    reviewing: {
      chart: 'Os nossos pontos com jogo perfeito, carta a carta',
      working: (done, total) => `${analysing}: ${done} de ${total} cartas`,
      solving: (done, total) => `${analysing} com as cartas à vista: ${done} de ${total}`,
      position: 'Carta',
      previous: 'Carta anterior',
      next: 'Carta seguinte',
      values: `O número em cada carta é com quantos pontos a ${pair} acabaria, com as cartas à vista e jogo perfeito.`,
      mistakes: 'Erros',
      noMistakes: 'Nenhum erro.',
      nextMistake: 'Próximo erro',
      flawless: 'Sem erros',
      praised: 'Bem jogado',
      luck: 'Azar',
      noLuck: 'Nenhum azar.',
      whose: 'Cartas de quem',
      everyone: 'Todos',
      tryAgain: 'Tentar de novo',
      choose: 'Só aparece o que se sabia nesta jogada. Que carta jogaria?',
      good: 'Boa carta.',
      notBest: 'Há melhor.',
      earlier: 'Vazas anteriores',
      answer: 'Ver a resposta',
      fine: 'Nada se perdeu aqui.',
      sound: 'Com o que sabia, era uma jogada razoável.',
      unfinished: 'A mão pode ser revista quando terminar.',
    },
  };
}

export const webSuecaMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({
    your: 'Sua',
    yourCards: 'suas cartas',
    device: 'aparelho',
    analysing: 'Analisando',
    pair: 'dupla',
    saved: 'salva',
    link: 'este link',
  }),
  'pt-PT': portuguese({
    your: 'A sua',
    yourCards: 'as suas cartas',
    device: 'dispositivo',
    analysing: 'A analisar',
    pair: 'equipa',
    saved: 'guardada',
    link: 'esta ligação',
  }),
};
