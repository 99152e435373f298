import type { Jogador, Mesa } from '../../games/poker/index.ts';
import type { Catalog } from '../common/catalog.ts';

const en = {
  betHelp: 'the size of the bet (default 80)',
  intro: 'Give a name and an age to sit at the table as its dealer.',
  howToLeave: 'To leave, press Ctrl-D.',
  icmHelp: 'what each stack is worth in prizes',
  stacksHelp: 'the chips of 2 to 10 players',
  prizesHelp: 'the prizes, from first place down',
  useStacks: 'Use 2 to 10 whole numbers from 1 up, between commas.',
  usePrizes: 'Use whole amounts between commas, and no more of them than stacks.',
  equity: (stack: string, worth: string) => `${stack} chips are worth ${worth}`,
  askName: 'Type the player’s name.',
  askAge: 'Type the player’s age.',
  blankName: 'the name is empty. Type at least one letter.',
  blankAge: 'the age is missing. Use a whole number from 0 to 130.',
  invalidAge: (text: string) => `"${text}" is not an age. Use a whole number from 0 to 130.`,
  player: ({ nome, idade, quantidadeFichas }: Jogador) =>
    `Player’s name: ${nome}. Player’s age: ${idade}. Player’s chips: ${quantidadeFichas}.`,
  table: ({ tamanhoAposta, dealerAtual, quantidadeJogadoresMesa }: Mesa) =>
    `Bet size: ${tamanhoAposta}. Current dealer: ${dealerAtual.nome}. Players at the table: ${quantidadeJogadoresMesa}.`,
};

// Scripts rely on the two questions and the two answers to the letter, spacing included.
const pt = {
  icmHelp: 'quanto do bolo valem as fichas de cada um',
  stacksHelp: 'as fichas de 2 a 10 jogadores',
  prizesHelp: 'o que recebe cada lugar, a partir do primeiro',
  useStacks: 'Use de 2 a 10 números inteiros a partir de 1, separados por vírgulas.',
  usePrizes: 'Use quantias inteiras separadas por vírgulas, e não mais do que os jogadores.',
  equity: (stack: string, worth: string) => `${stack} fichas valem ${worth}`,
  askName: 'Digite o nome do jogador.',
  askAge: 'Digite a idade do jogador.',
  blankName: 'o nome está vazio. Escreva pelo menos uma letra.',
  blankAge: 'falta a idade. Use um número inteiro de 0 a 130.',
  invalidAge: (text: string) => `"${text}" não é uma idade. Use um número inteiro de 0 a 130.`,
  player: ({ nome, idade, quantidadeFichas }: Jogador) =>
    `Nome do jogador: ${nome}. Idade do jogador:${idade}. Quantidade de fichas do jogador:${quantidadeFichas}.`,
  table: ({ tamanhoAposta, dealerAtual, quantidadeJogadoresMesa }: Mesa) =>
    `Tamanho da aposta:${tamanhoAposta}. Dealer Atual:${dealerAtual.nome}. Jogadores na mesa:${quantidadeJogadoresMesa}.`,
};

export const pokerMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    betHelp: 'tamanho da aposta (padrão: 80)',
    intro: 'Informe nome e idade para se sentar à mesa como dealer.',
    howToLeave: 'Para sair, aperte Ctrl-D.',
  },
  'pt-PT': {
    ...pt,
    betHelp: 'valor da aposta (por omissão, 80)',
    intro: 'Indique o nome e a idade para se sentar à mesa como dealer.',
    howToLeave: 'Para sair, prima Ctrl-D.',
  },
};
