import type { Suit } from '../../../games/cards/suits.ts';
import type { Deed, Effect, Fault, Loss, Often, Sequel } from '../../../games/sueca/coach/explanation.ts';
import { trickNumberOf } from '../../../games/sueca/coach/verdict.ts';
import { pointsOf, rankOf, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { suitName } from '../../common/card-names.ts';
import { counted } from '../../common/catalog.ts';
import { sign, type Phrases, type SaidFact, type Setting } from './phrases.ts';

/** What the two countries say differently. */
interface Usage {
  readonly pair: string;
  readonly winning: string;
  readonly chance: string;
  readonly atStake: string;
  readonly discard: string;
  readonly overtrump: string;
  readonly lacked: (suit: string) => string;
}

/** Only the queen, a dama, is feminine. */
const ending = (card: Card): string => (rankOf(card) === 'Q' ? 'a' : 'o');
const the = (card: Card): string => `${ending(card)} ${sign(card)}`;
const points = (count: number): string => counted(count, 'ponto');
const suitOrTrump = (suit: Suit, { trump }: Setting): string =>
  suit === trump ? 'trunfo' : suitName(suit, 'pt-PT');

/** With its leading space, since a certainty needs no words. */
function times(often: Often): string {
  return often === 'always' ? '' : ` ${counted(often, 'vez', 'vezes')} em 10`;
}

function about(count: number, isExact = false): string {
  return `${isExact ? '' : 'cerca de '}${points(count)}`;
}

function leftOf(suit: Suit, out: number, setting: Setting): string {
  const name = suitOrTrump(suit, setting);
  if (out === 0) return `mais ninguém tem ${name}`;
  if (suit === setting.trump)
    return out === 1 ? 'só há um trunfo nas outras mãos' : `ainda há ${out} trunfos nas outras mãos`;
  return `só há ${out === 1 ? 'uma carta' : `${out} cartas`} de ${name} nas outras mãos`;
}

function fact(said: SaidFact, setting: Setting, usage: Usage): string {
  const { name, trick, winning, trump } = setting;
  switch (said.fact) {
    case 'void': {
      const when =
        trickNumberOf(said.index) === trick ? 'nesta vaza' : `na vaza ${trickNumberOf(said.index)}`;
      return `${name(said.seat)} ${usage.lacked(suitOrTrump(said.suit, setting))} ${when}`;
    }
    case 'gone':
      if (said.card === winning?.card)
        return `${name(winning.seat)} ${usage.winning} a vaza com ${the(said.card)}`;
      return trickNumberOf(said.index) === trick
        ? `${the(said.card)} está na mesa`
        : `${the(said.card)} saiu na vaza ${trickNumberOf(said.index)}`;
    case 'master': {
      const suit = suitOrTrump(suitOf(said.card), setting);
      if (!setting.isTop(said.card)) return `mais ninguém tem ${suit} acima d${the(said.card)}`;
      return `${the(said.card)} é ${suitOf(said.card) === trump ? 'o trunfo mais alto' : `a carta mais alta de ${suit}`}`;
    }
    case 'trumps':
      return leftOf(trump, said.out, setting);
    case 'suit':
      return leftOf(said.suit, said.out, setting);
    case 'shown':
      return `${name(setting.dealer)} ainda tem ${the(said.card)}, o trunfo que mostrou`;
    case 'likely':
      return said.chance >= 0.95
        ? `tudo indica que ${name(said.seat)} tem ${the(said.card)}`
        : `${name(said.seat)} deve ter ${the(said.card)} (${Math.round(10 * said.chance)} ${usage.chance}s em 10)`;
  }
}

function deed(kind: Deed, card: string, { discard, overtrump }: Usage): string {
  const deeds: Record<Deed, string> = {
    cash: `fazer já ${card}`,
    draw: `destrunfar com ${card}`,
    'drive-out': `puxar ${card} para firmar o naipe`,
    lead: `puxar ${card}`,
    trump: `cortar com ${card}`,
    overtrump: `${overtrump} com ${card}`,
    'go-up': `cobrir com ${card}`,
    'win-cheaply': `ganhar só com ${card}`,
    load: `carregar com ${card}`,
    duck: `jogar baixo, com ${card}`,
    discard: `${discard} ${card}`,
    play: `jogar ${card}`,
  };
  return deeds[kind];
}

function effect(said: Effect, { name, partner, better, isLast }: Setting): string {
  const own = pointsOf(better);
  switch (said.kind) {
    case 'takes':
      return `ganha a vaza${times(said.often)}${said.points > own + 1 ? `, com ${about(said.points, isLast)}` : ''}`;
    case 'banks':
      return `${said.often === 'always' ? 'garante' : 'salva'} os ${points(own)} da carta${times(said.often)}`;
    case 'partner-takes':
      return `${name(partner)} leva a vaza${times(said.often)}`;
    case 'partner-trumps':
      return `${name(partner)} corta e leva a vaza${times(said.often)}`;
    case 'draws-two':
      return `tira um trunfo de cada adversário${times(said.often)}`;
    case 'forces':
      return `faz ${name(said.seat)} gastar um trunfo${times(said.often)}`;
    case 'brings-out':
      return `faz sair ${the(said.card)}${times(said.often)}`;
    case 'costs-little':
      return own === 0 ? 'não dá pontos' : `dá no máximo ${points(own)}`;
  }
}

function lost(card: Card, loss: Loss): string {
  if (loss.how === 'falls') return `cai para ${the(loss.to)}`;
  return loss.how === 'trumped' ? `é cortad${ending(card)}` : 'fica para os adversários';
}

function fault(said: Fault, { name, partner, better, worse, isLast }: Setting, { pair }: Usage): string {
  const card = the(worse);
  switch (said.kind) {
    case 'trumped':
      return `${card} ${lost(worse, { how: 'trumped' })}${times(said.often)}`;
    case 'beaten':
      return `${card} ${said.by === undefined ? 'perde a vaza' : lost(worse, { how: 'falls', to: said.by })}${times(said.often)}`;
    case 'gives':
      return `${card} dá ${points(pointsOf(worse))} aos adversários${times(said.often)}`;
    case 'concedes':
      return `${card} deixa a vaza para os adversários${times(said.often)}${said.points > 1 ? `, com ${about(said.points, isLast)}` : ''}`;
    case 'needless':
      return `${card} é gast${ending(worse)} numa vaza que a ${pair} ganha sem ${ending(worse) === 'a' ? 'ela' : 'ele'}${times(said.often)}`;
    case 'wins-little':
      return said.points === 0
        ? `${card} é gast${ending(worse)} numa vaza ${isLast ? '' : 'quase '}sem outros pontos`
        : `${card} é gast${ending(worse)} para apanhar só ${about(said.points, isLast)}`;
    case 'wasted':
      return `${card} é desperdiçad${ending(worse)} numa vaza que não pode ganhar`;
    case 'draws-partner':
      return `${card} faz ${name(partner)} gastar um trunfo${times(said.often)}`;
    case 'loses':
      return said.card === better
        ? `com ${card}, ${the(better)} continua na mão e mais tarde ${lost(better, said)}${times(said.often)}`
        : `com ${card}, ${the(said.card)} ${lost(said.card, said)}${times(said.often)}, contra ${said.instead} com ${the(better)}`;
  }
}

function sequel(said: Sequel, setting: Setting): string {
  const { name, worse, seat } = setting;
  const kept = `guardad${ending(worse)}, ${the(worse)}`;
  switch (said.kind) {
    case 'kept-wins':
      return `${kept} ganha mais tarde uma vaza de ${about(said.points)},${times(said.often)}`;
    case 'kept-scores':
      return `${kept} ainda se salva${times(said.often)}`;
    case 'promotes':
      return `assim, ${the(said.card)} faz vaza${times(said.often)}, em vez de ${said.instead}`;
    case 'catches':
      return `assim, ${the(said.card)} apanha ${the(said.prey)} mais tarde${times(said.often)}`;
    case 'trumps-later':
      return `assim, ${said.seat === seat ? 'dá para' : `${name(said.seat)} consegue`} cortar ${suitOrTrump(said.suit, setting)} mais tarde${times(said.often)}, em vez de ${said.instead}`;
    case 'led-into':
      return `${name(said.seat)} leva esta vaza e puxa ${suitOrTrump(suitOf(said.card), setting)}${times(said.often)}, e ${the(said.card)} ganha ${about(said.points)}`;
  }
}

/** By the points that reach the line. */
const PRIZES: Readonly<Record<number, string>> = {
  1: 'fugir da bandeira',
  30: 'fugir do jogo duplo',
  91: 'o jogo duplo',
  120: 'a bandeira',
};

function portuguese(usage: Usage): Phrases {
  return {
    roles: ['o adversário seguinte', 'o parceiro', 'o adversário anterior'],
    out: (cards) => `${cards.map(the).join(' e ')} ainda não ${cards.length === 1 ? 'saiu' : 'saíram'}`,
    fact: (said, setting) => fact(said, setting, usage),
    advice: (mood, kind, { better }) =>
      `${{ mistake: 'era melhor', hint: 'o melhor é', praise: 'fez bem em' }[mood]} ${deed(kind, the(better), usage)}`,
    effect,
    fault: (said, setting) => fault(said, setting, usage),
    contrast: 'já',
    sequel,
    doubt: (doubt, { worse }) =>
      doubt === 'close'
        ? `${the(worse)} dá quase no mesmo`
        : `não há uma razão que se destaque contra ${the(worse)}: a diferença aparece aos poucos, no resto da mão`,
    stake({ points: line, often, instead, decidesMatch }, needed, { better }) {
      const prize = decidesMatch ? 'a partida' : (PRIZES[line] ?? 'um jogo');
      const missing =
        needed === undefined ? '' : `${needed === 1 ? 'falta' : 'faltam'} ${points(needed)} para ${line}, e `;
      const goal = needed === undefined ? `chegar a ${points(line)}` : 'conseguir';
      return `${usage.atStake} ${prize}: ${missing}com ${the(better)} a ${usage.chance} de ${goal} sobe de ${instead} para ${often} em 10`;
    },
  };
}

export const ptBR: Phrases = portuguese({
  pair: 'dupla',
  winning: 'está ganhando',
  chance: 'chance',
  atStake: 'está valendo',
  discard: 'descartar',
  overtrump: 'cortar por cima',
  lacked: (suit) => `não tinha ${suit}`,
});

export const ptPT: Phrases = portuguese({
  pair: 'equipa',
  winning: 'está a ganhar',
  chance: 'hipótese',
  atStake: 'está em causa',
  discard: 'baldar',
  overtrump: 'recortar',
  lacked: (suit) => `não assistiu a ${suit}`,
});
