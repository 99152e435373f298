// What the terminal and the page say at a club's table.
import { isolated } from '../../core/bidi.ts';
import type { Language } from '../../core/language.ts';
import { counted, type Catalog } from '../common/catalog.ts';

const unbroken = (text: string): string => text.replaceAll(' ', '\u00A0');

const en = {
  reserved: 'This table’s seats are for the members of its club. To look on, use --watch.',
  promised: 'You are watching. You take a bot’s seat at the next deal.',
  tooLate: 'The match ended before you could take the seat.',
  closed: 'The club has closed this table.',
  startsItself: 'The match starts by itself once everybody is here.',
  backToClub: 'Back to the club',
  backToEvent: 'Back to the event',
  nextTable: 'Go to your next table',
  walkover: (names: string) => `The time to come is up. Lost by walkover: ${names}.`,
  graceLeft: 'Whoever is not here in time loses by walkover.',
  stopped: 'The club stopped this match. The event says what counts.',
  round: (number: number) => `Round ${number}`,
  sets: (ours: number, theirs: number, needed: number) => `Sets: ${ours}–${theirs}. First to ${needed}.`,
  nextSet: 'The next set starts in a moment.',
  seal: (fingerprint: string) => `The event’s seal, the same at every table: ${unbroken(fingerprint)}`,
  sealed:
    'These deals stay sealed until every table has played them. Then they are checked, and open to review.',
  noWatching: 'A sealed table',
  nothingToSee: (played: number) =>
    `Other tables play these same deals, so nobody may watch them. This table has played ${counted(played, 'deal')}.`,
  asPromised: 'Checked on this device: these were the deals that the event sealed.',
  roundPlayed: 'This table has played all its deals.',
  drawn: 'The match is drawn.',
  dealsPlayed: (played: number, of: number) => `${played} of ${counted(of, 'deal')}`,
  cardPoints: (ours: number, theirs: number) => `Card points: ${ours} to ${theirs}.`,
  firstTo: (games: number) => `first to ${games}`,
};

const portuguese = (device: string, watching: string): typeof en => ({
  reserved: 'Os lugares desta mesa são dos membros do clube. Para assistir, use --watch.',
  promised: `${watching}. Na próxima mão, o lugar de um robô passa a ser seu.`,
  tooLate: 'A partida terminou antes de o lugar ser seu.',
  closed: 'O clube fechou esta mesa.',
  startsItself: 'A partida começa sozinha quando todos chegarem.',
  backToClub: 'Voltar ao clube',
  backToEvent: 'Voltar ao evento',
  nextTable: 'Ir para a próxima mesa',
  walkover: (names) => `Acabou a tolerância. Derrota por falta: ${names}.`,
  graceLeft: 'Quem não chegar a tempo perde por falta.',
  stopped: 'O clube parou esta partida. O evento diz o que conta.',
  round: (number) => `Rodada ${number}`,
  sets: (ours, theirs, needed) => `Mocas: ${ours}–${theirs}. Ganha quem fizer ${needed}.`,
  nextSet: 'A próxima moca começa daqui a pouco.',
  seal: (fingerprint) => `O selo do evento, igual em todas as mesas: ${unbroken(fingerprint)}`,
  sealed:
    'Estas mãos ficam seladas até que todas as mesas as tenham jogado. Depois são conferidas e podem ser revistas.',
  noWatching: 'Mesa selada',
  nothingToSee: (played) =>
    `Outras mesas jogam estas mesmas mãos, por isso ninguém pode assistir. Esta mesa já jogou ${counted(played, 'mão', 'mãos')}.`,
  asPromised: `Conferido neste ${device}: estas foram as mãos que o evento selou.`,
  roundPlayed: 'Todas as mãos desta mesa foram jogadas.',
  drawn: 'A partida terminou empatada.',
  dealsPlayed: (played, of) => `${played} de ${counted(of, 'mão', 'mãos')}`,
  cardPoints: (ours, theirs) => `Pontos: ${ours} a ${theirs}.`,
  firstTo: (games) => `até ${games}`,
});

export const clubTableMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese('aparelho', 'Você está assistindo'),
  'pt-PT': { ...portuguese('dispositivo', 'Está a assistir'), round: (number) => `Jornada ${number}` },
};

/** Why a table will not start. `absentees` are those who lost by not coming. */
export function describeClosing(absentees: readonly string[], language: Language): string {
  const { closed, walkover } = clubTableMessages[language];
  return absentees.length > 0 ? walkover(absentees.map(isolated).join(', ')) : closed;
}
