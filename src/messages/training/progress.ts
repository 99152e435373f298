// Profiles, their chart and their files.
import { MAX_PROFILES } from '../../training/progress/backup.ts';
import { counted, type Catalog } from '../common/catalog.ts';
import { catalogOf } from './drills.ts';

const en = {
  me: 'Me',
  who: 'Who is training',
  add: 'New profile',
  rename: 'Rename profile',
  remove: 'Delete profile',
  save: 'Save',
  confirm: (name: string) => `Delete “${name}” and all its progress? It cannot be brought back.`,
  problems: {
    blank: 'type a name.',
    taken: 'another profile has that name.',
    'too-many-profiles': `a device holds ${MAX_PROFILES} profiles at most. Delete some first.`,
  },
  empty: 'Nothing yet. Every answer in a drill is counted here.',
  columns: {
    profile: 'Profile',
    date: 'Date',
    drill: 'Drill',
    detail: 'Settings',
    answers: 'Answers',
    right: 'Right',
    accuracy: 'Accuracy',
    pace: 'Pace',
  },
  paceOf: { number: 'Time for each number', card: 'Time for each card', answer: 'Time to answer' },
  chart: (first: string, last: string) => `Accuracy and pace, from ${first} to ${last}`,
  latest: 'Latest sittings',
  files: 'All profiles on this device',
  filesHelp: 'Progress is kept only in this browser. Importing a backup adds to what is here.',
  csv: 'Export to a spreadsheet',
  backup: 'Save a backup',
  import: 'Import a backup',
  imported: (profiles: number) => `Imported ${counted(profiles, 'profile')}.`,
};

export const progressMessages: Catalog<typeof en> = catalogOf(en, (norm) => {
  const [device, backup] = [norm('aparelho', 'dispositivo'), norm('um backup', 'uma cópia')];
  return {
    me: 'Eu',
    who: norm('Quem está treinando', 'Quem está a treinar'),
    add: 'Novo perfil',
    rename: 'Renomear perfil',
    remove: `${norm('Excluir', 'Apagar')} perfil`,
    save: norm('Salvar', 'Guardar'),
    confirm: (name) =>
      `${norm('Excluir', 'Apagar')} “${name}” e todo o seu progresso? Não é possível voltar atrás.`,
    problems: {
      blank: `${norm('digite', 'escreva')} um nome.`,
      taken: 'já há um perfil com esse nome.',
      'too-many-profiles': `cabem no máximo ${MAX_PROFILES} perfis num ${device}. Apague alguns primeiro.`,
    },
    empty: 'Ainda não há nada. Cada resposta de um treino é contada aqui.',
    columns: {
      profile: 'Perfil',
      date: 'Data',
      drill: 'Treino',
      detail: 'Opções',
      answers: 'Respostas',
      right: norm('Acertos', 'Certas'),
      accuracy: 'Acerto',
      pace: 'Ritmo',
    },
    paceOf: { number: 'Tempo por número', card: 'Tempo por carta', answer: 'Tempo de resposta' },
    chart: (first, last) => `Acerto e ritmo, de ${first} a ${last}`,
    latest: 'Últimos treinos',
    files: `Todos os perfis deste ${device}`,
    filesHelp: `O progresso fica só neste navegador. Importar ${backup} acrescenta ao que já existe.`,
    csv: `Exportar para ${norm('planilha', 'folha de cálculo')}`,
    backup: `${norm('Salvar', 'Guardar')} ${backup}`,
    import: `Importar ${backup}`,
    imported: (profiles) => `${counted(profiles, 'perfil importado', 'perfis importados')}.`,
  };
});
