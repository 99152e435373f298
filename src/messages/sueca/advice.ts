// Hints and reviews, in a player's words.
import type { Language } from '../../core/language.ts';
import type { FlawCode, MeritCode } from '../../games/sueca/coach/reasons.ts';
import type { CardReview, Judgement } from '../../games/sueca/coach/verdict.ts';
import { counted, type Catalog } from '../common/catalog.ts';

type Reasons<Code extends string> = Readonly<Record<Code, (points: number) => string>>;

const points = (count: number): string => counted(count, 'point');
const pontos = (count: number): string => counted(count, 'ponto');

const enMerits: Reasons<MeritCode> = {
  'only-card': () => 'It is the only card that can be played.',
  'draws-trumps': () => 'Leading trumps draws out the opponents’ trumps.',
  'partner-can-trump': () => 'Your partner has none of this suit, and may trump it.',
  'forces-a-trump': () => 'An opponent has none of this suit, and must spend a trump to win.',
  'spares-other-suits': () => 'It may be trumped, but another lead is likely to cost more.',
  'top-card': () => 'No other player has a higher card of this suit.',
  'cheap-lead': () => 'It risks no points, and keeps the better cards for later.',
  'opens-suit': () => 'It invites out the higher cards of this suit.',
  'feeds-partner': (count) => `Your partner has the trick: this card banks ${points(count)} on it.`,
  'leaves-partner': () => 'Your partner has the trick for now, and this card spends nothing.',
  'protects-trick': () => 'Your partner’s card could still be beaten; this one is higher.',
  'takes-over': (count) =>
    `It goes over your partner’s card, for you to lead next. The trick has ${points(count)}.`,
  trumps: (count) => (count === 0 ? 'It trumps, to win the lead.' : `It trumps a trick of ${points(count)}.`),
  'takes-trick': (count) =>
    count === 0 ? 'It goes on top, to win the lead.' : `It goes on top of a trick of ${points(count)}.`,
  'fights-for-trick': () => 'It beats the cards down, and makes an opponent pay to win.',
  'trusts-partner': (count) => `Your partner is still to play, and may bring these ${points(count)} home.`,
  'holds-back': () => 'It saves the stronger card for a better trick.',
  'empties-suit': () => 'It is your last of this suit: next time you can trump.',
  'gives-least': () => 'You cannot beat the cards down, so give as little as you can.',
  'keeps-others': () => 'You cannot beat the cards down, and your other cards are worth more later.',
};

const enFlaws: Reasons<FlawCode> = {
  'trumped-partner': () => 'It trumped a trick that your partner was winning.',
  'gave-points': (count) => `It put ${points(count)} on a trick that the opponents were winning.`,
  'open-to-trump': (count) => `It risked ${points(count)} in a suit that an opponent could trump.`,
  'open-to-higher': (count) => `It risked ${points(count)} while another player still had a higher card.`,
  'let-trick-go': () => 'It did not contest a trick that you could beat.',
  'spent-trump': () => 'It spent a trump that was worth more later.',
};

const en = {
  merits: enMerits,
  flaws: enFlaws,
  hint: (card: string) => `Hint: ${card}.`,
  better: (card: string) => `Better: ${card}.`,
  verdicts: { fine: 'fine', luck: 'bad luck', mistake: 'mistake' },
  luck: (count: number) =>
    `With open hands it cost ${points(count)}, but with what that seat knew it was a reasonable card.`,
  fairCost: (loss: string, margin: string) => `Expected cost: ${loss} ± ${margin} points.`,
  trick: (number: number) => `Trick ${number}`,
  turningPoints: 'Turning points',
  noTurningPoints: 'No single card changed the result.',
  swing: (before: number, after: number) => `from ${before} to ${points(after)}`,
  opening: (pair: string, count: number) =>
    `With open hands and perfect play, ${pair} would take ${points(count)}.`,
  mistakes: (count: number) => counted(count, 'mistake'),
  lostToLuck: (count: number) => `${points(count)} lost to luck`,
};

const ptMerits: Reasons<MeritCode> = {
  'only-card': () => 'É a única carta que pode ser jogada.',
  'draws-trumps': () => 'Destrunfa: puxar trunfo tira os trunfos dos adversários.',
  'partner-can-trump': () => 'O parceiro não tem este naipe e talvez possa cortar.',
  'forces-a-trump': () => 'Um adversário não tem este naipe e, para ganhar, gasta um trunfo.',
  'spares-other-suits': () => 'Pode ser cortada, mas puxar outra carta tende a sair mais caro.',
  'top-card': () => 'Nenhum outro jogador tem carta mais alta deste naipe.',
  'cheap-lead': () => 'Não arrisca pontos e guarda as cartas melhores para depois.',
  'opens-suit': () => 'Chama as cartas mais altas deste naipe.',
  'feeds-partner': (count) => `A vaza é do parceiro: esta carta carrega ${pontos(count)}.`,
  'leaves-partner': () => 'Por enquanto a vaza é do parceiro, e esta carta não custa nada.',
  'protects-trick': () => 'A carta do parceiro ainda pode ser coberta; esta é mais alta.',
  'takes-over': (count) => `Cobre a carta do parceiro, para puxar a seguir. A vaza tem ${pontos(count)}.`,
  trumps: (count) => (count === 0 ? 'Corta, para puxar a seguir.' : `Corta uma vaza de ${pontos(count)}.`),
  'takes-trick': (count) =>
    count === 0 ? 'Fica por cima, para puxar a seguir.' : `Fica por cima numa vaza de ${pontos(count)}.`,
  'fights-for-trick': () => 'Cobre as cartas da mesa e obriga o adversário a subir.',
  'trusts-partner': (count) => `O parceiro ainda joga e pode levar estes ${pontos(count)}.`,
  'holds-back': () => 'Guarda a carta mais forte para uma vaza melhor.',
  'empties-suit': () => 'É a última deste naipe: da próxima vez já pode cortar.',
  'gives-least': () => 'Não dá para cobrir, por isso entrega o mínimo.',
  'keeps-others': () => 'Não dá para cobrir, e as outras cartas valem mais depois.',
};

const ptFlaws: Reasons<FlawCode> = {
  'trumped-partner': () => 'Cortou uma vaza que era do parceiro.',
  'gave-points': (count) => `Pôs ${pontos(count)} numa vaza que era dos adversários.`,
  'open-to-trump': (count) => `Arriscou ${pontos(count)} num naipe que um adversário podia cortar.`,
  'open-to-higher': (count) =>
    `Arriscou ${pontos(count)} quando outro jogador ainda tinha uma carta mais alta.`,
  'let-trick-go': () => 'Não disputou uma vaza que podia ganhar.',
  'spent-trump': () => 'Gastou um trunfo que valia mais depois.',
};

const pt: typeof en = {
  merits: ptMerits,
  flaws: ptFlaws,
  hint: (card) => `Dica: ${card}.`,
  better: (card) => `Melhor: ${card}.`,
  verdicts: { fine: 'boa', luck: 'azar', mistake: 'erro' },
  luck: (count) =>
    `Com as cartas à vista custou ${pontos(count)}, mas, com o que sabia, era uma jogada razoável.`,
  fairCost: (loss, margin) => `Custo esperado: ${loss} ± ${margin} pontos.`,
  trick: (number) => `Vaza ${number}`,
  turningPoints: 'Momentos decisivos',
  noTurningPoints: 'Nenhuma carta, sozinha, mudou o resultado.',
  swing: (before, after) => `de ${before} para ${pontos(after)}`,
  opening: (pair, count) => `${pair}: ${pontos(count)} com as cartas à vista e jogo perfeito.`,
  mistakes: (count) => counted(count, 'erro'),
  lostToLuck: (count) => `${counted(count, 'ponto perdido', 'pontos perdidos')} por azar`,
};

export const adviceMessages: Catalog<typeof en> = { en, 'pt-BR': pt, 'pt-PT': pt };

/** Why a card was a mistake or bad luck; empty for a card that was fine. `best` is that card as it is drawn. */
export function explainCard(review: Judgement | CardReview, best: string, language: Language): string {
  const { merits, flaws, better, luck } = adviceMessages[language];
  const { merit, flaw } = review;
  if (merit === undefined) return review.verdict === 'luck' ? luck(review.openLoss) : '';
  return [
    ...(flaw ? [flaws[flaw.code](flaw.points)] : []),
    better(best),
    merits[merit.code](merit.points),
  ].join(' ');
}
