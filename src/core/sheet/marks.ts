// What people put around an entry in a chat: its number or bullet, bold, ticks, "(pago)".
import { cleanCell } from './rows.ts';

export interface Marked {
  /** A `bare` number, as in `7 de Copas`, is a mark only in a list that counts up. */
  readonly kind: 'number' | 'bare' | 'bullet' | undefined;
  readonly number: number | undefined;
  /** The line without its mark. */
  readonly rest: string;
}

/** No list has such a line, and the patterns here are slow on one. */
export const LONGEST_LINE = 500;

const EMOJI = String.raw`(?:\p{Extended_Pictographic}|\p{Regional_Indicator})[\ufe0f\u200d\p{Emoji_Modifier}]*`;
const STATUS = String.raw`(?:(?:j[aá] |n[aã]o |falta |por |a |not )?(?:pag[oa]s?|pagou|pagar(?:am)?|pg|paid|confirmad[oa]s?|confirmar|confirmed)|ok|pix|mb ?way|pendente|unpaid)`;
const CLOCK = String.raw`\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`;
const DAY = String.raw`\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?`;
/** What a chat program puts before each message that is copied or exported. */
const SENDER = new RegExp(
  String.raw`^(?:\[(?:${DAY},? )?${CLOCK}(?:,? ${DAY})?\]|${DAY},? ${CLOCK} -) [^:]{1,40}:(?: |$)`,
  'i',
);
const NUMBER =
  /^(?:(?:dupla|equip[ae]|par|pair|team|mesa|table|jogo) ?)?[(#]?(\d{1,3})(?:\.?[ºª°])? ?[.)\-–—:]+(?![\d.)\-–—:]|[ºª°] d[eo] )[ºª°]?/i;
const KEYCAPS = /^(?:\d\ufe0f?\u20e3|🔟)+ ?[.)\-–—:]?/u;
const BARE = /^#?(\d{1,3})[ºª°]?(?: (?!d[eo] )|$)/;
const BULLET = new RegExp(String.raw`^(?:(?:[-–—*•·‣◦●○■□☐✓>»→➤]|${EMOJI}|\[[ x]?\]|[a-z]\)) ?)+`, 'u');
const TICKS = /^(?:[•✅✔☑✓]\ufe0f? ?)+|(?: ?[✅✔☑✓]\ufe0f?)+$/gu;
const TRAILING_STATUS = new RegExp(String.raw` ?(?:[([]${STATUS}[)\]]|[-–—,] ?${STATUS})[.!]?$`, 'i');
const TRAILING_WORD = new RegExp(` ${STATUS}[.!]?$`, 'i');
const TRAILING_EMOJI = new RegExp(`(?: ?${EMOJI})+$`, 'u');
const FLAG = new RegExp(`^(?:${STATUS}|sim|n[aã]o|yes|no|true|false|verdadeiro|falso|(?:${EMOJI})+)$`, 'iu');

/** Whether the line was copied from a chat with its time and sender. */
export function isMessage(source: string): boolean {
  return SENDER.test(cleanCell(source));
}

/** The line as its sender wrote it, without bold or italics. */
export function unformat(source: string): string {
  const text = cleanCell(source);
  if (text.length > LONGEST_LINE || !/[*_:]/.test(text)) return text;
  return text
    .replace(SENDER, '')
    .replaceAll(/(?<![\p{L}\d])(\*{1,2}|_)([^\s*_](?:[^*_]*[^\s*_])?)\1(?![\p{L}\d])/gu, '$2');
}

export function parseMark(text: string): Marked {
  if (text.length > LONGEST_LINE) return { kind: undefined, number: undefined, rest: text };
  const bullet = BULLET.exec(text)?.[0] ?? '';
  const after = text.slice(bullet.length);
  const [punctuated, digits] = NUMBER.exec(after) ?? KEYCAPS.exec(text) ?? [];
  if (punctuated !== undefined) {
    const rest = text.slice(text.indexOf(punctuated) + punctuated.length);
    return {
      kind: 'number',
      number: Number(digits ?? punctuated.replaceAll(/\D/g, '')),
      rest: rest.trim().replace(BULLET, ''),
    };
  }
  if (bullet !== '') return { kind: 'bullet', number: undefined, rest: after };
  const [bare, number] = BARE.exec(text) ?? [];
  return bare === undefined
    ? { kind: undefined, number: undefined, rest: text }
    : { kind: 'bare', number: Number(number), rest: text.slice(bare.length).trim() };
}

/** Without ticks and "(pago)", which are in no name; in a chat's list, without an emoji or such a word at the end either. */
export function withoutStatus(text: string, isChat: boolean): string {
  if (text.length > LONGEST_LINE) return text;
  const trim = (part: string): string =>
    part.replaceAll(TICKS, '').replace(isChat ? TRAILING_EMOJI : /$^/, '');
  return trim(
    trim(text)
      .replace(TRAILING_STATUS, '')
      .replace(isChat ? TRAILING_WORD : /$^/, ''),
  ).trim();
}

/** The text of a line that was struck out with `~`. */
export function struckText(text: string): string | undefined {
  return /^~+([^~]+)~+/.exec(text)?.[1];
}

/** A cell that says yes, no or paid. */
export function isFlag(cell: string): boolean {
  return cell.length <= LONGEST_LINE && FLAG.test(cell);
}
