// The lists of what a device keeps, and the files that are imported into them.
import type { FormatProblem } from '../../core/versioned.ts';
import type { Catalog } from './catalog.ts';

interface ProblemWords {
  readonly codes: Readonly<Record<Exclude<FormatProblem, { field: string }>['code'], string>>;
  readonly damaged: (field: string) => string;
  readonly atMost: (field: string, limit: string) => string;
  readonly atLeast: (field: string, limit: string) => string;
}

/** A file that is only past a limit is not called damaged. */
function describer({ codes, damaged, atMost, atLeast }: ProblemWords): (problem: FormatProblem) => string {
  return (problem) => {
    if (!('field' in problem)) return codes[problem.code];
    const [, sign, limit] = /^([<>])=(\d+)$/.exec('expected' in problem ? problem.expected : '') ?? [];
    if (limit === undefined) return damaged(problem.field);
    return (sign === '<' ? atMost : atLeast)(problem.field, limit);
  };
}

const en = {
  remove: 'Delete',
  confirm: 'Delete it from this device?',
  removed: 'Deleted.',
  cancel: 'Cancel',
  more: 'Show older',
  backUp: 'Back up everything, in Settings',
  reading: 'Reading…',
  imported: 'Imported.',
  updated: 'It was already here, and is now up to date.',
  alreadyHere: 'It is already here, so nothing was added.',
  unsaved: 'Opened, but there is no room to save it: it is lost when you close the page.',
  refused: (file: string, cause: string) => `“${file}” was not imported: ${cause} Nothing was changed.`,
  tooLarge: (megabytes: number) => `it is over ${megabytes} MB.`,
  problem: describer({
    codes: {
      'not-json': 'it is not a Tento file, or is cut short.',
      'other-format': 'it holds something else.',
      'newer-version': 'it comes from a newer Tento. Reload to update.',
    },
    damaged: (field) => `it is damaged, at "${field}".`,
    atMost: (field, limit) => `"${field}" is over the limit of ${limit}.`,
    atLeast: (field, limit) => `"${field}" is under the minimum of ${limit}.`,
  }),
};

type Words = Readonly<
  Record<'file' | 'remove' | 'removed' | 'device' | 'backUp' | 'reading' | 'unsaved', string>
>;

function portuguese({ file, device, ...words }: Words): typeof en {
  return {
    ...words,
    confirm: `${words.remove} deste ${device}?`,
    cancel: 'Cancelar',
    more: 'Mostrar mais',
    imported: 'Importado.',
    updated: 'Já estava aqui, e foi atualizado.',
    alreadyHere: 'Já está aqui, por isso nada foi acrescentado.',
    refused: (name, cause) => `“${name}” não foi importado: ${cause} Nada foi alterado.`,
    tooLarge: (megabytes) => `passa de ${megabytes} MB.`,
    problem: describer({
      codes: {
        'not-json': `não é um ${file} do Tento, ou está incompleto.`,
        'other-format': 'contém outra coisa.',
        'newer-version': 'vem de um Tento mais recente. Recarregue para atualizar.',
      },
      damaged: (field) => `está danificado, em "${field}".`,
      atMost: (field, limit) => `"${field}" passa do limite de ${limit}.`,
      atLeast: (field, limit) => `"${field}" fica abaixo do mínimo de ${limit}.`,
    }),
  };
}

export const listMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese({
    file: 'arquivo',
    remove: 'Excluir',
    removed: 'Excluído.',
    device: 'aparelho',
    backUp: 'Backup de tudo, nos Ajustes',
    reading: 'Lendo…',
    unsaved: 'Foi aberto, mas não há espaço para salvar: ele se perde ao fechar a página.',
  }),
  'pt-PT': portuguese({
    file: 'ficheiro',
    remove: 'Apagar',
    removed: 'Apagado.',
    device: 'dispositivo',
    backUp: 'Cópia de segurança de tudo, nas Definições',
    reading: 'A ler…',
    unsaved: 'Foi aberto, mas não há espaço para o guardar: perde-se ao fechar a página.',
  }),
};
