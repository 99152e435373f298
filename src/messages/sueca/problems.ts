// Why a position, a protocol line or a record was refused.
import type { Language } from '../../core/language.ts';
import { excerpt } from '../../core/text.ts';
import type { Problem } from '../../games/sueca/rules/problems.ts';
import { counted } from '../common/catalog.ts';
import { recordFields } from './record-fields.ts';

type ProblemOf<Code> = Problem & { readonly code: Code };
type ProblemMessages = { readonly [Code in Problem['code']]: (problem: ProblemOf<Code>) => string };

const en: ProblemMessages = {
  'bad-card': ({ text }) => `"${text}" is not a card. Write the rank and then S, H, D or C, as in 7H.`,
  'bad-rank': ({ text }) => `"${text}" is not a rank. Use A 7 K J Q 6 5 4 3 2.`,
  'bad-hand': ({ text }) =>
    `"${text}" is not a hand. Write spades.hearts.diamonds.clubs, as in K.4.76.A7KJQ5.`,
  'bad-hands': ({ text }) => `"${text}" is not four hands. Put a / between them.`,
  'bad-suit': ({ text }) => `"${text}" is not a suit. Use S, H, D or C.`,
  'bad-seat': ({ text }) => `"${text}" is not a seat. Use 0, 1, 2 or 3.`,
  'bad-option': ({ text }) =>
    `the field "${text}" has a value that it cannot take. Correct it or leave it out.`,
  'short-position': ({ text }) =>
    `"${text}" is not a whole position. Write HAND/HAND/HAND/HAND TRUMP LEADER.`,
  'short-request': ({ text }) =>
    `"${text}" is too short. Write SEAT DEALER TRUMP HAND PLAYED, with - for no card played.`,
  'not-held': ({ card, seat }) => `it is seat ${seat}’s turn, and it does not hold ${card}.`,
  revoke: ({ card, seat }) => `seat ${seat} plays ${card} although it can follow suit.`,
  'repeated-card': ({ card }) => `${card} appears twice.`,
  'trump-not-held': ({ card }) => `the shown trump, ${card}, must be one of the dealer’s cards.`,
  'hand-size': ({ seat, size, expected }) =>
    `seat ${seat} has ${counted(size, 'card')} instead of ${expected}.`,
  'out-of-turn': ({ seat, expected }) =>
    `after those cards it is seat ${expected}’s turn, not seat ${seat}’s.`,
  'deal-over': () => 'all 40 cards have been played.',
  'no-layout': () =>
    'the cards left do not fit the suits that the other seats lack. Somebody failed to follow suit.',
  'too-large': () => 'the record is over 5 MB.',
  'too-deep': () => 'the record is nested more than 64 levels deep.',
  'not-json': ({ line }) =>
    `this is not valid JSON${line ? ` (line ${line})` : ''}. The file may be damaged or cut short.`,
  'not-a-record': () => 'this is not a Sueca record. Choose a match that Tento saved or exported.',
  'newer-version': ({ version }) =>
    `the record is of version ${version}, newer than this Tento. Update Tento to open it.`,
  'missing-field': ({ field }) => `it does not give ${field}.`,
  'bad-field': ({ field, expected }) => `${field} should be ${expected}.`,
  'bad-result': () => 'a sweep needs 0 or 120 points.',
  'wrong-dealer': ({ seat, expected }) => `the dealer should be seat ${expected}, not seat ${seat}.`,
  'no-redeal': ({ seat }) => `seat ${seat} may not ask for a redeal here.`,
  'unfinished-deal': () => 'it is unfinished, and only the last deal may be.',
  'after-match': () => 'the match had already ended.',
};

function portuguese(record: string, file: string): ProblemMessages {
  return {
    'bad-card': ({ text }) =>
      `"${text}" não é uma carta. Escreva o valor e depois S (♠), H (♥), D (♦) ou C (♣), como em 7H.`,
    'bad-rank': ({ text }) => `"${text}" não é um valor de carta. Use A 7 K J Q 6 5 4 3 2.`,
    'bad-hand': ({ text }) =>
      `"${text}" não é uma mão. Escreva espadas.copas.ouros.paus, como em K.4.76.A7KJQ5.`,
    'bad-hands': ({ text }) => `"${text}" não tem quatro mãos. Separe-as com /.`,
    'bad-suit': ({ text }) => `"${text}" não é um naipe. Use S (♠), H (♥), D (♦) ou C (♣).`,
    'bad-seat': ({ text }) => `"${text}" não é um lugar. Use 0, 1, 2 ou 3.`,
    'bad-option': ({ text }) => `o campo "${text}" tem um valor inválido. Corrija ou retire o campo.`,
    'short-position': ({ text }) =>
      `"${text}" não é uma posição completa. Escreva MÃO/MÃO/MÃO/MÃO TRUNFO QUEM_PUXA.`,
    'short-request': ({ text }) =>
      `faltam campos em "${text}". Escreva LUGAR QUEM_DEU TRUNFO MÃO JOGADAS, com - se não houver jogadas.`,
    'not-held': ({ card, seat }) => `é a vez do lugar ${seat}, que não tem ${card}.`,
    revoke: ({ card, seat }) => `o lugar ${seat} joga ${card} podendo assistir: é renúncia.`,
    'repeated-card': ({ card }) => `${card} aparece duas vezes.`,
    'trump-not-held': ({ card }) => `o trunfo mostrado, ${card}, tem de ser uma carta de quem deu.`,
    'hand-size': ({ seat, size, expected }) =>
      `o lugar ${seat} tem ${counted(size, 'carta')} em vez de ${expected}.`,
    'out-of-turn': ({ seat, expected }) =>
      `depois dessas cartas é a vez do lugar ${expected}, e não do ${seat}.`,
    'deal-over': () => 'as 40 cartas já foram jogadas.',
    'no-layout': () =>
      'as cartas que faltam não condizem com os naipes que os outros já não têm. Houve renúncia.',
    'too-large': () => `o ${record} passa de 5 MB.`,
    'too-deep': () => `o ${record} tem mais de 64 níveis de profundidade.`,
    'not-json': ({ line }) =>
      `isto não é JSON válido${line ? ` (linha ${line})` : ''}. O ${file} pode estar danificado ou incompleto.`,
    'not-a-record': () => `isto não é um ${record} de Sueca. Escolha uma partida exportada pelo Tento.`,
    'newer-version': ({ version }) =>
      `o ${record} é da versão ${version}, mais recente do que este Tento. Atualize o Tento.`,
    'missing-field': ({ field }) => `falta indicar ${field}.`,
    'bad-field': ({ field, expected }) => `verifique ${field}: devia ser ${expected}.`,
    'bad-result': () => 'quem faz todas as vazas fica com 120 pontos.',
    'wrong-dealer': ({ seat, expected }) => `quem dá é o lugar ${expected}, e não o ${seat}.`,
    'no-redeal': ({ seat }) => `o lugar ${seat} não pode pedir novas cartas aqui.`,
    'unfinished-deal': () => 'está incompleta, e só a última pode estar.',
    'after-match': () => 'a partida já tinha terminado.',
  };
}

const PT_PLACES = { deal: 'mão', card: 'carta' };
const CATALOG = {
  en: { causes: en, deal: 'deal', card: 'card' },
  'pt-BR': { causes: portuguese('registro', 'arquivo'), ...PT_PLACES },
  'pt-PT': { causes: portuguese('registo', 'ficheiro'), ...PT_PLACES },
};

function causeOf<Code extends Problem['code']>(
  causes: ProblemMessages,
  code: Code,
  problem: ProblemOf<Code>,
): string {
  return causes[code](problem);
}

/** The problem with what it quotes cut short, and with a record's field in plain words. */
function spelledOut(problem: Problem, language: Language): Problem {
  if ('text' in problem) return { ...problem, text: excerpt(problem.text) };
  if (!('field' in problem)) return problem;
  // A fault in an item of a list is told as the list's.
  const path = problem.field.replaceAll(/\d+/g, '#').replace(/\.#$/, '');
  const [field, expected] = recordFields[language][path] ?? [problem.field, ''];
  return problem.code === 'bad-field' ? { ...problem, field, expected } : { ...problem, field };
}

/** The place, where there is one, and the cause. */
export function describeProblem(problem: Problem, language: Language): string {
  const { causes, deal, card } = CATALOG[language];
  const cause = causeOf(causes, problem.code, spelledOut(problem, language));
  const places = [
    ...(problem.deal === undefined ? [] : [`${deal} ${problem.deal}`]),
    ...(problem.index === undefined ? [] : [`${card} ${problem.index + 1}`]),
  ];
  return places.length === 0 ? cause : `${places.join(', ')}: ${cause}`;
}
