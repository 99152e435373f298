// The history of matches.
import type { Catalog } from '../common/catalog.ts';

const en = {
  empty: 'The matches that you play or import appear here.',
  import: 'Import a record',
  states: {
    won: 'Won',
    lost: 'Lost',
    drawn: 'Drawn',
    watched: 'Finished',
    open: 'In progress',
    abandoned: 'Ended early',
    unfinished: 'Unfinished',
  },
  challenge: (sender: string) => (sender ? `Challenge from ${sender}` : 'Challenge'),
  points: (ours: number, theirs: number) => `${ours} points to ${theirs}`,
  room: 'Open the room',
  result: 'See the result',
  imported: (date: string) => `imported on ${date}`,
};

function portuguese(record: string): typeof en {
  return {
    empty: 'As partidas que jogar ou importar aparecem aqui.',
    import: `Importar ${record}`,
    states: {
      won: 'Vitória',
      lost: 'Derrota',
      drawn: 'Empate',
      watched: 'Terminada',
      open: 'Em jogo',
      abandoned: 'Interrompida',
      unfinished: 'Inacabada',
    },
    challenge: (sender) => (sender ? `Desafio de ${sender}` : 'Desafio'),
    points: (ours, theirs) => `${ours} pontos contra ${theirs}`,
    room: 'Abrir a sala',
    result: 'Ver o resultado',
    imported: (date) => `importada em ${date}`,
  };
}

export const historyMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese('registro'),
  'pt-PT': portuguese('registo'),
};
