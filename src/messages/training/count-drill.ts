// The drills of card counting.
import type { Language } from '../../core/language.ts';
import { DECK_SIZE } from '../../games/blackjack/shoe.ts';
import { deckTotal } from '../../games/blackjack/systems.ts';
import type { CountRound, CountSettings } from '../../training/drills/count.ts';
import type { Slip } from '../../training/drills/slip.ts';
import { formatCount, SYSTEM_NAMES } from '../programs/blackjack.ts';
import { counted, type Catalog } from '../common/catalog.ts';
import { catalogOf } from './drills.ts';

const en = {
  help: {
    mode: 'cards (default), pairs, table, deck (one round) or true-count',
    decks: 'decks in the shoe, 1 to 8 (default 6)',
    cut: 'percentage dealt before the cut card, 25 to 100 (default 75)',
    every: 'cards or pairs between questions, 1 to 26 (default 8)',
    heldOut: 'cards held out of the deck, 1 to 5 (default 1)',
    rounding: 'of the true count: floor (default) or truncate',
  },
  noTrueCount: (system: string) =>
    `${system} has no true count, since its deck does not add up to 0. Choose another system or another drill.`,
  newShoe: 'A new shoe: the count starts at 0.',
  soFar: (count: string) => `The count so far is ${count}.`,
  deck: (heldOut: number) =>
    `One deck, less ${counted(heldOut, 'card')}. Count it from 0, as fast as you can.`,
  tray: (decks: number) => `A shoe of ${counted(decks, 'deck')}. Judge the decks left by the discards.`,
  askRunning: 'What is the running count?',
  askTrue: 'What is the true count?',
  rounded: { floor: 'Round down: −1.5 is −2.', truncate: 'Drop the fraction: −1.5 is −1.' },
  division: (running: string, decks: string, exact: string) =>
    `Running count ${running} ÷ decks left ${decks} = ${exact}.`,
  heldOut: (total: string) => `A whole deck counts ${total}. Held out:`,
  slip: (place: number, card: string, tag: string, countedAs: string) =>
    `Counting card ${place}, ${card}, as ${countedAs} instead of ${tag} gives your answer.`,
  otherSlips: 'So does that slip at any other marked card.',
  wrongCall: (place: number, card: string, tag: string, countedAs: string) =>
    `The count went astray at card ${place}, ${card}: it is ${tag}, and you took it for ${countedAs}.`,
  wrongCalls: (count: number) =>
    `You tapped a wrong value at the ${count} marked cards, which together gives your answer.`,
  tapTags: 'If you tap each card’s value, a miss shows the exact card.',
  noSlip: 'No single slip gives your answer. Follow the count below.',
  trail: 'The cards, with the running count:',
  discards: 'Discards',
  trayPicture: (cards: number, decks: number) =>
    `A discard tray for ${counted(decks, 'deck')}, holding ${cards} cards`,
  tap: 'Tap, or press the space bar, for each card.',
  mode: 'Drill',
  system: 'System',
  decks: 'Decks',
  cut: 'Dealt before the cut card',
  every: { cards: 'Cards between questions', pairs: 'Pairs between questions' },
  heldOutCount: 'Cards held out',
  rounding: 'Rounding',
  roundings: { floor: 'Down', truncate: 'Towards zero' },
};

export const countMessages: Catalog<typeof en> = catalogOf(en, (norm) => {
  const [usual, byDefault] = [norm('padrão:', 'por omissão,'), norm('padrão', 'por omissão')];
  return {
    help: {
      mode: `cards (${byDefault}), pairs, table, deck (uma ${norm('rodada', 'ronda')}) ou true-count`,
      decks: `número de baralhos, de 1 a 8 (${usual} 6)`,
      cut: `${norm('porcentagem', 'percentagem')} dada antes da carta de corte, de 25 a 100 (${usual} 75)`,
      every: `cartas ou pares entre perguntas, de 1 a 26 (${usual} 8)`,
      heldOut: `cartas retiradas do baralho, de 1 a 5 (${usual} 1)`,
      rounding: `arredondamento da contagem real: floor (${byDefault}) ou truncate`,
    },
    noTrueCount: (system) =>
      `o ${system} não tem contagem real, porque nele o baralho não soma 0. Escolha outro sistema ou outro treino.`,
    newShoe: `Cartas ${norm('embaralhadas', 'baralhadas')}: a contagem começa em 0.`,
    soFar: (count) => `A contagem está em ${count}.`,
    deck: (heldOut) =>
      `Um baralho, menos ${counted(heldOut, 'carta')}. Conte a partir de 0, o mais depressa que puder.`,
    tray: (decks) => `Jogo com ${counted(decks, 'baralho')}. Estime pelo descarte quanto resta.`,
    askRunning: 'Qual é a contagem acumulada?',
    askTrue: 'Qual é a contagem real?',
    rounded: { floor: 'Arredonde para baixo: −1,5 dá −2.', truncate: 'Despreze a fração: −1,5 dá −1.' },
    division: (running, decks, exact) =>
      `Contagem acumulada ${running} ÷ baralhos restantes ${decks} = ${exact}.`,
    heldOut: (total) => `O baralho inteiro soma ${total}. Ficou de fora:`,
    slip: (place, card, tag, countedAs) =>
      `Contar a ${place}${norm('ª', '.ª')} carta, ${card}, como ${countedAs} em vez de ${tag} dá ${norm('sua', 'a sua')} resposta.`,
    otherSlips: 'Esse deslize em qualquer outra carta marcada também dá.',
    wrongCall: (place, card, tag, countedAs) =>
      `A contagem ${norm('se perdeu', 'perdeu-se')} na ${place}${norm('ª', '.ª')} carta, ${card}: vale ${tag}, e não ${countedAs}.`,
    wrongCalls: (count) =>
      `Tocou num valor errado nas ${count} cartas marcadas, e isso, somado, dá ${norm('sua', 'a sua')} resposta.`,
    tapTags: 'Se tocar no valor de cada carta, um erro mostra a carta exata.',
    noSlip: 'Um só deslize não explica essa resposta. Siga a contagem abaixo.',
    trail: 'As cartas, com a contagem acumulada:',
    discards: 'Descarte',
    trayPicture: (cards, decks) =>
      `Bandeja de descarte para ${counted(decks, 'baralho')}, com ${cards} cartas`,
    tap: `Toque, ou ${norm('aperte a barra de espaço', 'prima a barra de espaços')}, a cada carta.`,
    mode: 'Treino',
    system: 'Sistema',
    decks: 'Baralhos',
    cut: 'Cartas dadas antes da carta de corte',
    every: { cards: 'Cartas entre perguntas', pairs: 'Pares entre perguntas' },
    heldOutCount: 'Cartas retiradas',
    rounding: 'Arredondamento',
    roundings: { floor: 'Para baixo', truncate: 'Em direção a zero' },
  };
});

/** What the player needs to know before a round. */
export function introduceRound(round: CountRound, settings: CountSettings, language: Language): string {
  const messages = countMessages[language];
  if (settings.mode === 'deck') return messages.deck(settings.heldOut);
  if (settings.mode === 'true-count')
    return `${messages.tray(settings.decks)} ${messages.rounded[settings.rounding]}`;
  return round.isNewShoe ? messages.newShoe : messages.soFar(formatCount(round.start, language));
}

export function explainTrueCount({ running, left }: CountRound, language: Language): string {
  const decks = left.length / DECK_SIZE;
  const exact = formatCount(Math.round((100 * running) / decks) / 100, language);
  return countMessages[language].division(
    formatCount(running, language),
    formatCount(decks, language).slice(1),
    exact,
  );
}

export function introduceHeldOut({ system }: CountSettings, language: Language): string {
  return countMessages[language].heldOut(formatCount(deckTotal(system), language));
}

/** `isKnown` is for slips that were seen, rather than worked out. */
export function explainSlips(
  slips: readonly Slip[],
  name: (card: Slip['card']) => string,
  language: Language,
  isKnown = false,
): string {
  const [messages, [first]] = [countMessages[language], slips];
  if (first === undefined) return messages.noSlip;
  if (isKnown && slips.length > 1) return messages.wrongCalls(slips.length);
  const [tag, countedAs] = [formatCount(first.tag, language), formatCount(first.countedAs, language)];
  const slip = (isKnown ? messages.wrongCall : messages.slip)(
    first.index + 1,
    name(first.card),
    tag,
    countedAs,
  );
  return slips.length === 1 ? slip : `${slip} ${messages.otherSlips}`;
}

export function refuseTrueCount({ system }: CountSettings, language: Language): string {
  return countMessages[language].noTrueCount(SYSTEM_NAMES[system]);
}
