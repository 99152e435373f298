// The lists of what a device keeps, and the files that are imported into them.
import type { FormatProblem } from '../../core/versioned.ts';
import type { Catalog } from './catalog.ts';

const en = {
  remove: 'Delete',
  confirm: 'Delete it? It cannot be brought back.',
  cancel: 'Cancel',
  more: 'Show older',
  imported: 'Imported.',
  refused: (file: string, cause: string) => `“${file}” was not imported: ${cause} Nothing was changed.`,
  tooLarge: (megabytes: number) => `it is over ${megabytes} MB.`,
  problem: (problem: FormatProblem): string =>
    'field' in problem
      ? `it is damaged, at "${problem.field}".`
      : {
          'not-json': 'it is not a Tento file, or is cut short.',
          'other-format': 'it holds something else.',
          'newer-version': 'it comes from a newer Tento. Reload to update.',
        }[problem.code],
};

function portuguese(file: string, remove: string): typeof en {
  return {
    remove,
    confirm: `${remove}? Não é possível voltar atrás.`,
    cancel: 'Cancelar',
    more: 'Mostrar mais',
    imported: 'Importado.',
    refused: (name, cause) => `“${name}” não foi importado: ${cause} Nada foi alterado.`,
    tooLarge: (megabytes) => `passa de ${megabytes} MB.`,
    problem: (problem) =>
      'field' in problem
        ? `está danificado, em "${problem.field}".`
        : {
            'not-json': `não é um ${file} do Tento, ou está incompleto.`,
            'other-format': 'contém outra coisa.',
            'newer-version': 'vem de um Tento mais recente. Recarregue para atualizar.',
          }[problem.code],
  };
}

export const listMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese('arquivo', 'Excluir'),
  'pt-PT': portuguese('ficheiro', 'Apagar'),
};
