// The score pad, the poker night, and the lists in which events are kept.
import type { FormatProblem } from '../../core/versioned.ts';
import { counted, type Catalog } from '../common/catalog.ts';

const en = {
  events: {
    create: 'Start a new one',
    import: 'Import a file',
    export: 'Export to a file',
    empty: 'What you start or import is kept here, on this device.',
    missing: 'This is not on this device.',
    confirm: 'Delete it? It cannot be brought back.',
    save: 'Save',
    problem: (problem: FormatProblem): string =>
      'field' in problem
        ? `it is damaged, at "${problem.field}".`
        : {
            'not-json': 'it is not a Tento file, or is cut short.',
            'other-format': 'it holds something else.',
            'newer-version': 'it comes from a newer Tento. Reload to update.',
          }[problem.code],
  },
  pad: {
    table: 'Players and rules',
    player: (number: number) => `Player ${number}`,
    order: 'In order of play: 1 and 3 are partners.',
    firstDealer: 'Deals first',
    deals: (name: string) => `${name} deals.`,
    add: 'Score a deal',
    whose: 'Whose pile',
    points: 'Points',
    badPoints: 'Use a whole number from 0 to 120.',
    byCards: 'Count the cards',
    sweep: 'All ten tricks to one pair',
    revoke: 'Revoke',
    nobody: 'None',
    tags: { tie: 'tie', bandeira: 'bandeira', revoke: 'revoke', after: 'after the end; not counted' },
    correct: 'Tap a deal to correct it.',
    won: (pair: string) => `Match won: ${pair}!`,
    record: 'Export as a Sueca record',
  },
  night: {
    players: 'Players',
    entry: 'Name, amount and, if not 5%, the fee',
    needPlayers: 'A table has 2 to 10 players.',
    pays: (amount: string, fee: string) => `${amount} + fee of ${fee}`,
    chipCase: 'Your chips',
    value: 'Value',
    count: 'How many',
    addValue: 'Add a value',
    each: 'Each player gets 1,500:',
    short: {
      'small-chips': (count: number, value: number) =>
        `Too few small chips for the blinds: ${counted(count, 'more chip')} of ${value} would do.`,
      stack: (count: number, value: number) =>
        `The case does not make 1,500 for everyone: ${counted(count, 'more chip')} of ${value} would do.`,
    },
    minutes: 'Minutes of play',
    shares: 'Prizes, in percent',
    badShares: 'Use whole percentages that add up to 100, largest first, and no more of them than players.',
    pool: (pool: string, fees: string) => `Prize pool: ${pool}. Fees: ${fees}.`,
    start: 'Draw the seats',
    back: 'Change the set-up',
    level: (number: number) => `Level ${number}`,
    next: (blinds: string) => `Next: ${blinds}`,
    run: 'Start the clock',
    pause: 'Pause',
    previousLevel: 'Previous level',
    nextLevel: 'Next level',
    schedule: 'Blinds and stacks',
    dealer: 'dealer',
    moveDealer: 'Move the dealer',
    out: 'Out',
    split: 'Split the prizes',
    splitHelp: 'Enter each player’s chips. The prizes left are shared by what those stacks are worth.',
    splitTotal: (typed: string, expected: string) => `These make ${typed}, and the table holds ${expected}.`,
    agree: 'Agree to the split',
    payouts: 'Payouts',
    noMoney: 'Tento only keeps the accounts. No money moves through it.',
  },
};

function portuguese({
  device,
  file,
  save,
  record,
}: Readonly<Record<'device' | 'file' | 'save' | 'record', string>>): typeof en {
  const more = (count: number, value: number): string =>
    `${count === 1 ? 'falta' : 'faltam'} ${counted(count, 'ficha')} de ${value}.`;
  return {
    events: {
      create: 'Começar',
      import: `Importar ${file}`,
      export: `Exportar para um ${file}`,
      empty: `O que começar ou importar fica aqui, neste ${device}.`,
      missing: `Isto não está neste ${device}.`,
      confirm: 'Apagar? Não é possível voltar atrás.',
      save,
      problem: (problem) =>
        'field' in problem
          ? `está danificado, em "${problem.field}".`
          : {
              'not-json': `não é um ${file} do Tento, ou está incompleto.`,
              'other-format': 'contém outra coisa.',
              'newer-version': 'vem de um Tento mais recente. Recarregue para atualizar.',
            }[problem.code],
    },
    pad: {
      table: 'Jogadores e regras',
      player: (number) => `Jogador ${number}`,
      order: 'Pela ordem de jogo: 1 e 3 são parceiros.',
      firstDealer: 'Dá primeiro',
      deals: (name) => `Dá as cartas: ${name}.`,
      add: 'Marcar uma mão',
      whose: 'Monte de quem',
      points: 'Pontos',
      badPoints: 'Use um número inteiro de 0 a 120.',
      byCards: 'Contar pelas cartas',
      sweep: 'As dez vazas para o mesmo lado',
      revoke: 'Renúncia',
      nobody: 'Nenhuma',
      tags: { tie: 'empate', bandeira: 'bandeira', revoke: 'renúncia', after: 'depois do fim; não conta' },
      correct: 'Toque numa mão para corrigir.',
      won: (pair) => `Partida ganha: ${pair}!`,
      record: `Exportar como ${record} de Sueca`,
    },
    night: {
      players: 'Jogadores',
      entry: 'Nome, quantia e, se não for 5%, a taxa',
      needPlayers: 'Uma mesa tem de 2 a 10 jogadores.',
      pays: (amount, fee) => `${amount} + taxa de ${fee}`,
      chipCase: 'Fichas disponíveis',
      value: 'Valor',
      count: 'Quantas',
      addValue: 'Mais um valor',
      each: 'Cada jogador recebe 1500:',
      short: {
        'small-chips': (count, value) => `Há poucas fichas pequenas para os blinds: ${more(count, value)}`,
        stack: (count, value) => `As fichas não dão 1500 para todos: ${more(count, value)}`,
      },
      minutes: 'Minutos de jogo',
      shares: 'Divisão do bolo, em %',
      badShares: 'Use números inteiros que somem 100, do maior para o menor, e não mais do que os jogadores.',
      pool: (pool, fees) => `Bolo: ${pool}. Taxas: ${fees}.`,
      start: 'Sortear os lugares',
      back: 'Voltar à preparação',
      level: (number) => `Nível ${number}`,
      next: (blinds) => `A seguir: ${blinds}`,
      run: 'Iniciar o relógio',
      pause: 'Pausar',
      previousLevel: 'Nível anterior',
      nextLevel: 'Nível seguinte',
      schedule: 'Blinds e fichas',
      dealer: 'dealer',
      moveDealer: 'Passar o dealer',
      out: 'Saiu',
      split: 'Fazer acordo',
      splitHelp:
        'Indique as fichas de cada jogador. O que resta do bolo é dividido pelo que essas fichas valem.',
      splitTotal: (typed, expected) => `Isto soma ${typed}, e a mesa tem ${expected}.`,
      agree: 'Fechar o acordo',
      payouts: 'Pagamentos',
      noMoney: 'O Tento só faz as contas. Nenhum dinheiro passa por ele.',
    },
  };
}

export const realCardsMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({ device: 'aparelho', file: 'arquivo', save: 'Salvar', record: 'registro' }),
  'pt-PT': portuguese({ device: 'dispositivo', file: 'ficheiro', save: 'Guardar', record: 'registo' }),
};
