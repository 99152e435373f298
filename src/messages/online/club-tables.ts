// What the terminal and the page say at a club's table.
import { counted, type Catalog } from '../common/catalog.ts';

const en = {
  reserved: 'This table’s seats are for the members of its club. To look on, use --watch.',
  promised: 'You are watching. You take a bot’s seat at the next deal.',
  tooLate: 'The match ended before you could take the seat.',
  closed: 'The club has closed this table.',
  startsItself: 'The match starts by itself once everybody is here.',
  backToClub: 'Back to the club',
  round: (number: number) => `Round ${number}`,
  sets: (ours: number, theirs: number, needed: number) => `Sets: ${ours}–${theirs}. First to ${needed}.`,
  nextSet: 'The next set starts in a moment.',
  seal: (fingerprint: string) => `The event’s seal, the same at every table: ${fingerprint}`,
  sealed:
    'These deals stay sealed until every table has played them. Then they are checked, and open to review.',
  nothingToSee: (played: number) =>
    `Other tables play these same deals, so nobody may watch them. This table has played ${counted(played, 'deal')}.`,
  asPromised: 'Checked on this device: these were the deals that the event sealed.',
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
  round: (number) => `Rodada ${number}`,
  sets: (ours, theirs, needed) => `Mocas: ${ours}–${theirs}. Ganha quem fizer ${needed}.`,
  nextSet: 'A próxima moca começa daqui a pouco.',
  seal: (fingerprint) => `O selo do evento, igual em todas as mesas: ${fingerprint}`,
  sealed:
    'Estas mãos ficam seladas até que todas as mesas as tenham jogado. Depois são conferidas e podem ser revistas.',
  nothingToSee: (played) =>
    `Outras mesas jogam estas mesmas mãos, por isso ninguém pode assistir. Esta mesa já jogou ${counted(played, 'mão', 'mãos')}.`,
  asPromised: `Conferido neste ${device}: estas foram as mãos que o evento selou.`,
  drawn: 'A partida terminou empatada.',
  dealsPlayed: (played, of) => `${played} de ${counted(of, 'mão', 'mãos')}`,
  cardPoints: (ours, theirs) => `Pontos: ${ours} a ${theirs}.`,
  firstTo: (games) => `até ${games}`,
});

export const clubTableMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese('aparelho', 'Você está assistindo'),
  'pt-PT': { ...portuguese('dispositivo', 'Está a assistir'), round: (number) => `Ronda ${number}` },
};
