// Control characters, line separators, and the marks that reorder the text around them.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
// Normalising a whole text takes quadratic time on an endless run of accents.
const LETTER_WITH_ACCENTS = /[^][\u0300-\u036f]{1,8}/g;
// Most texts have none of these, and are spared all tidying.
const UNUSUAL = /[^ -~¡-ÿ]/;
const EXCERPT_LENGTH = 40;

/** Users' text, made harmless to a terminal. */
export function printable(text: string): string {
  return text.replace(UNSAFE, '\ufffd');
}

/** Users' text for a file that other programs open. */
export function withoutControls(text: string): string {
  return text
    .replace(/[\t\n\r]+/g, ' ')
    .replace(UNSAFE, '')
    .trim();
}

/** One line of JSON that is harmless to a terminal and still reads back exactly. */
export function printableJson(value: object): string {
  return JSON.stringify(value).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The start of users' text, short enough to quote in a message. */
export function excerpt(text: string): string {
  const characters = Array.from(text.trim().slice(0, 2 * EXCERPT_LENGTH + 1));
  return characters.slice(0, EXCERPT_LENGTH).join('') + (characters.length > EXCERPT_LENGTH ? '…' : '');
}

/** Irons out what people cannot see: kinds of space, invisible marks, and two spellings of an accent. */
export function tidy(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text
    .replace(/[\t\u00a0\u2007\u2009\u202f]/g, ' ')
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(LETTER_WITH_ACCENTS, (letter) => letter.normalize('NFC'));
}

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}

/** `fim` ends a program in every language. */
export function isEndWord(text: string): boolean {
  return /^\s*fim\s*$/i.test(text);
}
