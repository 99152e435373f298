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
  confirm: (name: string) => `Delete “${name}” and all its progress?`,
  removed: (name: string) => `“${name}” was deleted.`,
  problems: {
    blank: 'type a name.',
    taken: 'another profile has that name.',
    'too-many-profiles': `a device holds ${MAX_PROFILES} profiles at most. Delete some first.`,
    unanswered: 'the question was left unanswered.',
    'no-room': 'this browser has no room for it. Delete something first.',
  },
  doubt: {
    title: 'Is it the same person?',
    question: 'This device and the backup each have a profile called “Me”.',
    here: 'On this device:',
    there: 'In the backup:',
    history: (answers: number, day: string | undefined) =>
      counted(answers, 'answer') + (day ? `, the last on ${day}` : ''),
    apart: 'Two people: keep both',
    join: 'The same person: join them',
  },
  exams: { passed: 'passed', failed: 'failed', unfinished: 'not finished' },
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
  filesHelp:
    'Progress is kept only in this browser. Importing a backup adds to what is here, and lowers nothing.',
  csv: 'Export to a spreadsheet',
  backup: 'Save a backup',
  import: 'Import a backup',
  added: 'The backup was added to this device.',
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
    confirm: (name) => `${norm('Excluir', 'Apagar')} “${name}” e todo o seu progresso?`,
    removed: (name) => `O perfil “${name}” foi ${norm('excluído', 'apagado')}.`,
    problems: {
      blank: `${norm('digite', 'escreva')} um nome.`,
      taken: 'já há um perfil com esse nome.',
      'too-many-profiles': `cabem no máximo ${MAX_PROFILES} perfis num ${device}. Apague alguns primeiro.`,
      unanswered: 'a pergunta ficou sem resposta.',
      'no-room': 'não há espaço neste navegador. Apague alguma coisa primeiro.',
    },
    doubt: {
      title: 'É a mesma pessoa?',
      question: `Há um perfil chamado “Eu” neste ${device} e outro ${norm('no backup', 'na cópia')}.`,
      here: `Neste ${device}:`,
      there: `${norm('No backup', 'Na cópia')}:`,
      history: (answers, day) => counted(answers, 'resposta') + (day ? `, a última em ${day}` : ''),
      apart: 'Duas pessoas: manter os dois',
      join: 'A mesma pessoa: juntar',
    },
    exams: { passed: 'passou', failed: 'não passou', unfinished: norm('não terminado', 'por acabar') },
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
    filesHelp: `O progresso fica só neste navegador. Importar ${backup} acrescenta ao que já existe, e nada se perde.`,
    csv: `Exportar para ${norm('planilha', 'folha de cálculo')}`,
    backup: `${norm('Salvar', 'Guardar')} ${backup}`,
    import: `Importar ${backup}`,
    added: norm('O backup foi acrescentado a este aparelho.', 'A cópia foi acrescentada a este dispositivo.'),
    imported: (profiles) => `${counted(profiles, 'perfil importado', 'perfis importados')}.`,
  };
});
