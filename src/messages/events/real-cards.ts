// The score pad, and the lists in which events are kept.
import type { Catalog } from '../common/catalog.ts';

const en = {
  events: {
    create: 'Start a new one',
    import: 'Import a file',
    export: 'Export to a file',
    empty: 'What you start or import is kept here, on this device.',
    missing: 'This is not on this device.',
    save: 'Save',
  },
  pad: {
    empty: {
      title: 'Keep the score of a match with real cards',
      text: 'Type a pair’s points, or tap the cards in its pile. The pad gives the games, and says who deals.',
    },
    table: 'Players and rules',
    player: (number: number) => `Player ${number}`,
    order: 'In order of play: 1 and 3 are partners.',
    firstDealer: 'Deals first',
    deals: (name: string) => `${name} deals.`,
    add: 'Score a deal',
    whose: 'Whose pile',
    points: 'Points',
    others: 'The other pair',
    badPoints: 'Use a whole number from 0 to 120.',
    byCards: 'Count the cards',
    sweep: 'All ten tricks to one pair',
    revoke: 'Revoke',
    nobody: 'None',
    tags: { tie: 'tie', bandeira: 'bandeira', revoke: 'revoke', after: 'after the end; not counted' },
    correct: 'Tap a deal to correct it.',
    corrected: (deal: number) => `Deal ${deal} was corrected.`,
    removed: (deal: number) => `Deal ${deal} was deleted.`,
    notSaved: (deal: number) => `Deal ${deal} was closed without saving.`,
    newMatch: 'New match',
    won: (pair: string) => `Match won: ${pair}!`,
    record: 'Export as a Sueca record',
  },
};

function portuguese({
  device,
  file,
  save,
  record,
  pair,
}: Readonly<Record<'device' | 'file' | 'save' | 'record' | 'pair', string>>): typeof en {
  return {
    events: {
      create: 'Começar',
      import: `Importar ${file}`,
      export: `Exportar para um ${file}`,
      empty: `O que começar ou importar fica aqui, neste ${device}.`,
      missing: `Isto não está neste ${device}.`,
      save,
    },
    pad: {
      empty: {
        title: 'Marque os jogos de uma partida com as cartas na mesa',
        text: `Escreva os pontos de uma ${pair}, ou toque nas cartas do monte. O marcador conta os jogos e diz quem dá.`,
      },
      table: 'Jogadores e regras',
      player: (number) => `Jogador ${number}`,
      order: 'Pela ordem de jogo: 1 e 3 são parceiros.',
      firstDealer: 'Dá primeiro',
      deals: (name) => `Dá as cartas: ${name}.`,
      add: 'Marcar uma mão',
      whose: 'De quem é o monte?',
      points: 'Pontos',
      others: `A outra ${pair}`,
      badPoints: 'Use um número inteiro de 0 a 120.',
      byCards: 'Contar pelas cartas',
      sweep: 'As dez vazas para o mesmo lado',
      revoke: 'Renúncia',
      nobody: 'Nenhuma',
      tags: { tie: 'empate', bandeira: 'bandeira', revoke: 'renúncia', after: 'depois do fim; não conta' },
      correct: 'Toque numa mão para corrigir.',
      corrected: (deal) => `A mão ${deal} foi corrigida.`,
      removed: (deal) => `A mão ${deal} foi apagada.`,
      notSaved: (deal) => `A mão ${deal} foi fechada sem ${save.toLowerCase()}.`,
      newMatch: 'Nova partida',
      won: (winners) => `Partida ganha: ${winners}!`,
      record: `Exportar como ${record} de Sueca`,
    },
  };
}

export const realCardsMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({
    device: 'aparelho',
    file: 'arquivo',
    save: 'Salvar',
    record: 'registro',
    pair: 'dupla',
  }),
  'pt-PT': portuguese({
    device: 'dispositivo',
    file: 'ficheiro',
    save: 'Guardar',
    record: 'registo',
    pair: 'equipa',
  }),
};
