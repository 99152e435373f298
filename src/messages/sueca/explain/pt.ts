import type { Suit } from '../../../games/cards/suits.ts';
import type { Deed, Effect, Fault, Loss, Sequel } from '../../../games/sueca/coach/explanation.ts';
import { trickNumberOf } from '../../../games/sueca/coach/verdict.ts';
import { pointsOf, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';

import { isPlaced, percent, type Clause, type Phrases, type SaidFact, type Setting } from './phrases.ts';
import {
  about,
  BRAZIL,
  compared,
  ending,
  points,
  PORTUGAL,
  pronoun,
  soOften,
  suitOrTrump,
  the,
  type Usage,
} from './pt-words.ts';

function leftOf(suit: Suit, out: number, setting: Setting, { nobodyElse }: Usage): Clause {
  const name = suitOrTrump(suit, setting);
  if (out === 0) return [nobodyElse, `tem ${name}`];
  if (suit === setting.trump)
    return ['os outros três', out === 1 ? 'só têm um trunfo' : `ainda têm ${out} trunfos`];
  return ['os outros três', `só têm ${out === 1 ? 'uma carta' : `${out} cartas`} de ${name}`];
}

function fact(said: SaidFact, setting: Setting, usage: Usage): Clause {
  const { name, trick, winning, trump } = setting;
  const when = (index: number): string =>
    trickNumberOf(index) === trick ? 'nesta vaza' : `na vaza ${trickNumberOf(index)}`;
  switch (said.fact) {
    case 'void':
      return [name(said.seat), `${usage.lacked(suitOrTrump(said.suit, setting))} ${when(said.index)}`];
    case 'gone':
      return said.card === winning?.card
        ? [name(winning.seat), `${usage.winning} com ${the(said.card)}`]
        : [the(said.card), `já saiu ${when(said.index)}`];
    case 'master': {
      const suit = suitOrTrump(suitOf(said.card), setting);
      const [kind, top] = suitOf(said.card) === trump ? [suit, 'o maior'] : [`carta de ${suit}`, 'a maior'];
      return [
        the(said.card),
        setting.isTop(said.card) ? `já é ${top} ${kind}` : `vence qualquer ${kind} dos outros`,
      ];
    }
    case 'trumps':
      return leftOf(trump, said.out, setting, usage);
    case 'suit':
      return leftOf(said.suit, said.out, setting, usage);
    case 'shown':
      return [name(setting.dealer), `ainda tem ${the(said.card)} que mostrou`];
    case 'likely': {
      const holds = said.chance < 0.9 ? 'deve ter' : `tem quase ${usage.surely}`;
      return [name(said.seat), `${said.chance === 1 ? `tem ${usage.surely}` : holds} ${the(said.card)}`];
    }
  }
}

function deed(kind: Deed, better: Card, { discard }: Usage): string {
  const [card, single] = [the(better), `${the(better)} sec${ending(better)}`];
  const deeds: Record<Deed, string> = {
    cash: `fazer já ${card}`,
    draw: `destrunfar com ${card}`,
    lead: `puxar ${card}`,
    'lead-singleton': `puxar ${single}`,
    trump: `cortar com ${card}`,
    overtrump: `recortar com ${card}`,
    'go-up': `cobrir com ${card}`,
    'win-cheaply': `ganhar barato, com ${card}`,
    load: `carregar com ${card}`,
    duck: `jogar baixo, com ${card}`,
    discard: `${discard} ${card}`,
    'discard-singleton': `${discard} ${single}`,
    play: `jogar ${card}`,
  };
  return deeds[kind];
}

/** Where the trick holds more than the card's own points. */
function aTrick(total: number, card: Card, { isLast }: Setting): string {
  return total > pointsOf(card) + 1 ? `uma vaza de ${about(total, isLast)}` : 'a vaza';
}

function effect(said: Effect, setting: Setting, { pair }: Usage): Clause {
  const { name, partner, better } = setting;
  const [card, own] = [the(better), pointsOf(better)];
  switch (said.kind) {
    case 'takes':
    case 'pair-takes':
      return [
        said.kind === 'takes' ? card : `a ${pair}`,
        soOften(`leva ${aTrick(said.points, better, setting)}`, said.often),
      ];
    case 'banks':
      return [
        card,
        said.often === 'always'
          ? `garante os seus ${points(own)}`
          : soOften(`salva os seus ${points(own)}`, said.often),
      ];
    case 'partner-takes':
      return [name(partner), soOften('leva a vaza', said.often)];
    case 'partner-trumps':
      return [name(partner), soOften('ganha de corte', said.often)];
    case 'draws-two':
      return [card, soOften('tira um trunfo de cada adversário', said.often)];
    case 'draws-last':
      return [card, soOften('deixa os adversários sem trunfo', said.often)];
    case 'forces':
      return [name(said.seat), soOften('gasta um trunfo para levar a vaza', said.often)];
    case 'brings-out':
      return [the(said.card), `${soOften('cai nesta vaza', said.often)}, o que firma ${the(said.heir)}`];
    case 'costs-little':
      return [card, own === 0 ? 'não arrisca pontos' : `só arrisca ${points(own)}`];
  }
}

function lost(card: Card, loss: Loss, { discarded }: Usage): string {
  if (loss.how === 'falls') return `cai para ${the(loss.to)}`;
  const ways = { trumped: ['cortad'], 'trumped-or-discarded': ['cortad', discarded], taken: ['perdid'] };
  return `acaba ${ways[loss.how].map((way) => way + ending(card)).join(' ou ')}`;
}

function toWhat(loss: Loss): string {
  if (loss.how === 'falls') return ` para ${the(loss.to)}`;
  return loss.how === 'trumped' ? ' num corte' : '';
}

function spending(
  said: Extract<Fault, { kind: 'wins-little' }>,
  { isLast }: Setting,
  { toCatch }: Usage,
): string {
  if (said.points > 0) return `só ${toCatch} ${about(said.points, isLast)}`;
  return `${isLast ? '' : 'quase '}não ${toCatch} pontos`;
}

function fault(said: Fault, setting: Setting, usage: Usage): Clause {
  const { name, partner, better, worse, trump } = setting;
  const [card, over] = [the(worse), suitOf(worse) === trump ? 're' : ''];
  switch (said.kind) {
    case 'trumped':
      return said.by === undefined
        ? [card, soOften(`é ${over}cortad${ending(worse)}`, said.often)]
        : [name(said.by), soOften(`${over}corta ${card}`, said.often)];
    case 'beaten':
      return said.by === undefined
        ? [card, soOften('vai para os adversários', said.often)]
        : [the(said.by), soOften(`${usage.toCatch} ${card}`, said.often)];
    case 'gives':
      return [card, soOften(`dá ${points(pointsOf(worse))} aos adversários`, said.often)];
    case 'concedes':
      return [card, soOften(`entrega ${aTrick(said.points, worse, setting)}`, said.often)];
    case 'needless': {
      const wins = soOften(
        `ganharia ${setting.isBehind ? 'mais barato' : `sem ${pronoun(worse)}`}`,
        said.often,
      );
      return [card, `é gast${ending(worse)} numa vaza que a ${usage.pair} ${wins}`];
    }
    case 'wins-little':
      return [`agora, ${card}`, spending(said, setting, usage)];
    case 'wasted':
      return [card, `é gast${ending(worse)} numa vaza que não pode ganhar`];
    case 'spends-trump':
      return [
        `jogar ${card}`,
        said.left === 0
          ? 'gasta o último trunfo da mão'
          : `deixa só ${said.left === 1 ? 'um trunfo' : `${said.left} trunfos`} na mão`,
      ];
    case 'no-ruff':
      return [card, 'raramente dá corte ao parceiro'];
    case 'draws-partner':
      return [card, soOften(`faz ${name(partner)} gastar um trunfo`, said.often)];
    case 'strands':
      return [
        `com ${card}, ${the(better)}`,
        `fica na mão e ${soOften(lost(better, said.loss, usage), said.often)}`,
      ];
    case 'bares':
      return [
        `sem ${card}, ${the(said.card)}`,
        `fica sec${ending(said.card)} e ${compared(lost(said.card, said.loss, usage), said, better)}`,
      ];
    case 'loses':
      return [`com ${card}, ${the(said.card)}`, compared(lost(said.card, said.loss, usage), said, better)];
    case 'partner-loses':
      return [
        `com ${card}, ${name(partner)}`,
        compared(`perde ${the(said.card)}${toWhat(said.loss)}`, said, better),
      ];
    case 'frees':
      return [`depois de sair ${card}, os adversários`, compared(`fazem ${the(said.card)}`, said, better)];
    case 'lets-home':
      return [`com ${card}, os adversários`, compared(`salvam ${the(said.card)}`, said, better)];
    case 'leaves-trumps':
      return [
        `com ${card}, os adversários`,
        `fazem ${about(said.points)} em cortes, contra ${said.instead} com ${the(better)}`,
      ];
  }
}

function sequel(said: Sequel, setting: Setting, { toCatch }: Usage): Clause {
  const { name, partner, better, worse, seat } = setting;
  const kept = `guardad${ending(worse)}, ${the(worse)}`;
  const trumping = (by: number, what: string): Clause =>
    by === seat ? ['depois', `dá para cortar ${what}`] : [name(partner), `corta ${what}`];
  switch (said.kind) {
    case 'partner-loads':
      return [
        name(partner),
        soOften(`carrega com ${isPlaced(said) ? pronoun(said.card) : the(said.card)}`, said.often),
      ];
    case 'kept-wins':
      return [kept, soOften(`ganha mais tarde uma vaza de ${about(said.points)}`, said.often)];
    case 'kept-catches':
      return [kept, soOften(`${toCatch} ${the(said.prey)} mais tarde`, said.often)];
    case 'kept-scores':
      return [kept, soOften('escapa', said.often)];
    case 'lost-anyway':
      return [`mesmo guardado, ${the(better)}`, soOften('acaba perdido', said.often)];
    case 'promotes':
      return [the(said.card), compared('faz vaza mais tarde', said, worse)];
    case 'catches':
      return [the(said.card), soOften(`${toCatch} ${the(said.prey)} dos adversários`, said.often)];
    case 'trumps-prey': {
      const [who, does] = trumping(said.seat, `${the(said.prey)} dos adversários`);
      return [who, soOften(does, said.often)];
    }
    case 'trumps-later': {
      const [who, does] = trumping(said.seat, suitOrTrump(said.suit, setting));
      return [who, compared(said.seat === seat ? does : `${does} mais tarde`, said, worse)];
    }
    case 'runs':
      return [
        `${'SH'.includes(said.suit) ? 'as outras' : 'os outros'} ${suitOrTrump(said.suit, setting)} da mão`,
        `rendem depois ${about(said.points)}, contra ${said.instead} com ${the(worse)}`,
      ];
    case 'led-into': {
      const suit = suitOrTrump(suitOf(said.card), setting);
      return [
        name(said.seat),
        soOften(`ganha e puxa ${suit} para ${the(said.card)} fazer ${about(said.points)}`, said.often),
      ];
    }
  }
}

/** By the points that reach the line. */
const THREATS: Readonly<Record<number, string>> = { 1: 'a bandeira', 30: 'o jogo duplo' };
const PRIZES: Readonly<Record<number, string>> = { 91: 'o jogo duplo', 120: 'a bandeira' };
const GOALS: Readonly<Record<number, string>> = { 1: 'fugir da bandeira', 120: 'dar a bandeira' };

function portuguese(usage: Usage): Phrases {
  return {
    roles: [
      'quem joga',
      usage.you ?? 'o adversário seguinte',
      'o parceiro',
      usage.you ?? 'o adversário anterior',
    ],
    and: 'e',
    but: 'mas',
    the,
    it: '',
    out: (cards) => [cards.map(the).join(' e '), `ainda não ${cards.length === 1 ? 'saiu' : 'saíram'}`],
    mayHold: (card, { name, partner }) => [name(partner), `pode ter ${the(card)}`],
    fact: (said, setting) => fact(said, setting, usage),
    advice: (mood, kind, { better }) =>
      `${{ mistake: 'era melhor', hint: 'o melhor é', praise: 'fez bem em', fair: 'foi razoável' }[mood]} ${deed(kind, better, usage)}`,
    effect: (said, setting) => effect(said, setting, usage),
    fault: (said, setting) => fault(said, setting, usage),
    whyNot: (card) => `${usage.why} não ${the(card)}?`,
    sequel: (said, setting) => sequel(said, setting, usage),
    doubt: (doubt, { worse }) =>
      ({
        close: `${the(worse)} dá quase no mesmo`,
        partial: 'isso só explica uma parte: nenhuma razão se destaca',
        spread: `não há uma razão clara contra ${the(worse)}: perde um pouco aqui, um pouco ali`,
      })[doubt],
    stake({ points: line, played, better: chance, decidesMatch }, needed, { better }) {
      const threat = decidesMatch ? undefined : THREATS[line];
      const prize = `${usage.atStake} ${decidesMatch ? 'a partida' : (PRIZES[line] ?? 'um jogo')}`;
      const rise = `sobe de ${percent(played, 'quase')} para ${percent(chance, 'quase')}`;
      const odds = `com ${the(better)} a ${usage.chance}`;
      if (needed !== undefined)
        return `${prize}: ${needed === 1 ? 'falta' : 'faltam'} ${points(needed)} para ${line}, e ${odds} ${rise}`;
      const goal = GOALS[line] ?? `chegar a ${line}`;
      return `${threat === undefined ? prize : `os adversários ameaçam ${threat}`}: ${odds} de ${goal} ${rise}`;
    },
  };
}

export const ptBR: Phrases = portuguese(BRAZIL);
export const ptPT: Phrases = portuguese(PORTUGAL);
