import type { Catalog } from './catalog.ts';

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
};

export const serveMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    portHelp: (port) => `a porta, ou 0 para qualquer uma livre (padrão: ${port})`,
    hostHelp: 'o endereço em que servir (padrão: 127.0.0.1)',
    lanHelp: 'aceita celulares desta rede e mostra um código QR',
    onPhones: (url) => `Em um celular na mesma rede: ${url}`,
  },
  'pt-PT': {
    ...pt,
    portHelp: (port) => `a porta, ou 0 para qualquer uma livre (por omissão, ${port})`,
    hostHelp: 'o endereço em que servir (por omissão, 127.0.0.1)',
    lanHelp: 'aceita telemóveis desta rede e mostra um código QR',
    onPhones: (url) => `Num telemóvel na mesma rede: ${url}`,
  },
};
