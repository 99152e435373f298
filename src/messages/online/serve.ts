import type { Catalog } from '../common/catalog.ts';

const en = {
  portHelp: (port: number) => `the port, or 0 for any free one (default ${port})`,
  hostHelp: 'the address to listen on (default 127.0.0.1)',
  lanHelp: 'let phones on this network in, and show a QR code',
  open: (url: string) => `Open ${url} in your browser.`,
  onPhones: (url: string) => `On a phone in the same network: ${url}`,
  noNetwork: 'this computer is on no network, so only it can open the app.',
  useAddress: 'Use an address such as 127.0.0.1.',
  howToStop: 'Ctrl-C stops the server.',
  portTaken: (port: number) =>
    `port ${port} is in use. Tento may be running already; if not, choose another with --port.`,
  cannotListen: (address: string, cause: string) =>
    `cannot listen on ${address} (${cause}). Check --host and --port.`,
  roomsHelp: {
    data: 'the folder that keeps the rooms (default: in your data folder)',
    redis: 'keep the rooms in Redis, for several processes; also read from TENTO_REDIS',
    publicUrl: 'the address that links carry, behind a proxy',
    trustProxy: 'take each client’s address from the proxy’s X-Forwarded-For',
    advertise: 'the address by which the other processes reach this one',
    pace: (value: number) => `milliseconds that a bot waits before its card (default ${value})`,
    grace: (value: number) => `seconds away before a bot stands in (default ${value})`,
    keep: (value: number) => `days for which an unused room is kept (default ${value})`,
    log: 'what to log: error, warn, info or silent (default: warn on a terminal, else info)',
  },
  useUrl: (example: string) => `Use an address such as ${example}.`,
  cannotKeep: (folder: string, cause: string) =>
    `cannot keep rooms in ${folder} (${cause}). Choose another folder with --data.`,
  refusals: {
    newer: (place: string) => `the store at ${place} was written by a later Tento. Update this one.`,
    'in-use': (place: string) =>
      `another Tento server is using the rooms in ${place}. Stop it, choose another folder with --data, or give both --redis.`,
    'no-sqlite': (place: string) =>
      `cannot keep rooms in ${place}: SQLite (libsql) is not installed for this system. Use --redis.`,
    'no-channels': (place: string) =>
      `the Redis user at ${place} may not use channels. Give it "&p:* +subscribe +pubsub".`,
  },
  withoutRooms: 'Everything but the rooms works.',
  noRedis: (address: string, cause: string) => `cannot use Redis at ${address} (${cause}). Check --redis.`,
  notDurable:
    'Redis is not set to "appendonly yes" and "appendfsync always", so it can lose moves if it crashes.',
  durabilityUnknown: 'Redis hides its settings. Check that it has "appendonly yes" and "appendfsync always".',
};

const pt = {
  open: (url: string) => `Abra ${url} no navegador.`,
  noNetwork: 'este computador não está em nenhuma rede, por isso só ele consegue abrir os jogos.',
  useAddress: 'Use um endereço como 127.0.0.1.',
  howToStop: 'Ctrl-C desliga o servidor.',
  portTaken: (port: number) =>
    `a porta ${port} está ocupada. Talvez o Tento já esteja aberto; se não, escolha outra com --port.`,
  cannotListen: (address: string, cause: string) =>
    `não foi possível servir em ${address} (${cause}). Verifique --host e --port.`,
  useUrl: (example: string) => `Use um endereço como ${example}.`,
  cannotKeep: (folder: string, cause: string) =>
    `não foi possível guardar as salas em ${folder} (${cause}). Escolha outra pasta com --data.`,
  refusals: {
    newer: (place: string) => `as salas em ${place} foram escritas por um Tento mais recente. Atualize este.`,
    'in-use': (place: string) =>
      `outro servidor do Tento já usa as salas em ${place}. Desligue-o, escolha outra pasta com --data ou use --redis nos dois.`,
    'no-sqlite': (place: string) =>
      `não foi possível guardar as salas em ${place}: o SQLite (libsql) não está instalado para este sistema. Use --redis.`,
    'no-channels': (place: string) =>
      `a conta do Redis em ${place} não pode usar canais. Dê-lhe "&p:* +subscribe +pubsub".`,
  },
  withoutRooms: 'Tudo funciona, menos as salas.',
  noRedis: (address: string, cause: string) =>
    `não foi possível usar o Redis em ${address} (${cause}). Verifique --redis.`,
  notDurable:
    'o Redis não tem "appendonly yes" e "appendfsync always", por isso pode perder jogadas se cair.',
  durabilityUnknown:
    'o Redis não mostra a sua configuração. Confirme que tem "appendonly yes" e "appendfsync always".',
};

/** `usual` introduces a default. */
function roomsHelp(usual: string): (typeof en)['roomsHelp'] {
  return {
    data: `a pasta que guarda as salas (${usual} na sua pasta de dados)`,
    redis: 'guarda as salas no Redis, para vários processos; também vem de TENTO_REDIS',
    publicUrl: 'o endereço que os links levam, atrás de um proxy',
    trustProxy: 'lê o endereço de cada cliente no X-Forwarded-For do proxy',
    advertise: 'o endereço pelo qual os outros processos chegam a este',
    pace: (value) => `milissegundos que um robô espera antes de jogar (${usual} ${value})`,
    grace: (value) => `segundos de ausência até um robô assumir o lugar (${usual} ${value})`,
    keep: (value) => `dias que dura uma sala sem uso (${usual} ${value})`,
    log: `nível do log: error, warn, info ou silent (${usual} warn no terminal, senão info)`,
  };
}

export const serveMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    portHelp: (port) => `a porta, ou 0 para qualquer uma livre (padrão: ${port})`,
    hostHelp: 'o endereço em que servir (padrão: 127.0.0.1)',
    lanHelp: 'aceita celulares desta rede e mostra um código QR',
    roomsHelp: roomsHelp('padrão:'),
    onPhones: (url) => `Em um celular na mesma rede: ${url}`,
  },
  'pt-PT': {
    ...pt,
    portHelp: (port) => `a porta, ou 0 para qualquer uma livre (por omissão, ${port})`,
    hostHelp: 'o endereço em que servir (por omissão, 127.0.0.1)',
    lanHelp: 'aceita telemóveis desta rede e mostra um código QR',
    roomsHelp: roomsHelp('por omissão,'),
    onPhones: (url) => `Num telemóvel na mesma rede: ${url}`,
  },
};
