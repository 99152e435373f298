// The lines of a list that are no entries, known by their words.
import type { Reason } from './listed.ts';
import { LONGEST_LINE } from './marks.ts';

/** Whole words, where `\b` would stumble on an accent. */
function words(alternatives: string): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\d])(?:${alternatives})(?![\p{L}\d])`, 'iu');
}

const EVENT = words(
  String.raw`torneios?|campeonato|tournament|championship|lista|list|inscri[cçt]\p{L}+|resultados|results|p[oôó](?:ker|quer)(?! face)|^sueca|^(?:bom dia|boa tarde|boa noite)|^(?:ol[aá]|hello)(?:,| pessoal| a todos| all)`,
);
const WHEN = words(
  String.raw`\d{1,2}/\d\d(?:/\d{2,4})?|\d{4}-\d\d-\d\d|\d{1,2}[.-]\d\d[.-]\d{4}|\d{1,2}(?:h(?:\d\d|s|rs?)?|:\d\d| horas| ?[ap]m)|\d{1,2} de (?:jan|fever)eiro|\d{1,2} de (?:março|abril|maio|junho|julho|agosto|\p{L}+bro) de \d{4}`,
);
const OCCASION = words(
  String.raw`^(?:segunda|ter[cç]a|quarta|quinta|sexta|s[aá]bado|domingo|hoje|amanh[aã]|\p{L}{3,6}day|tonight)|noite|night|taxas?|fees?|entradas|pagamentos|contas|confirmados|participantes|jogadores|players`,
);
const DETAIL =
  /^(?:[📅📆🗓📍⏰🕐-🕧💰💶💵📞]|(?:data|dia|hora|hor[aá]rio|local|onde|quando|pre[cç]o|valor|inscri[cç][aã]o|pr[eéê]mios?|pix|mb ?way|iban|contac?to|obs|nota|date|time|venue|where|when|prizes?|note)\.? ?:(?!$| ?\p{Lu}\S* (?:e|&|and) )|https?:|www\.)/iu;
const FILLER =
  /^(?:[-–—=_*~.#+|: ]{3,}$|```|# |sep=.?$|<[^<>]+ (?:oculta|omitted|não revelado)>$|(?:faltam? |somos |j[aá] somos )?\d+ (?:duplas?|equip[ae]s?|vagas?|pairs|teams)\W*$)/i;
const TOTAL =
  /^(?:(?:sub-?|grand |valor )?tota(?:l|is)|soma|sum)(?: (?:geral|final|pago|a pagar|arrecadado|d[aeo]s? \p{L}+|of \p{L}+))?(?:\W+(?:R\$)?\W*\d.*|\W*)$/iu;
const SECTION =
  /^(?:(?:rodada|jornada|ronda|round|grupo|group|s[eé]rie|chave|fase)(?: (?:\d+|[a-z]))|\d+\.?[ªºa]? (?:rodada|jornada|ronda|fase)|final|(?:semi|meias?)[- ]?fina(?:l|is|ls)|(?:quart|oitav)[ao]s(?:[ -]de[ -]final)?|quarter-?finals?|fase de grupos)(?: ?[-–(:,].*)?$/i;

/** `Total`, `Soma` and the like, alone or before figures. */
export function isTotal(text: string): boolean {
  return text.length <= LONGEST_LINE && TOTAL.test(text);
}

/** What a line is wherever it stands, if it can be no entry. */
export function reasonOf(text: string): Reason | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  // `Soma` alone may be a name.
  if (isTotal(text) && !/^s\w+$/i.test(text)) return 'total';
  return DETAIL.test(text) || FILLER.test(text) ? 'remark' : undefined;
}

/** It names an event, a day or an hour, or introduces what follows. */
export function isTitle(text: string): boolean {
  return text.length <= LONGEST_LINE && (EVENT.test(text) || WHEN.test(text) || text.endsWith(':'));
}

/** It may be a title, but a pair or a person could be called so too. */
export function mayBeTitle(text: string): boolean {
  return isTitle(text) || OCCASION.test(text);
}

/** `Rodada 2`, `Grupo A`, `Meias-finais`. */
export function isSection(text: string): boolean {
  return text.length <= LONGEST_LINE && SECTION.test(text);
}

export function isSentence(text: string): boolean {
  return /[!?]$|[€$]|^(?:obrigad|abraço|boa sorte|falta|thanks)/i.test(text) || text.split(' ').length > 7;
}
