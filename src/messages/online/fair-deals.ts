// What the checks of a deal found, and exactly what each proves.
import type { Language } from '../../core/language.ts';
import type { Catalog } from '../common/catalog.ts';
import { tableMessages } from '../sueca/table.ts';

const en = {
  verdicts: {
    fair: 'fair. The server committed to its secret before your randomness, and your cards follow from both.',
    consistent: 'consistent with its proof. This device added no randomness, so it can vouch for no more.',
    promised: 'as promised. The event sealed these cards before it began, the same for every table.',
    sealed: 'sealed until every table has played it.',
    'left-out': 'consistent, but your randomness was left out. It may have arrived too late.',
    'other-device': 'consistent, with randomness for your seat that did not come from this device.',
    unrevealed: 'the server committed to it, and has not revealed it to this device.',
    commitment: 'NOT FAIR: the secret is not the one that the server committed to.',
    randomness: 'NOT FAIR: the server changed your randomness, or added some for a bot.',
    cards: 'NOT FAIR: the cards do not follow from the secret, or are not those that you were shown.',
    proof: 'NOT FAIR: the server gave no proof that can be read.',
    seal: 'NOT FAIR: it is not the deal that the event’s seal promised.',
  },
  faults: {
    'no-proof': 'it has no proof. Only deals played in a room have one.',
    'bad-proof': 'its proof cannot be read.',
    'newer-proof': 'its proof is from a later version of Tento.',
    commitment: 'the secret and the dealer do not give the commitment.',
    'bot-randomness': 'a bot’s seat added randomness, which bots never do.',
    cards: 'the secret and the randomness do not give these cards.',
    sealed: 'it is still sealed. Export the match again once every table has played it.',
    seal: 'it is not the deal that the event’s seal promises.',
  },
  abandoned: 'Abandoned deal',
  unrecorded: 'A deal outside the record',
  holds: (seats: string) => `consistent. Randomness from: ${seats}.`,
  nobody: 'nobody',
  noDeals: 'the record has no deals to check.',
  proves:
    'Consistent means: the secret gives the commitment, the secret and the randomness give the cards, and the play is legal.',
  provesNot:
    'A file cannot show that the commitment came first, or that the randomness was the players’ own. Each player’s device checks that during the match.',
};

const portuguese = (device: string, file: string, inA: string): typeof en => ({
  verdicts: {
    fair: 'justa. O servidor fixou o segredo antes do seu sorteio, e as suas cartas resultam dos dois.',
    consistent: `coerente com a prova. Este ${device} não entrou no sorteio, por isso não garante mais.`,
    promised: 'como prometido. O evento selou estas cartas antes de começar, iguais para todas as mesas.',
    sealed: 'selada até que todas as mesas a tenham jogado.',
    'left-out': 'coerente, mas o seu sorteio ficou de fora. Pode ter chegado tarde.',
    'other-device': `coerente, com um sorteio do seu lugar que não veio deste ${device}.`,
    unrevealed: `o servidor fixou o segredo e não o revelou a este ${device}.`,
    commitment: 'NÃO FOI JUSTA: o segredo não é o que o servidor tinha fixado.',
    randomness: 'NÃO FOI JUSTA: o servidor trocou o seu sorteio, ou sorteou por um robô.',
    cards: 'NÃO FOI JUSTA: as cartas não resultam do segredo, ou não são as que lhe foram mostradas.',
    proof: 'NÃO FOI JUSTA: o servidor não deu uma prova legível.',
    seal: 'NÃO FOI JUSTA: não é a mão que o selo do evento prometia.',
  },
  faults: {
    'no-proof': `não tem prova. Só as mãos jogadas ${inA} sala têm.`,
    'bad-proof': 'a prova não é legível.',
    'newer-proof': 'a prova é de uma versão mais recente do Tento.',
    commitment: 'o segredo e quem deu as cartas não resultam no compromisso.',
    'bot-randomness': 'o lugar de um robô entrou no sorteio, o que os robôs nunca fazem.',
    cards: 'o segredo e os sorteios não resultam nestas cartas.',
    sealed: 'ainda está selada. Exporte a partida de novo quando todas as mesas a tiverem jogado.',
    seal: 'não é a mão que o selo do evento promete.',
  },
  abandoned: 'Mão abandonada',
  unrecorded: 'Uma mão fora da partida',
  holds: (seats: string) => `coerente. Entraram no sorteio: ${seats}.`,
  nobody: 'ninguém',
  noDeals: 'a partida não tem mãos para conferir.',
  proves:
    'Coerente quer dizer: o segredo dá o compromisso, o segredo e os sorteios dão as cartas, e as jogadas são válidas.',
  provesNot: `Um ${file} não mostra que o compromisso veio primeiro, nem que os sorteios foram mesmo dos jogadores. Isso é o ${device} de cada um que confere, durante a partida.`,
});

export const fairDealMessages: Catalog<typeof en> = {
  en,
  'pt-BR': portuguese('aparelho', 'arquivo', 'em uma'),
  'pt-PT': portuguese('dispositivo', 'ficheiro', 'numa'),
};

/** `deals` is how many the record has finished. */
export function describeFinding(
  { deal, verdict }: { readonly deal: number | null; readonly verdict: keyof (typeof en)['verdicts'] },
  deals: number,
  language: Language,
): string {
  const { unrecorded, abandoned, verdicts } = fairDealMessages[language];
  const place = deal === null ? unrecorded : deal > deals ? abandoned : tableMessages[language].deal(deal);
  return `${place}: ${verdicts[verdict]}`;
}
