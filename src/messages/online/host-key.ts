// A host can keep the making of rooms, events and clubs to those with a key.
import type { Catalog } from '../common/catalog.ts';

const en = {
  label: 'The host’s key',
  needed: 'On this server, only those with the host’s key can do that. Ask whoever runs it.',
  useKey: (min: number, max: number) => `Use ${min} to ${max} characters.`,
  help: {
    server: 'make rooms, events and clubs only for those with this key; also read from TENTO_HOST_KEY',
    client: 'the host’s key, if the server asks for one; also read from TENTO_HOST_KEY',
  },
};

const pt = {
  label: 'Chave do servidor',
  needed: 'Neste servidor, só quem tem a chave pode fazer isso. Peça-a a quem cuida dele.',
  useKey: (min: number, max: number) => `Use de ${min} a ${max} caracteres.`,
  help: {
    server: 'só cria salas, eventos e clubes para quem tiver esta chave; também vem de TENTO_HOST_KEY',
    client: 'a chave do servidor, se ele pedir uma; também vem de TENTO_HOST_KEY',
  },
};

export const hostKeyMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    needed: 'Neste servidor, só quem tem a chave pode fazer isso. Peça a chave a quem cuida dele.',
  },
  'pt-PT': pt,
};
