// The words in which Brazil and Portugal differ, for all of the organiser's screens.
import type { Catalog } from '../../common/catalog.ts';

const BRAZIL = {
  pair: 'dupla',
  Pair: 'Dupla',
  round: 'rodada',
  Round: 'Rodada',
  file: 'arquivo',
  save: 'Salvar',
  saved: 'salvas',
  record: 'Registrar',
  prize: 'prêmio',
  Prize: 'Prêmio',
  contact: 'Contato',
  substitute: 'reserva',
  Substitute: 'Reserva',
  walkover: 'WO',
  penalty: 'punição',
  Penalties: 'Punições',
  difference: 'Saldo',
  screen: 'Tela cheia',
  live: 'Ao vivo',
  sheets: 'Súmulas',
  search: 'Buscar',
  your: 'Seu',
  through: 'classificada',
  phones: 'celulares',
  legs: 'Turno e returno',
};

const PORTUGAL: typeof BRAZIL = {
  pair: 'equipa',
  Pair: 'Equipa',
  round: 'jornada',
  Round: 'Jornada',
  file: 'ficheiro',
  save: 'Guardar',
  saved: 'guardadas',
  record: 'Registar',
  prize: 'prémio',
  Prize: 'Prémio',
  contact: 'Contacto',
  substitute: 'suplente',
  Substitute: 'Suplente',
  walkover: 'falta de comparência',
  penalty: 'penalização',
  Penalties: 'Penalizações',
  difference: 'Dif.',
  screen: 'Ecrã inteiro',
  live: 'Em direto',
  sheets: 'Fichas de jogo',
  search: 'Procurar',
  your: 'O seu',
  through: 'apurada',
  phones: 'telemóveis',
  legs: 'A duas voltas',
};

export function catalogOf<Messages>(
  en: Messages,
  portuguese: (words: typeof BRAZIL) => NoInfer<Messages>,
): Catalog<Messages> {
  return { en, 'pt-BR': portuguese(BRAZIL), 'pt-PT': portuguese(PORTUGAL) };
}
