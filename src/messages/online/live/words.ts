// The words in which Brazil and Portugal differ, for a live event's screens.
import type { Catalog } from '../../common/catalog.ts';

const BRAZIL = {
  pair: 'dupla',
  Pair: 'Dupla',
  file: 'arquivo',
  toBe: 'para',
  takeDown: 'Tirar o evento do ar',
  ourPair: 'Minha dupla',
  live: 'ao vivo',
  Live: 'Ao vivo',
  phone: 'celular',
  phones: 'celulares',
  device: 'aparelho',
  connection: 'conexão',
  connecting: 'Conectando…',
  waitingFor: 'Aguardando',
  sending: 'Enviando…',
  type: 'Digite',
  search: 'Buscar',
  scan: 'Escaneie',
  scanIt: 'escaneie',
  check: 'Confira',
  contacts: 'contatos',
  recorded: 'registrado',
  Record: 'Registrar',
  openProjector: 'Abrir o telão',
};

const PORTUGAL: typeof BRAZIL = {
  pair: 'equipa',
  Pair: 'Equipa',
  file: 'ficheiro',
  toBe: 'por',
  takeDown: 'Retirar o evento do servidor',
  ourPair: 'A minha equipa',
  live: 'em direto',
  Live: 'Em direto',
  phone: 'telemóvel',
  phones: 'telemóveis',
  device: 'dispositivo',
  connection: 'ligação',
  connecting: 'A ligar…',
  waitingFor: 'A aguardar',
  sending: 'A enviar…',
  type: 'Escreva',
  search: 'Procurar',
  scan: 'Leia',
  scanIt: 'leia',
  check: 'Verifique',
  contacts: 'contactos',
  recorded: 'registado',
  Record: 'Registar',
  openProjector: 'Abrir o painel',
};

export function catalogOf<Messages>(
  en: Messages,
  portuguese: (words: typeof BRAZIL) => NoInfer<Messages>,
): Catalog<Messages> {
  return { en, 'pt-BR': portuguese(BRAZIL), 'pt-PT': portuguese(PORTUGAL) };
}
