// Everything that the coach can say, in English and Portuguese, and what must be so for it to be true.
// A claim is [English, Portuguese, meaning]. In a pattern, ~ marks where "nearly always" may stand. The meaning takes
// the world and what was matched, with the clause's subject as `it` (a card), `who` (a seat) or `group`. It gives a
// boolean, a `fact` that must hold, or an event of one line whose frequency and points the clause states.
import { average, isAbove, pointsWon, total, worth } from './referee.ts';

const after = (line) => (event, points?) => ({ line, event, points });
const [ifWorse, ifBetter] = [after('worse'), after('better')];
const pot = ({ now }) => now.points;
const isSingle = ({ hand }, card) => hand.filter((other) => other[1] === card[1]).length === 1;
const beats = ({ table, suit }, card) =>
  isAbove(card, table.top) || (card[1] === suit && table.top[1] !== suit);
const isRuff = ({ table, suit }, card) => card[1] === suit && table.led !== suit;
const isMaster = ({ unseen }, card) => !unseen.some((other) => isAbove(other, card));
const isDiscard = ({ table, suit }, card) => ![table.led, suit].includes(card[1]);
const cardBy = ({ cards, seats }, seat) => cards[seats.indexOf(seat)];
const trumpsBy = (tricks, seats, suit) =>
  tricks.flatMap((trick) => seats.filter((seat) => cardBy(trick, seat)[1] === suit));
const opponentsOf = ({ seat }) => [(seat + 1) % 4, (seat + 3) % 4];
const pointsOf = (tricks, test) => total(tricks.filter(test).map(({ points }) => points));
const indexIn = ({ past }, trick, place) => 4 * trick + place(past[trick]);

function isVoid(world, { who: seat, suit, trick = world.number + 1 }) {
  return { fact: 'void', seat, suit, index: indexIn(world, trick - 1, ({ seats }) => seats.indexOf(seat)) };
}

function isGone(world, { it: card, trick = world.number + 1 }) {
  return { fact: 'gone', card, index: indexIn(world, trick - 1, ({ cards }) => cards.indexOf(card)) };
}

function left(world, { group, suit, count = 1 }, subject = 'others') {
  return (
    group === subject &&
    (suit === world.suit ? { fact: 'trumps', out: count } : { fact: 'suit', suit, out: count })
  );
}

function likely(least, most) {
  return (world, { who: seat, card }) => {
    const { chance } = world.facts.find((fact) => fact.fact === 'likely' && fact.card === card);
    return chance >= least && chance <= most && { fact: 'likely', seat, card, chance };
  };
}

// prettier-ignore
const FACTS = [
  ['had no {suit} in trick {trick}', 'não (?:tinha|assistiu ao?) {suit} na vaza {trick}', isVoid],
  ['has just shown out of {suit}', 'não (?:tinha|assistiu ao?) {suit} nesta vaza', isVoid],
  ['went in trick {trick}', 'já saiu na vaza {trick}', isGone],
  ['is on the table', 'já saiu nesta vaza', isGone],
  ['is winning with {card}', 'está (?:ganhando|a ganhar) com {card}', (w, { who, card }) => w.table.winner === who && w.table.top === card && isGone(w, { it: card })],
  ['(?:is|are) still out', 'ainda não (?:saiu|saíram)', (_, { it, also }) => [it, also].filter(Boolean).map((card) => ({ fact: 'out', card }))],
  ['is now the top {suit}', 'já é (?:o maior|a maior carta de) {suit}', (w, { it, suit }) => suit === it[1] && ![...w.hand, ...(w.table?.cards ?? [])].some((other) => isAbove(other, it)) && { fact: 'master', card: it }],
  ['beats every {suit} still out', 'vence qualquer (?:carta de )?{suit} dos outros', (_, { it, suit }) => suit === it[1] && { fact: 'master', card: it }],
  ['has any {suit}', 'tem {suit}', (w, said) => left(w, { ...said, count: 0 }, 'nobody')],
  ['(?:still have |have only )?(?:one|{count}) {suit}', '(?:só têm |ainda têm )?(?:uma?|{count}) (?:cartas? de )?{suit}', left],
  ['still holds the shown {card}', 'ainda tem {card} que mostrou', (w, { who, card }) => who === w.dealer && { fact: 'shown', card }],
  ['may hold {card}', 'pode ter {card}', (w, { who, card }) => w.lines.better.some(({ holder }) => holder(card) === who) && { fact: 'out', card }],
  ['probably holds {card}', 'deve ter {card}', likely(0.6, 0.89)],
  ['almost surely holds {card}', 'tem quase (?:com|de) certeza {card}', likely(0.9, 0.99)],
  ['must hold {card}', 'tem (?:com|de) certeza {card}', likely(1, 1)],
];

// prettier-ignore
const DEEDS = [
  ['cash {card} now', 'fazer já {card}', (w, card) => !w.table && isMaster(w, card)],
  ['draw trumps with {card}', 'destrunfar com {card}', (w, card) => !w.table && card[1] === w.suit && w.unseen.some((other) => other[1] === w.suit)],
  ['lead {card}', 'puxar {card}', (w) => !w.table],
  ['lead the singleton {card}', 'puxar {card} sec[oa]', (w, card) => !w.table && isSingle(w, card)],
  ['trump with {card}', 'cortar com {card}', (w, card) => isRuff(w, card) && !w.table.isRuff],
  ['overtrump with {card}', 'recortar com {card}', (w, card) => isRuff(w, card) && isAbove(card, w.table.top)],
  ['go up with {card}', 'cobrir com {card}', (w, card) => isAbove(card, w.table.top)],
  ['win cheaply with {card}', 'ganhar barato, com {card}', (w, card) => beats(w, card) && isAbove(w.worse, card)],
  ['load the trick with {card}', 'carregar com {card}', (w, card) => !beats(w, card) && worth(card) > 0],
  ['play low with {card}', 'jogar baixo, com {card}', (w, card) => !beats(w, card) && isAbove(w.worse, card)],
  ['discard {card}', '(?:descartar|baldar) {card}', isDiscard],
  ['discard the singleton {card}', '(?:descartar|baldar) {card} sec[oa]', (w, card) => isDiscard(w, card) && isSingle(w, card)],
  ['play {card}', 'jogar {card}', () => true],
].map(([en, pt, isApt]) => [`(?:better to |it was right to )?${String(en)}`, `(?:era melhor|o melhor é|fez bem em) ${String(pt)}`, (w, { card }) => card === w.better && isApt(w, card)]);

function takes(w, { it, who, group }) {
  if (group === 'pair') return ifBetter(({ now }) => now.isOurs, pot);
  return who === w.partner
    ? ifBetter(({ now }) => now.winner === who)
    : it === w.better && ifBetter(({ now }) => now.top === it, pot);
}

// prettier-ignore
const EFFECTS = [
  ['~takes (?:the trick|a trick of {points})', '~leva (?:a vaza|uma vaza de {points})', takes],
  ['makes sure of its {count} points', 'garante os seus {count} pontos', (w, { it, count }) => it === w.better && worth(it) === count && ifBetter(({ now }) => now.isOurs)],
  ['~gets its {count} points home', '~salva os seus {count} pontos', (w, { it, count }) => it === w.better && worth(it) === count && ifBetter(({ now }) => now.isOurs)],
  ['~wins it with a trump', '~ganha de corte', (_, { who }) => ifBetter(({ now }) => now.winner === who && now.isRuff)],
  ['~takes a trump from each opponent', '~tira um trunfo de cada adversário', (w) => ifBetter(({ now }) => trumpsBy([now], opponentsOf(w), w.suit).length === 2)],
  ['~strips the opponents of trumps', '~deixa os adversários sem trunfo', (w) => ifBetter(({ now, later }) => trumpsBy([now], opponentsOf(w), w.suit).length > 0 && trumpsBy(later, opponentsOf(w), w.suit).length === 0)],
  ['~spends a trump to win the trick', '~gasta um trunfo para levar a vaza', (_, { who }) => ifBetter(({ now }) => !now.isOurs && now.winner === who && now.isRuff)],
  ['is ~driven out{odds}, which sets up {card}', '~cai nesta vaza{odds}, o que firma {card}', (w, { it, card }) => w.hand.includes(card) && w.unseen.filter((other) => isAbove(other, card)).join() === it && ifBetter(({ now }) => now.cards.includes(it))],
  ['risks (?:no points|only {count} points)', '(?:não arrisca pontos|só arrisca {count} pontos)', (w, { it, count = 0 }) => it === w.better && worth(it) === count],
];

/** The subject is a card of this hand. */
function lost(isHow) {
  return (w, { it, card, without, stays }) => {
    const isBare =
      without === undefined || w.hand.filter((held) => held[1] === it[1] && held !== it).join() === without;

    const event = (future) =>
      future.holder(it) === w.seat && !future.of(it).isOurs && isHow(future.of(it), it, card);
    return isBare && (!stays || it === w.better) && ifWorse(event);
  };
}

const [STAYS, FICA] = [
  '(?:(?<stays>stays in hand and )|is bare and )?',
  '(?:(?<stays>fica na mão e )|fica sec[oa] e )?',
];
const ENDS = '(?:~ends up|is ~)';
const isLost = ({ now }) => !now.isOurs;
const ofWorse = (meaning) => (w, said) => said.it === w.worse && meaning(w, said);
const trumped = (w, over, event) =>
  Boolean(over) === (w.worse[1] === w.suit) &&
  ifWorse((future) => isLost(future) && future.now.isRuff && event(future));
const catchesLittle = ofWorse((w) => ({
  ...ifWorse(
    ({ now }) => now.top === w.worse,
    ({ now }) => now.points - worth(w.worse),
  ),
  isUsual: true,
}));
const scores = (w, { card }) => ifWorse((future) => future.isTheirs(card) && !future.of(card).isOurs);

// prettier-ignore
const FAULTS = [
  ['is ~(?<over>over)?trumped', '~é (?<over>re)?cortad[oa]', (w, said) => said.it === w.worse ? trumped(w, said.over, () => true) : lost((trick, it) => trick.isRuff && trick.led === it[1])(w, said)],
  ['~(?<over>over)?trumps {card}', '~(?<over>re)?corta {card}', (w, { who, card, over }) => card === w.worse && trumped(w, over, ({ now }) => now.winner === who)],
  ['~goes to the opponents', '~vai para os adversários', ofWorse(() => ifWorse(isLost))],
  ['~catches {card}', '~(?:pega|apanha) {card}', (w, { it, card }) => card === w.worse && ifWorse((future) => isLost(future) && future.now.top === it)],
  ['~hands the opponents {count} points', '~dá {count} pontos aos adversários', ofWorse((_, { it, count }) => worth(it) === count && ifWorse(isLost))],
  ['~leaves the opponents (?:the trick|a trick of {points})', '~entrega (?:a vaza|uma vaza de {points})', ofWorse(() => ifWorse(isLost, pot))],
  ['is spent on a trick that the pair ~wins (?:without it|more cheaply)', 'é gast[oa] numa vaza que a (?:dupla|equipa) ~ganharia (?:sem el[ea]|mais barato)', ofWorse(() => ifBetter(({ now }) => now.isOurs))],
  ['is spent to catch only {points}', 'só (?:pega|apanha) {points}', catchesLittle],
  ['is spent on a trick with (?<about>next to )?nothing else in it', '(?<about>quase )?não (?:pega|apanha) pontos', (w, said) => catchesLittle(w, Object.assign(said, { points: 0 }))],
  ['is thrown on a trick that it cannot win', 'é gast[oa] numa vaza que não pode ganhar', ofWorse((w) => !beats(w, w.worse))],
  ['uses up the last trump in hand', 'gasta o último trunfo da mão', ofWorse((w) => w.worse[1] === w.suit && isSingle(w, w.worse))],
  ['leaves only (?:one|{count}) trumps? in hand', 'deixa só (?:um|{count}) trunfos? na mão', ofWorse((w, { count = 1 }) => w.worse[1] === w.suit && w.hand.filter((card) => card[1] === w.suit).length === count + 1)],
  ['seldom lets the partner win with a trump', 'raramente dá corte ao parceiro', ofWorse((w) => average(w.lines.worse, ({ now }) => Number(now.isRuff && now.winner === w.partner)) <= 0.15 + w.slack)],
  ['~pulls a trump from the partner', '~faz o parceiro gastar um trunfo', ofWorse((w) => ifWorse(({ now }) => cardBy(now, w.partner)[1] === w.suit))],
  [`${STAYS}${ENDS} ?trumped`, `${FICA}~acaba cortad[oa]`, lost((trick, it) => trick.isRuff && trick.led === it[1])],
  [`${STAYS}${ENDS} ?trumped or discarded`, `${FICA}~acaba cortad[oa] ou (?:descart|bald)ad[oa]`, (w, said) => isMaster(w, said.it) && lost((trick, it) => trick.isRuff || trick.led !== it[1])(w, said)],
  [`${STAYS}${ENDS} ?lost`, `${FICA}~acaba perdid[oa]`, lost(() => true)],
  [`${STAYS}${ENDS} ?caught by {card}`, `${FICA}~cai para {card}`, lost((trick, it, card) => trick.top === card && isAbove(card, it))],
  ['~loses {card}(?: to (?:(?<ruff>a trump)|{above}))?', '~perde {card}(?: (?<ruff>num corte)| para {above})?', (w, { who, card, ruff, above }) => who === w.partner && ifWorse(({ holder, of }) => holder(card) === who && !of(card).isOurs && (!ruff || (of(card).isRuff && of(card).led === card[1])) && (!above || of(card).top === above))],
  ['~score their {card}', '~(?:fazem|salvam) {card}', scores],
  ['take {points} by trumping', 'fazem {points} em cortes', () => ifWorse(() => true, ({ rest }) => pointsOf(rest, ({ isOurs, isRuff: ruff }) => ruff && !isOurs))],
];

const preys = (w, { it, card }) =>
  w.hand.includes(it) && ifBetter((future) => future.isTheirs(card) && future.of(card).top === it);
const winsLater =
  (it) =>
  ({ later }) =>
    later.some(({ top }) => top === it);

// prettier-ignore
const SEQUELS = [
  ['~loads the trick with (?:it|{card})', '~carrega com (?:el[ea]|{card})', (w, { who, object, card = object }) => ifBetter(({ now }) => now.isOurs && now.winner !== who && cardBy(now, w.partner) === card)],
  ['~wins a later trick of {points}', '~ganha mais tarde uma vaza de {points}', ofWorse((_, { it }) => ifBetter(winsLater(it), (future) => future.of(it).points))],
  ['~catches {card} later', '~(?:pega|apanha) {card} mais tarde', ofWorse(preys)],
  ['~gets home', '~escapa', ofWorse((_, { it }) => ifBetter((future) => future.of(it).isOurs))],
  ['then ~wins a trick', '~faz vaza mais tarde', (w, { it }) => w.hand.includes(it) && ifBetter(winsLater(it))],
  ['then ~catches the opponents’ {card}', '~(?:pega|apanha) {card} dos adversários', preys],
  ['will ~then trump the opponents’ {card}', '~(?:dá para cortar|corta) {card} dos adversários', (_, { who, card }) => ifBetter((future) => future.isTheirs(card) && future.of(card).isRuff && future.of(card).winner === who && future.of(card).led === card[1])],
  ['will ~later trump {suit}', '~(?:dá para cortar|corta) {suit}(?: mais tarde)?', (_, { who, suit }) => ifBetter(({ later }) => later.some((trick) => trick.isRuff && trick.winner === who && trick.led === suit))],
  ['then take {points}', 'rendem depois {points}', (w, { held }) => ifBetter(() => true, ({ later }) => pointsOf(later, ({ top }) => top[1] === held && w.hand.includes(top) && top !== w.worse && top !== w.better))],
  ['~wins and leads {suit} for {card} to take {points}', '~ganha e puxa {suit} para {card} fazer {points}', (_, { who, suit, card }) => ifBetter(({ now, later: [next] }) => now.winner === who && next.led === suit && next.top === card, ({ later }) => later[0].points)],
];

function raises(w, { card, line, from, to, count }) {
  const reaching = (futures) => 100 * average(futures, ({ tricks }) => Number(pointsWon(tricks) >= line));
  const isNear = (said, futures) => Math.abs(said - reaching(futures)) <= 2.51 + 100 * w.slack;
  const needs = count === undefined || { fact: 'needs', points: count, for: line };
  return (
    card === w.better &&
    line === w.stake.points &&
    isNear(from, w.lines.worse) &&
    isNear(to, w.lines.better) &&
    needs
  );
}

const [RISE, SOBE] = [
  'from (?:almost )?{from}% to (?:almost )?{to}%',
  'sobe de (?:quase )?{from}% para (?:quase )?{to}%',
];
const [VALE, CHANCE] = ['está (?:valendo|em causa)', 'com {card} a (?:chance|probabilidade)'];
const prize =
  (...lines) =>
  ({ stake }) =>
    !stake.decidesMatch && lines.includes(stake.points);

// prettier-ignore
const REMARKS = [
  ['why not {card}', 'por ?que não {card}', (w, { card }) => card === w.worse],
  ['no single reason stands out against {card}: it loses a little here and there', 'não há uma razão clara contra {card}: perde um pouco aqui, um pouco ali', (w, { card }) => card === w.worse],
  ['that is only part of it: no single reason stands out', 'isso só explica uma parte: nenhuma razão se destaca', () => true],
  ['is about as good', 'dá quase no mesmo', ofWorse((w) => w.gain < 0.75 + 30 * w.slack)],
  ['the match is at stake', `${VALE} a partida`, ({ stake }) => stake.decidesMatch],
  ['a game is at stake', `${VALE} um jogo`, prize(60, 61)],
  ['the double game is at stake', `${VALE} o jogo duplo`, prize(91)],
  ['a bandeira is at stake', `${VALE} a bandeira`, prize(120)],
  ['the opponents threaten a double game', 'os adversários ameaçam o jogo duplo', prize(30)],
  ['the opponents threaten a bandeira', 'os adversários ameaçam a bandeira', prize(1)],
  [`{card} raises the chance of reaching {line} ${RISE}`, `${CHANCE} de chegar a {line} ${SOBE}`, raises],
  [`{card} raises the chance of making the bandeira ${RISE}`, `${CHANCE} de dar a bandeira ${SOBE}`, (w, said) => raises(w, { ...said, line: 120 })],
  [`{card} raises the chance of escaping the bandeira ${RISE}`, `${CHANCE} de fugir da bandeira ${SOBE}`, (w, said) => raises(w, { ...said, line: 1 })],
  [`the pair is {count} points? short of {line}, and {card} raises its chance ${RISE}`, `faltam? {count} pontos? para {line}, e ${CHANCE} ${SOBE}`, raises],
];

export const CLAIMS = [...FACTS, ...DEEDS, ...EFFECTS, ...FAULTS, ...SEQUELS, ...REMARKS];
