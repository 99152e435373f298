// The backup of everything, in the settings.
import { counted, type Catalog } from './catalog.ts';

const en = {
  title: 'Your data',
  help: 'Matches, events, progress, settings, your seats in rooms and your keys to clubs are kept only in this browser. A backup is one file with all of them. Restoring it adds what is missing, and removes nothing.',
  save: 'Save a backup',
  restore: 'Restore a backup',
  saved: (contents: string) => `The backup holds ${contents}.`,
  empty: 'There is nothing to save yet.',
  persistent: 'This browser has agreed to keep your data until you clear it.',
  erasable:
    'This browser has not promised to keep your data: it may erase it when space runs short, and Safari does after seven days of use without a visit here. A backup protects it. So does adding Tento to the home screen; on an iPhone or iPad that app starts empty, so restore a backup in it.',
  noRoom: 'this browser’s storage has no room for it, or is blocked.',
  offline: 'part of Tento could not be loaded. Check the connection and reload.',
  kinds: {
    match: (count: number) => counted(count, 'match', 'matches'),
    pad: (count: number) => counted(count, 'score pad'),
    tournament: (count: number) => counted(count, 'tournament'),
    night: (count: number) => counted(count, 'poker night'),
    room: (count: number) => counted(count, 'room'),
    club: (count: number) => counted(count, 'club key'),
    progress: () => 'training progress',
    other: () => 'settings',
  },
  outcomes: {
    added: 'Restored',
    updated: 'Brought up to date',
    copied: 'Different here, so both versions are kept',
    present: 'Already here',
    kept: 'Left as on this device',
    unreadable: 'Left out, as damaged or from a newer Tento',
  },
  nothingRemoved: 'Nothing was removed.',
};

const ptKinds = {
  match: (count: number) => counted(count, 'partida'),
  pad: (count: number) => counted(count, 'marcador', 'marcadores'),
  tournament: (count: number) => counted(count, 'torneio'),
  night: (count: number) => counted(count, 'noite de poker', 'noites de poker'),
  room: (count: number) => counted(count, 'sala'),
  club: (count: number) => counted(count, 'chave de clube', 'chaves de clube'),
  progress: () => 'o progresso dos treinos',
};

const ptOutcomes = {
  added: 'Restaurado',
  updated: 'Atualizado',
  copied: 'Diferente aqui, por isso ficam as duas versões',
  present: 'Já estava aqui',
  unreadable: 'Ficou de fora, por estar danificado ou vir de um Tento mais recente',
};

export const backupMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    title: 'Seus dados',
    help: 'Partidas, eventos, progresso, ajustes, seus lugares nas salas e suas chaves de clubes ficam só neste navegador. O backup é um arquivo com tudo isso. Restaurar acrescenta o que falta e não remove nada.',
    save: 'Salvar um backup',
    restore: 'Restaurar um backup',
    saved: (contents) => `O backup contém ${contents}.`,
    empty: 'Ainda não há nada para salvar.',
    persistent: 'Este navegador aceitou manter seus dados até você apagá-los.',
    erasable:
      'Este navegador não prometeu manter seus dados: pode apagá-los se faltar espaço, e o Safari os apaga após sete dias de uso sem uma visita ao Tento. Um backup os protege. Adicionar o Tento à tela de início também; no iPhone e no iPad esse app começa vazio, então restaure um backup nele.',
    noRoom: 'o armazenamento deste navegador não tem espaço para ele, ou está bloqueado.',
    offline: 'não foi possível carregar parte do Tento. Confira a conexão e recarregue.',
    kinds: { ...ptKinds, other: () => 'ajustes' },
    outcomes: { ...ptOutcomes, kept: 'Ficou como neste aparelho' },
    nothingRemoved: 'Nada foi removido.',
  },
  'pt-PT': {
    title: 'Os seus dados',
    help: 'Partidas, eventos, progresso, definições, os seus lugares nas salas e as suas chaves de clubes ficam só neste navegador. A cópia de segurança é um ficheiro com tudo isso. Restaurar acrescenta o que falta e não remove nada.',
    save: 'Guardar uma cópia',
    restore: 'Restaurar uma cópia',
    saved: (contents) => `A cópia contém ${contents}.`,
    empty: 'Ainda não há nada para guardar.',
    persistent: 'Este navegador aceitou manter os seus dados até que os apague.',
    erasable:
      'Este navegador não prometeu manter os seus dados: pode apagá-los se faltar espaço, e o Safari apaga-os após sete dias de uso sem uma visita ao Tento. Uma cópia de segurança protege-os. Adicionar o Tento ao ecrã principal também; no iPhone e no iPad essa aplicação começa vazia, por isso restaure nela uma cópia.',
    noRoom: 'o armazenamento deste navegador não tem espaço para ele, ou está bloqueado.',
    offline: 'não foi possível carregar parte do Tento. Verifique a ligação e recarregue.',
    kinds: { ...ptKinds, other: () => 'definições' },
    outcomes: { ...ptOutcomes, kept: 'Ficou como neste dispositivo' },
    nothingRemoved: 'Nada foi removido.',
  },
};
