// Importing an event that the device already has.
import type { Catalog } from '../common/catalog.ts';

const en = {
  alreadyHere: 'This event is already here, and the file is different.',
  here: 'Here:',
  inFile: 'In the file:',
  ahead: 'The one here has changes that the file lacks. Updating takes them away.',
  update: 'Update from the file',
  keepBoth: 'Keep both',
};

function portuguese(file: string): typeof en {
  return {
    alreadyHere: `Este evento já está aqui, e o ${file} é diferente.`,
    here: 'Aqui:',
    inFile: `No ${file}:`,
    ahead: `O que está aqui tem alterações que faltam no ${file}, e que se perdem ao atualizar.`,
    update: `Atualizar com o ${file}`,
    keepBoth: 'Manter os dois',
  };
}

export const updateMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese('arquivo'),
  'pt-PT': portuguese('ficheiro'),
};
