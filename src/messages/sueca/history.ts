// What the history of matches says of a challenge and of an imported record.
import type { Catalog } from '../common/catalog.ts';

const en = {
  from: (sender: string) => `Challenge from ${sender}`,
  points: (ours: number, theirs: number) => `${ours} points to ${theirs}`,
  result: 'See the result',
  imported: (date: string) => `Imported on ${date}`,
};

const pt: typeof en = {
  from: (sender) => `Desafio de ${sender}`,
  points: (ours, theirs) => `${ours} pontos contra ${theirs}`,
  result: 'Ver o resultado',
  imported: (date) => `Importada em ${date}`,
};

export const historyMessages: Catalog<typeof en> = { en, 'pt-BR': pt, 'pt-PT': pt };
