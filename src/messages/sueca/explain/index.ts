// An explanation in a teacher's order: what could be known, what follows, and what the better card does.
import { isolated } from '../../../core/bidi.ts';
import type { Language } from '../../../core/language.ts';
import { at } from '../../../core/lists.ts';
import type { Explanation, Fact } from '../../../games/sueca/coach/explanation.ts';
import { trickNumberOf } from '../../../games/sueca/coach/verdict.ts';
import { DECK, heightOf, inSuit, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { tricksOf } from '../../../games/sueca/rules/deal.ts';
import { seatAfter, type BySeat } from '../../../games/sueca/rules/seats.ts';
import { winnerOf, winningCard } from '../../../games/sueca/rules/trick.ts';
import type { Catalog } from '../../common/catalog.ts';
import { tableMessages } from '../table.ts';
import { en } from './en.ts';
import type { Mood, Phrases, Setting } from './phrases.ts';
import { ptBR, ptPT } from './pt.ts';

const PHRASES: Catalog<Phrases> = { en, 'pt-BR': ptBR, 'pt-PT': ptPT };

export interface Voice {
  readonly language: Language;
  readonly names: BySeat<string>;
}

/** One or more whole sentences on one point. */
export interface Passage {
  readonly point: 'known' | 'fault' | 'advice' | 'doubt' | 'stake';
  readonly text: string;
}

function settingOf({ view, better, worse }: Explanation, { language, names }: Voice): Setting {
  const { seat, dealer, play } = view;
  const { you } = tableMessages[language];
  const [trick, trump] = [tricksOf(view).current, suitOf(view.trump)];
  return {
    seat,
    partner: seatAfter(seat, 2),
    dealer,
    trump,
    better,
    worse,
    // "You" would take another form of each verb.
    name: (other) =>
      [you, isolated(you)].includes(names[other])
        ? at(PHRASES[language].roles, (other - seat - 1) & 3)
        : names[other],
    trick: trickNumberOf(play.length),
    winning:
      trick.cards.length > 0 ? { seat: winnerOf(trick, trump), card: winningCard(trick, trump) } : undefined,
    isLast: trick.cards.length === 3,
    isTop: (card) =>
      inSuit(DECK, suitOf(card)).every((other) => heightOf(other) <= heightOf(card) || play.includes(other)),
  };
}

/** The cards still out share a sentence, where the first of them comes. */
function knownPhrases(facts: readonly Fact[], phrases: Phrases, setting: Setting): string[] {
  const out = facts.flatMap((fact): Card[] => (fact.fact === 'out' ? [fact.card] : []));
  return facts.flatMap((fact) => {
    if (fact.fact === 'out') return fact.card === out[0] ? [phrases.out(out)] : [];
    return fact.fact === 'needs' || fact.fact === 'search' ? [] : [phrases.fact(fact, setting)];
  });
}

function sentence(phrase: string): string {
  return `${phrase.replace(/^./u, (first) => first.toUpperCase())}.`;
}

export function passagesOf(explanation: Explanation, mood: Mood, voice: Voice): Passage[] {
  const { facts, deed, effect, fault, sequel, stake, doubt } = explanation;
  const [phrases, setting] = [PHRASES[voice.language], settingOf(explanation, voice)];
  const passage = (point: Passage['point'], said: readonly (string | undefined)[]): Passage => ({
    point,
    text: said.flatMap((phrase) => (phrase === undefined ? [] : [sentence(phrase)])).join(' '),
  });
  const advice = passage('advice', [
    phrases.advice(mood, deed, setting) + (effect ? `: ${phrases.effect(effect, setting)}` : ''),
    sequel && phrases.sequel(sequel, setting),
  ]);
  const wrong = fault && phrases.fault(fault, setting);
  const needed = facts.find((fact) => fact.fact === 'needs')?.points;
  return [
    passage('known', knownPhrases(facts, phrases, setting)),
    ...(mood === 'mistake'
      ? [passage('fault', [wrong]), advice]
      : [advice, passage('fault', [wrong && `${phrases.contrast} ${wrong}`])]),
    passage('doubt', [doubt && phrases.doubt(doubt, setting)]),
    passage('stake', [stake && phrases.stake(stake, needed, setting)]),
  ].filter(({ text }) => text !== '');
}

export function describeExplanation(explanation: Explanation, mood: Mood, voice: Voice): string {
  return passagesOf(explanation, mood, voice)
    .map(({ text }) => text)
    .join(' ');
}

/** For a line under the table: only what the card does. */
export function describeBriefly(explanation: Explanation, voice: Voice): string {
  return passagesOf(explanation, 'hint', voice).find(({ point }) => point === 'advice')?.text ?? '';
}
