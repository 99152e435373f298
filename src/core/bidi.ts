const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;

/** A name fit to go inside a sentence on a page: whichever way it is written, it reorders nothing around it. */
export function isolated(name: string): string {
  const letters = name.replace(DIRECTION_MARKS, '');
  return RIGHT_TO_LEFT.test(letters) ? `\u2068${letters}\u2069` : letters;
}
