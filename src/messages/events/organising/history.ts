// What each change did, and who made it.
import { counted } from '../../common/catalog.ts';
import { catalogOf } from './words.ts';

const en = {
  yourName: 'Your name, for the history',
  organiser: 'Organiser',
  sentBy: (pair: string, other: string) => `${pair}, confirmed by ${other}`,
  empty: 'Nothing has changed since the first draw.',
  redo: 'Redo',
  undone: (what: string) => `Undone: ${what}`,
  redone: (what: string) => `Redone: ${what}`,
  dependants: (count: number) =>
    `${counted(count, 'later change rests', 'later changes rest')} on this one, and would be undone with it:`,
  andMore: (count: number) => `and ${count} more`,
  undoTitle: 'Other changes go with it',
  needsEarlier: 'That rests on an earlier change, which is undone or has been replaced.',
  undoAll: 'Undo them all',
  undoneAll: (count: number) => `${counted(count, 'change')} undone.`,
  result: (round: string, match: string) => `${round}: ${match}.`,
  was: (score: string) => `It was ${score}.`,
  drawn: (round: string) => `Drawn: ${round}.`,
  redrawn: (round: string) => `Drawn again from: ${round}.`,
  added: (name: string) => `${name} joined the tournament.`,
  renamed: (was: string, name: string) => `${was} is now ${name}.`,
  edited: (name: string) => `The details of ${name} were changed.`,
  replaced: (was: string, name: string) => `${name} replaced ${was}.`,
  playOff: (order: string) => `Play-off: ${order}.`,
  payment: (name: string, amount: string) => `${name} paid ${amount}.`,
  fine: (name: string, amount: string) => `${name} was fined ${amount}.`,
  removed: (what: string) => `Removed: ${what}`,
  named: (name: string) => `The tournament is now called “${name}”.`,
  changed: {
    regulation: 'The regulation was changed.',
    settings: 'The format or the tables were changed.',
    prizes: 'The prizes were changed.',
    fees: 'The prices were changed.',
    schedule: 'The dates were changed.',
  },
};

export const historyMessages = catalogOf(en, ({ your, prize }) => ({
  yourName: `${your} nome, para o histórico`,
  organiser: 'Organização',
  sentBy: (pair, other) => `${pair}, com confirmação de ${other}`,
  empty: 'Nada mudou desde o primeiro sorteio.',
  redo: 'Refazer',
  undone: (what) => `Desfeito: ${what}`,
  redone: (what) => `Refeito: ${what}`,
  dependants: (count) =>
    count === 1
      ? 'Uma alteração posterior depende desta, e seria desfeita com ela:'
      : `${count} alterações posteriores dependem desta, e seriam desfeitas com ela:`,
  andMore: (count) => `e mais ${count}`,
  undoTitle: 'Há outras alterações em causa',
  needsEarlier: 'Isso depende de uma alteração anterior, que foi desfeita ou substituída.',
  undoAll: 'Desfazer todas',
  undoneAll: (count) => `${counted(count, 'alteração desfeita', 'alterações desfeitas')}.`,
  result: (round, match) => `${round}: ${match}.`,
  was: (score) => `Era ${score}.`,
  drawn: (round) => `Sorteio: ${round}.`,
  redrawn: (round) => `Novo sorteio, a partir de: ${round}.`,
  added: (name) => `${name} entrou no torneio.`,
  renamed: (was, name) => `${was} passou a ser ${name}.`,
  edited: (name) => `Os dados de ${name} foram alterados.`,
  replaced: (was, name) => `${name} substituiu ${was}.`,
  playOff: (order) => `Negra: ${order}.`,
  payment: (name, amount) => `${name} pagou ${amount}.`,
  fine: (name, amount) => `Multa de ${amount} para ${name}.`,
  removed: (what) => `Removido: ${what}`,
  named: (name) => `O torneio passou a ter o nome “${name}”.`,
  changed: {
    regulation: 'O regulamento foi alterado.',
    settings: 'O formato ou as mesas foram alterados.',
    prizes: `Os ${prize}s foram alterados.`,
    fees: 'Os preços foram alterados.',
    schedule: 'As datas foram alteradas.',
  },
}));
