// An explanation in a teacher's order: what was wrong and how it could be known, then what the better card does.
import { isolated } from '../../../core/bidi.ts';
import type { Language } from '../../../core/language.ts';
import { at } from '../../../core/lists.ts';
import type { Effect, Explanation, Fault, Sequel } from '../../../games/sueca/coach/explanation.ts';
import { trickNumberOf } from '../../../games/sueca/coach/verdict.ts';
import { DECK, heightOf, inSuit, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { tricksOf } from '../../../games/sueca/rules/deal.ts';
import { seatAfter, type BySeat } from '../../../games/sueca/rules/seats.ts';
import { winnerOf, winningCard } from '../../../games/sueca/rules/trick.ts';
import type { Catalog } from '../../common/catalog.ts';
import { tableMessages } from '../table.ts';
import { en } from './en.ts';
import type { Clause, Mood, Phrases, Setting } from './phrases.ts';
import { ptBR, ptPT } from './pt.ts';

const PHRASES: Catalog<Phrases> = { en, 'pt-BR': ptBR, 'pt-PT': ptPT };

export interface Voice {
  readonly language: Language;
  readonly names: BySeat<string>;
}

/** One or more whole sentences on one point. */
export interface Passage {
  readonly point: 'fault' | 'advice' | 'doubt' | 'stake';
  readonly text: string;
}

function settingOf({ view, better, worse }: Explanation, { language, names }: Voice): Setting {
  const { seat, dealer, play } = view;
  const { you } = tableMessages[language];
  const [trick, trump, partner] = [tricksOf(view).current, suitOf(view.trump), seatAfter(seat, 2)];
  const isFinished = (card: Card): boolean => play.includes(card) && !trick.cards.includes(card);
  return {
    seat,
    partner,
    dealer,
    trump,
    better,
    worse,
    // "You" would take another form of each verb.
    name: (other) =>
      other === partner || [you, isolated(you)].includes(names[other])
        ? at(PHRASES[language].roles, (other - seat) & 3)
        : names[other],
    trick: trickNumberOf(play.length),
    winning:
      trick.cards.length > 0 ? { seat: winnerOf(trick, trump), card: winningCard(trick, trump) } : undefined,
    isBehind: trick.cards.length > 0 && winnerOf(trick, trump) !== partner,
    isLast: trick.cards.length === 3,
    isTop: (card) =>
      inSuit(DECK, suitOf(card)).every((other) => heightOf(other) <= heightOf(card) || isFinished(other)),
  };
}

/** Whether the card matters to the clause only in the partner's hand. */
function isHopedFor(clause: Effect | Fault | Sequel, card: Card): boolean {
  if (clause.kind === 'partner-loses' || clause.kind === 'partner-loads') return clause.card === card;
  return clause.kind === 'partner-takes';
}

/** The cards still out share a clause, where the first of them comes. */
function groundsOf(clause: Effect | Fault | Sequel, phrases: Phrases, setting: Setting): Clause[] {
  const out = clause.because.flatMap((fact): Card[] =>
    fact.fact === 'out' && !isHopedFor(clause, fact.card) ? [fact.card] : [],
  );
  return clause.because.flatMap((fact) => {
    if (fact.fact === 'out' && !out.includes(fact.card)) return [phrases.mayHold(fact.card, setting)];
    if (fact.fact === 'out') return fact.card === out[0] ? [phrases.out(out)] : [];
    return fact.fact === 'needs' || fact.fact === 'search' ? [] : [phrases.fact(fact, setting)];
  });
}

function sentence(phrase: string): string {
  return `${phrase.replace(/^./u, (first) => first.toUpperCase())}.`;
}

/** "Have only 3 hearts" and "have only one trump" can share their first two words. */
function withoutRepeat(predicate: string, before: string): string {
  const start = /^\S+ \S+ /.exec(before)?.[0];
  return start !== undefined && predicate.startsWith(start) ? predicate.slice(start.length) : predicate;
}

/** The grounds and then what follows, in a phrase that does not repeat its subject. */
function argument(grounds: readonly Clause[], outcome: Clause, { and, it }: Phrases, link = ':'): string {
  const parts = [...grounds, outcome].map(([subject, predicate], place) => {
    const before = grounds[place - 1];
    if (before === undefined) return `${subject} ${predicate}`;
    const [last, isGround] = [before[0], place < grounds.length];
    if (subject === last)
      return isGround ? ` ${and} ${withoutRepeat(predicate, before[1])}` : `, ${and} ${predicate}`;
    if (isGround) return `, ${and} ${subject} ${predicate}`;
    const isSameCard = /[♠♥♦♣]$/u.test(last) && subject.endsWith(`, ${last}`);
    const named = isSameCard ? subject.slice(0, -last.length) + it : `${subject} `;
    return `${link} ${named}${predicate}`;
  });
  return parts.join('');
}

function adviceOf({ deed, effect }: Explanation, mood: Mood, phrases: Phrases, setting: Setting): string {
  const advice = phrases.advice(mood, deed, setting);
  if (effect === undefined) return sentence(advice);
  const outcome = phrases.effect(effect, setting);
  const grounds = groundsOf(effect, phrases, setting);
  const [said, card] = [argument(grounds, outcome, phrases), phrases.the(setting.better)];
  const isOfCard = [...grounds, outcome].every(([subject]) => subject === card);
  if (isOfCard) return sentence(`${advice}: ${phrases.it}${said.slice(card.length + 1)}`);
  return grounds.length === 0 ? sentence(`${advice}: ${said}`) : `${sentence(advice)} ${sentence(said)}`;
}

function faultOf({ fault }: Explanation, phrases: Phrases, setting: Setting): string | undefined {
  if (fault === undefined) return undefined;
  // Two counts of trumps stand side by side: neither follows from the other.
  const link = fault.kind === 'spends-trump' ? `, ${phrases.and}` : ':';
  return sentence(argument(groundsOf(fault, phrases, setting), phrases.fault(fault, setting), phrases, link));
}

function sequelOf({ sequel }: Explanation, phrases: Phrases, setting: Setting): string | undefined {
  if (sequel === undefined) return undefined;
  const isInSpite =
    sequel.kind === 'promotes' &&
    sequel.because.some(({ fact }) => ['out', 'shown', 'trumps'].includes(fact));
  const grounds = groundsOf(sequel, phrases, setting);
  return sentence(
    argument(grounds, phrases.sequel(sequel, setting), phrases, isInSpite ? `, ${phrases.but}` : ':'),
  );
}

export function passagesOf(explanation: Explanation, mood: Mood, voice: Voice): Passage[] {
  const { facts, worse, stake, doubt } = explanation;
  const [phrases, setting] = [PHRASES[voice.language], settingOf(explanation, voice)];
  const passage = (point: Passage['point'], ...said: (string | undefined)[]): Passage => ({
    point,
    text: said.filter((part) => part !== undefined).join(' '),
  });
  const wrong = faultOf(explanation, phrases, setting);
  const advice = passage(
    'advice',
    adviceOf(explanation, mood, phrases, setting),
    sequelOf(explanation, phrases, setting),
  );
  const needed = facts.find((fact) => fact.fact === 'needs')?.points;
  return [
    ...(mood === 'mistake'
      ? [passage('fault', wrong), advice]
      : [advice, passage('fault', wrong && phrases.whyNot(worse), wrong)]),
    passage('doubt', doubt && sentence(phrases.doubt(doubt, setting))),
    passage('stake', stake && sentence(phrases.stake(stake, needed, setting))),
  ].filter(({ text }) => text !== '');
}

export function describeExplanation(explanation: Explanation, mood: Mood, voice: Voice): string {
  return passagesOf(explanation, mood, voice)
    .map(({ text }) => text)
    .join(' ');
}

/** For a line under the table: what the card does in this trick or, failing that, the next thing to be said. */
export function describeBriefly(explanation: Explanation, voice: Voice): string {
  const [phrases, setting] = [PHRASES[voice.language], settingOf(explanation, voice)];
  const advice = adviceOf(explanation, 'hint', phrases, setting);
  if (explanation.effect !== undefined) return advice;
  const [, next] = passagesOf(explanation, 'hint', voice);
  return [advice, sequelOf(explanation, phrases, setting) ?? next?.text ?? []].flat().join(' ');
}
