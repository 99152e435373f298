// For whoever keeps a server: the check from outside, and backups.
import type { Catalog } from '../common/catalog.ts';

const en = {
  help: {
    check: 'serve nothing: say what is wrong with the server at that address',
    backup: 'serve nothing: copy the rooms and clubs to a new file, even while they are in use',
    restore: 'serve nothing: put a backup in place of the rooms and clubs',
    lobby: 'list the club with this link for every visitor; may be repeated',
  },
  passed: {
    name: 'The name leads to a public address.',
    connection: 'The connection opens.',
    app: 'The app is there.',
    rooms: 'It has rooms, and their links are right.',
    store: 'It can store.',
    origin: 'It takes requests from its own page.',
    sockets: 'WebSockets get through.',
    proxy: 'It can tell its visitors apart.',
  },
  problems: {
    'unknown-name': (name: string) =>
      `The name ${name} leads nowhere. Give it an A record with the server’s IP address; a new one can take an hour.`,
    'private-address': (address: string) =>
      `From here it is ${address}, which only this network reaches. If it should be public, check from another network.`,
    refused: () =>
      'The computer answers, but nothing listens on that port. Start Caddy, the tunnel or Tento.',
    silent: () =>
      'Nothing answers. Check the IP address, and open ports 80 and 443 in the provider’s firewall or the router.',
    'no-certificate': (cause: string) =>
      `It has no HTTPS for this name (${cause}). Caddy gets it once the name leads there and ports 80 and 443 are open: see "journalctl -u caddy".`,
    'bad-certificate': (cause: string) =>
      `Browsers will refuse its certificate (${cause}). It must be in date, for this name, and from a public authority.`,
    'broken-connection': (cause: string) => `The connection broke (${cause}).`,
    'plain-http': () =>
      'Without HTTPS, the app cannot work offline, and others on the way can read links and cards.',
    redirected: (address: string) => `It sends visitors to ${address}. Check that address instead.`,
    'nothing-behind': (status: string) =>
      `The proxy answers ${status}: Tento is not running behind it, or is on another port. See "journalctl -u tento".`,
    'not-tento': (status: string) =>
      `Something answers (${status}), but it is not Tento. Check the address, and where the proxy sends it.`,
    'no-rooms': () =>
      'It has the app, but no rooms: it is a static copy, or Tento could not use its data folder.',
    'other-address': (address: string) => `Its links lead to ${address}. Correct --public-url.`,
    'failing-store': () => 'It cannot store anything. The disk may be full, or Redis down.',
    'foreign-origin': (address: string) => `It refuses its own page. Start it with --public-url ${address}`,
    'other-version': () => 'It runs a version of Tento that cannot talk to this one.',
    'blocked-requests': (status: string) =>
      `Something on the way answers ${status} to a request to join. Let POST through to api/rooms.`,
    'blocked-sockets': () =>
      'WebSockets do not get through, so nobody can sit at a table. The proxy must pass the Upgrade header.',
    'earlier-release': () => 'It runs an earlier Tento, whose WebSockets cannot be checked. Upgrade it.',
    'untrusted-proxy': () =>
      'It takes all its visitors for one, so they share one limit. Start it with --trust-proxy.',
    'silent-proxy': () =>
      'It has --trust-proxy, but this visit came with no X-Forwarded-For. Have the proxy add it and be the only way in, or drop the flag.',
  },
  verdicts: { ok: 'All is well.', warning: 'People can play, but see the lines marked "!".' },
  useClubLink: 'Use the club’s link for everyone, not a personal one.',
  onlySqlite: 'this is for SQLite. With Redis, use: redis-cli --rdb FILE',
  saved: (file: string, rooms: number) => `Saved ${file}. Rooms and clubs: ${rooms}.`,
  restored: (file: string, rooms: number) => `Restored ${file}. Rooms and clubs: ${rooms}.`,
  setAside: (file: string) => `What was there is now ${file}; restore that to undo this.`,
  backupProblems: {
    'no-store': (folder: string) => `there are no rooms in ${folder}. Name the server’s folder with --data.`,
    exists: (file: string) => `${file} already exists. Choose another name.`,
    'not-backup': (file: string) => `${file} is not a whole backup of Tento’s rooms. Nothing was changed.`,
    'in-use': (folder: string) => `a server is using the rooms in ${folder}. Stop it first.`,
  },
};

const pt: typeof en = {
  help: {
    check: 'não serve nada: diz o que há de errado com o servidor nesse endereço',
    backup: 'não serve nada: copia as salas e os clubes para um ficheiro novo, mesmo em uso',
    restore: 'não serve nada: põe uma cópia no lugar das salas e dos clubes',
    lobby: 'mostra a todos os visitantes o clube deste link; pode repetir-se',
  },
  passed: {
    name: 'O nome leva a um endereço público.',
    connection: 'A ligação abre.',
    app: 'Os jogos estão lá.',
    rooms: 'Tem salas, e os links delas estão certos.',
    store: 'Consegue guardar dados.',
    origin: 'Aceita os pedidos da sua própria página.',
    sockets: 'Os WebSockets passam.',
    proxy: 'Distingue os visitantes uns dos outros.',
  },
  problems: {
    'unknown-name': (name) =>
      `O nome ${name} não leva a lugar nenhum. Crie um registo A com o IP do servidor; um novo pode demorar uma hora.`,
    'private-address': (address) =>
      `Daqui, é ${address}, a que só esta rede chega. Se devia ser público, verifique a partir de outra rede.`,
    refused: () => 'O computador responde, mas nada atende nessa porta. Ligue o Caddy, o túnel ou o Tento.',
    silent: () =>
      'Nada responde. Confira o IP e abra as portas 80 e 443 na firewall do fornecedor ou no router.',
    'no-certificate': (cause) =>
      `Não tem HTTPS para este nome (${cause}). O Caddy trata disso quando o nome levar até lá e as portas 80 e 443 estiverem abertas: veja "journalctl -u caddy".`,
    'bad-certificate': (cause) =>
      `Os navegadores vão recusar o certificado (${cause}). Tem de estar no prazo, ser deste nome e vir de uma autoridade pública.`,
    'broken-connection': (cause) => `A ligação caiu (${cause}).`,
    'plain-http': () =>
      'Sem HTTPS, os jogos não funcionam sem rede, e quem estiver no caminho pode ler links e cartas.',
    redirected: (address) => `Manda os visitantes para ${address}. Verifique esse endereço.`,
    'nothing-behind': (status) =>
      `O proxy responde ${status}: o Tento não está ligado atrás dele, ou usa outra porta. Veja "journalctl -u tento".`,
    'not-tento': (status) =>
      `Algo responde (${status}), mas não é o Tento. Confira o endereço e para onde o proxy o encaminha.`,
    'no-rooms': () =>
      'Tem os jogos, mas não as salas: é uma cópia estática, ou o Tento não pôde usar a pasta de dados.',
    'other-address': (address) => `Os links dele levam a ${address}. Corrija --public-url.`,
    'failing-store': () => 'Não consegue guardar nada. O disco pode estar cheio, ou o Redis desligado.',
    'foreign-origin': (address) => `Recusa a sua própria página. Ligue-o com --public-url ${address}`,
    'other-version': () => 'Usa uma versão do Tento que não se entende com esta.',
    'blocked-requests': (status) =>
      `Algo no caminho responde ${status} a um pedido para entrar. Deixe passar POST para api/rooms.`,
    'blocked-sockets': () =>
      'Os WebSockets não passam, por isso ninguém chega a uma mesa. O proxy tem de encaminhar o cabeçalho Upgrade.',
    'earlier-release': () => 'Usa um Tento mais antigo, cujos WebSockets não se podem verificar. Atualize-o.',
    'untrusted-proxy': () =>
      'Toma todos os visitantes por um só, com um só limite. Ligue-o com --trust-proxy.',
    'silent-proxy': () =>
      'Tem --trust-proxy, mas esta visita chegou sem X-Forwarded-For. O proxy deve enviá-lo e ser a única entrada; senão, tire a opção.',
  },
  verdicts: { ok: 'Está tudo certo.', warning: 'Dá para jogar, mas veja as linhas com "!".' },
  useClubLink: 'Use o link do clube para todos, não um link pessoal.',
  onlySqlite: 'isto é para o SQLite. Com o Redis, use: redis-cli --rdb FICHEIRO',
  saved: (file, rooms) => `Cópia guardada em ${file}. Salas e clubes: ${rooms}.`,
  restored: (file, rooms) => `Cópia ${file} restaurada. Salas e clubes: ${rooms}.`,
  setAside: (file) => `O que lá estava ficou em ${file}; restaure essa cópia para desfazer.`,
  backupProblems: {
    'no-store': (folder) => `não há salas em ${folder}. Indique a pasta do servidor com --data.`,
    exists: (file) => `${file} já existe. Escolha outro nome.`,
    'not-backup': (file) => `${file} não é uma cópia inteira das salas do Tento. Nada foi alterado.`,
    'in-use': (folder) => `há um servidor com as salas de ${folder} abertas. Desligue-o primeiro.`,
  },
};

export const hostingMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    ...pt,
    help: {
      ...pt.help,
      backup: 'não serve nada: copia as salas e os clubes para um arquivo novo, mesmo em uso',
      lobby: 'mostra a todos os visitantes o clube deste link; pode ser repetida',
    },
    passed: { ...pt.passed, connection: 'A conexão abre.' },
    problems: {
      ...pt.problems,
      'unknown-name': (name) =>
        `O nome ${name} não leva a lugar nenhum. Crie um registro A com o IP do servidor; um novo pode demorar uma hora.`,
      silent: () =>
        'Nada responde. Confira o IP e abra as portas 80 e 443 no firewall do provedor ou no roteador.',
      'broken-connection': (cause) => `A conexão caiu (${cause}).`,
    },
    onlySqlite: 'isto é para o SQLite. Com o Redis, use: redis-cli --rdb ARQUIVO',
    setAside: (file) => `O que estava lá ficou em ${file}; restaure essa cópia para desfazer.`,
  },
  'pt-PT': pt,
};
