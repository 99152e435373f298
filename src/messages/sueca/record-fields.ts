// The fields of a record, in a player's words.
import type { Catalog } from '../common/catalog.ts';

/** What the field is, and what it must hold. */
type Field = readonly [what: string, holds: string];

/** By path, with # for a place in a list. A deal's fields start from the deal, whose own path is empty. */
const en = {
  version: ['the record’s version', '1'],
  rules: ['the rules', 'a set of settings'],
  'rules.bandeira': ['the rule for a bandeira', '“tricks” or “points”'],
  'rules.tie': ['the rule for 60–60', '“nobody”, “one-more” or “double”'],
  'rules.target': ['the number of games to win', 'a whole number from 1 to 20'],
  'rules.redeal': ['the rule for a poor hand', '“true” or “false”, without quotes'],
  players: ['the four players', 'a list with a name for each'],
  'players.#.name': ['a player’s name', 'text'],
  'players.#.bot': ['a bot’s details', 'its level and its version'],
  'players.#.bot.level': ['a bot’s level', 'a whole number from 1 to 99'],
  'players.#.bot.engine': ['a bot’s version', 'a whole number from 1 to 9999'],
  deals: ['the deals', 'a list'],
  '': ['the deal', 'its cards or its result'],
  dealer: ['the dealer', 'a seat from 0 to 3'],
  trump: ['the trump', 'a card, such as 7H'],
  hands: ['the four hands', 'text, with a / between them'],
  play: ['the cards played', 'a list of cards, such as 7H'],
  redeal: ['who asked for a new deal', 'a seat from 0 to 3'],
  result: ['the result', 'the points of seats 0 and 2'],
  'result.points': ['the points', 'a whole number from 0 to 120'],
  'result.sweep': ['whether a pair took every trick', '“true” or “false”, without quotes'],
  'result.revoke': ['the pair that revoked', '0 or 1'],
} satisfies Record<string, Field>;

function portuguese(record: string, pair: string): Record<keyof typeof en, Field> {
  const [seat, yesOrNo] = ['um lugar de 0 a 3', '“true” ou “false”, sem aspas'];
  return {
    version: [`a versão do ${record}`, '1'],
    rules: ['as regras', 'um conjunto de opções'],
    'rules.bandeira': ['a regra da bandeira', '“tricks” (vazas) ou “points” (pontos)'],
    'rules.tie': ['a regra do 60 a 60', '“nobody”, “one-more” ou “double”'],
    'rules.target': ['o número de jogos para ganhar', 'um número inteiro de 1 a 20'],
    'rules.redeal': ['a regra da mão fraca', yesOrNo],
    players: ['os quatro jogadores', 'uma lista com um nome para cada um'],
    'players.#.name': ['o nome de um jogador', 'texto'],
    'players.#.bot': ['os dados de um robô', 'o nível e a versão'],
    'players.#.bot.level': ['o nível de um robô', 'um número inteiro de 1 a 99'],
    'players.#.bot.engine': ['a versão de um robô', 'um número inteiro de 1 a 9999'],
    deals: ['as mãos jogadas', 'uma lista'],
    '': ['a mão', 'as cartas ou o resultado'],
    dealer: ['quem deu as cartas', seat],
    trump: ['o trunfo', 'uma carta, como 7H'],
    hands: ['as cartas de cada um', 'texto, com / entre as quatro mãos'],
    play: ['as cartas jogadas', 'uma lista de cartas, como 7H'],
    redeal: ['quem pediu novas cartas', seat],
    result: ['o resultado', 'os pontos dos lugares 0 e 2'],
    'result.points': ['os pontos', 'um número inteiro de 0 a 120'],
    'result.sweep': [`se uma ${pair} fez todas as vazas`, yesOrNo],
    'result.revoke': [`a ${pair} que renunciou`, '0 ou 1'],
  };
}

export const recordFields: Catalog<Readonly<Record<string, Field>>> = {
  en,
  'pt-BR': portuguese('registro', 'dupla'),
  'pt-PT': portuguese('registo', 'equipa'),
};
