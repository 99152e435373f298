// Reads an explanation as a player would, clause by clause, and checks each against the cards.
import { CLAIMS } from './claims.ts';
import { average, isTrue } from './referee.ts';

export const NAMES = ['Ana', 'Rui', 'Bia', 'Zé'];
const SIGNS = { '♠': 'S', '♥': 'H', '♦': 'D', '♣': 'C' };
const SUITS = {
  spade: 'S',
  heart: 'H',
  diamond: 'D',
  club: 'C',
  espada: 'S',
  copa: 'H',
  ouro: 'D',
  pau: 'C',
};
const FACE = '[AKJQ2-7][♠♥♦♣]';
const SUIT = '(?:spade|heart|diamond|club|trump|espada|copa|ouro|pau|trunfo)s?';

const card = (name, language) =>
  language === 'en' ? `(?:the )?(?<${name}>${FACE})` : `(?:a (?=Q)|o (?!Q))(?<${name}>${FACE})`;

// prettier-ignore
const GRAMMARS = {
  en: {
    nearly: 'nearly always',
    points: '(?<about>about )?(?<points>\\d+) points?',
    odds: '(?:,? (?<often>\\d times in 10|once in 10|almost never))?',
    versus: `(?:, (?:against (?<instead>\\d+|once)(?: times)?(?: in 10)?|which (?<never>almost never) happens) with ${card('other', 'en')})?`,
    opening: `(?:(?:with ${card('after', 'en')}|without ${card('without', 'en')}|once ${card('gone', 'en')} is gone|(?:even )?kept back), )?`,
    subject: `${card('it', 'en')}(?: and ${card('also', 'en')})?|the other (?<held>${SUIT}) in hand`,
    roles: ['you', 'the next opponent', 'the partner', 'the previous opponent'],
    groups: { 'the other three': 'others', 'nobody else': 'nobody', 'the pair': 'pair', 'the opponents': 'opponents', it: 'same' },
  },
  pt: {
    nearly: 'quase sempre',
    points: '(?<about>uns |cerca de )?(?<points>\\d+) pontos?',
    odds: '(?:,? (?<often>\\d vez(?:es)? em 10|quase nunca))?',
    versus: `(?:, (?:contra (?<instead>\\d+)(?: vez(?:es)? em 10)?|o que (?<never>quase nunca) acontece) com ${card('other', 'pt')})?`,
    opening: `(?:(?:com ${card('after', 'pt')}|sem ${card('without', 'pt')}|depois de sair ${card('gone', 'pt')}|(?:mesmo )?guardad[oa]|agora), )?`,
    subject: `(?:jogar )?${card('it', 'pt')}(?: e ${card('also', 'pt')})?|(?:as outras(?= espadas| copas)|os outros(?= ouros| paus)) (?<held>${SUIT}) da mão`,
    roles: ['depois', 'o adversário seguinte', 'o parceiro', 'o adversário anterior'],
    groups: { 'os outros três': 'others', 'mais ninguém': 'nobody', 'ninguém mais': 'nobody', 'a dupla': 'pair', 'a equipa': 'pair', 'os adversários': 'opponents' },
  },
};

function compile(pattern, language) {
  const { nearly, points, odds, versus, opening, subject, roles, groups } = GRAMMARS[language];
  const parts = {
    card: card('card', language),
    above: card('above', language),
    suit: `(?<suit>${SUIT})`,
    points,
    odds,
  };
  const predicate = `${pattern}${pattern.includes('{odds}') ? '' : '{odds}'}`
    .replaceAll('~', `(?:${nearly} )?`)
    .replaceAll(/\{(\w+)\}/g, (_, name) => parts[name] ?? `(?<${name}>\\d+)`);
  const names = [...NAMES, 'você', ...roles, ...Object.keys(groups)].join('|');
  return new RegExp(
    `${opening}(?:(?:${subject}|(?<name>${names})) )?${predicate}${versus}(?=[.:,?]| and | e )`,
    'iuy',
  );
}

const PATTERNS = {
  en: CLAIMS.map(([pattern]) => compile(pattern, 'en')),
  pt: CLAIMS.map(([, pattern]) => compile(pattern, 'pt')),
};
const LINK = /(?:[.:?]|,? (?:and|but|e|mas))(?: |$)/y;

function valueOf(text, world) {
  if (/^\d+$/.test(text)) return Number(text);
  if (text[1] in SIGNS) return text[0] + SIGNS[text[1]];
  return /^(trump|trunfo)s?$/.test(text) ? world.suit : (SUITS[text.replace(/s$/, '')] ?? text);
}

/** Who or what the clause is about. Without a subject of its own, it goes on with the last one. */
function subjectOf({ it, also, name, held }, last, world, { roles, groups }, names) {
  if (it) return { it, also };
  const group = groups[name?.toLowerCase()];
  if (held === undefined && (name === undefined || group === 'same')) return last;
  const role = roles.indexOf(name?.toLowerCase());
  return {
    group,
    who:
      role < 0
        ? names.findIndex((each) => each.toLowerCase() === name?.toLowerCase())
        : (world.seat + role) % 4,
  };
}

function tenths(words) {
  return Number(/^\d+/.exec(words)?.[0] ?? String(words).startsWith('once'));
}

function isAsOften({ line, event, points, isUsual }, said, world) {
  const [futures, others] = [world.lines[line], world.lines[line === 'worse' ? 'better' : 'worse']];
  const isNear = (stated, found, scale) => Math.abs(stated - found) <= 0.501 + scale * world.slack;
  const times = (of) => 10 * average(of, (future) => Number(event(future)));
  const often = said.isNearly ? 10 : said.often && tenths(said.often);
  const isCertain = isUsual ? times(futures) >= 5 - 10 * world.slack : futures.every(event);
  if (!(often === undefined ? isCertain : isNear(often, times(futures), 10))) return false;
  if (said.points !== undefined) {
    const isExact = futures.every((future) => !event(future) || points(future) === said.points);
    if (!(said.about ? isNear(said.points, average(futures, points, event), 30) : isExact)) return false;
  }
  if (said.other === undefined) return true;
  const instead = said.never ? 0 : tenths(said.instead);
  const isFair =
    often === undefined ? isNear(instead, average(others, points), 30) : isNear(instead, times(others), 10);
  return isFair && said.other === world[line === 'worse' ? 'better' : 'worse'];
}

function holds(meaning, said, world, told) {
  if (typeof meaning === 'boolean') return meaning;
  if ('event' in meaning) return isAsOften(meaning, said, world);
  const facts = [meaning].flat();
  told.push(...facts);
  return facts.every((fact) => isTrue(world, fact, world.slack));
}

/** The clauses that are false or cannot be read, the facts that the text states, and which claims it makes. */
export function readAloud(text, world, { language, names }) {
  const grammar = language === 'en' ? 'en' : 'pt';
  const [untrue, told, claims] = [[], [], []];
  let [place, subject, object] = [0, {}, undefined];
  while (place < text.length) {
    const matches = PATTERNS[grammar].map((pattern) =>
      Object.assign(pattern, { lastIndex: place }).exec(text),
    );
    const longest = Math.max(...matches.map((match) => match?.[0].length ?? 0));
    const claim = matches.findIndex((match) => match?.[0].length === longest);
    if (claim < 0) return { untrue: [`unread: ${text.slice(place)}`], told, claims };
    const [{ 0: clause, groups }, meaningOf] = [matches[claim], CLAIMS[claim][2]];
    const given = Object.entries(groups).filter(([, value]) => value !== undefined);
    const words = Object.fromEntries(given.map(([name, value]) => [name, valueOf(value, world)]));
    subject = subjectOf(words, subject, world, GRAMMARS[grammar], names);
    const said = { ...words, ...subject, object, isNearly: clause.includes(GRAMMARS[grammar].nearly) };
    const isOfWorse = [words.after, words.without, words.gone].every((each) =>
      [undefined, world.worse].includes(each),
    );
    if (!isOfWorse || !holds(meaningOf(world, said), said, world, told)) untrue.push(clause);
    claims.push(claim);
    // What is advised is the subject of whatever comes next without one.
    if (words.card === world.better && given.length === 1) subject = { it: world.better };
    object = words.card;
    LINK.lastIndex = place + longest;
    place = LINK.test(text) ? LINK.lastIndex : place + longest;
  }
  return { untrue, told, claims };
}
