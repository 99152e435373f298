import { parseWhole } from '../../core/amount.ts';
import type { Language } from '../../core/language.ts';

const HALF = /^(\d{0,6}?)(?: ?½|(?:^| )1[/⁄]2|[.,]50?)$/;

/** A whole number or a half, as people write a count: `+3`, `− 2`, `1,5`, `-.5`, `1½`, `1 1/2`. */
export function parseAnswer(text: string, language: Language): number | undefined {
  const plain = text.trim().replaceAll(/\s+/g, ' ');
  const [, sign = '', size = ''] = /^([-−–+]?) ?([\d.,½].*)$/.exec(plain) ?? [];
  const half = HALF.exec(size);
  const whole = parseWhole(size.replace(/^(\d+)[.,]0$/, '$1'), language);
  const value = half ? Number(half[1]) + 0.5 : whole.ok ? whole.value : undefined;
  return value && sign !== '' && sign !== '+' ? -value : value;
}
