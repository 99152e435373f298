// Who plays, and what each pays. A buy-in goes to the prize pool; its fee is paid on top, to the house.
import { MAX_AMOUNT, parseAmount, type AmountProblem } from '../../core/amount.ts';
import type { Range } from '../../core/checks.ts';
import type { Language } from '../../core/language.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { cleanCell } from '../../core/sheet/rows.ts';
import { withoutControls } from '../../core/text.ts';

/** Unlike that of `taxa`, a night's rate may be nothing. */
export const RATE: Range = { min: 0, max: 100 };
export const BUY_IN_CENTS: Range = { min: 0, max: 100 * MAX_AMOUNT };

export interface Terms {
  readonly buyInCents: number;
  /** The fee, in percent of the buy-in. */
  readonly rate: number;
}

/** A player pays the night's terms, but for those given here. */
export interface Player {
  readonly name: string;
  readonly buyInCents?: number | undefined;
  readonly rate?: number | undefined;
}

/** The fee is rounded to the nearest cent, and half a cent up. */
export function duesOf(player: Player, usual: Terms): { buyInCents: number; feeCents: number } {
  const { buyInCents = usual.buyInCents, rate = usual.rate } = player;
  return { buyInCents, feeCents: Number((BigInt(buyInCents) * BigInt(rate) + 50n) / 100n) };
}

/** An amount with or without cents. One or two digits after either mark can only be cents. */
export function parseCents(text: string, language: Language): Result<number, AmountProblem> {
  const [, before = text.trim(), digits = '', after = ''] =
    /^(.*\d)[.,](\d{0,2})(\D*)$/.exec(text.trim()) ?? [];
  const units = parseAmount(before + after, language);
  if (!units.ok) return units;
  if (before !== text.trim() && /[.,]\d{1,2}$/.test(before)) return fail('bad-grouping');
  if (/^\D*[-−]/.test(text)) return fail('negative');
  const cents = 100 * units.value + Number(digits.padEnd(2, '0'));
  return cents > BUY_IN_CENTS.max ? fail('too-large') : ok(cents);
}

export function parseRate(text: string): number | undefined {
  const rate = Number(/^\s*(\d+)(?:[.,]00?)?\s*%?\s*$/.exec(text)?.[1]);
  return rate <= RATE.max ? rate : undefined;
}

export function cleanName(text: string): string {
  return cleanCell(withoutControls(text));
}

/** Whether people at a table would take the two for one: case, accents and spaces aside. */
export function isSameName(first: string, second: string): boolean {
  const bare = (name: string): string => name.replaceAll(/\s/g, '');
  return bare(first).localeCompare(bare(second), 'en', { sensitivity: 'base' }) === 0;
}

/** Namesakes, which only an older night can hold, are numbered. */
export function distinctNames(players: readonly Player[]): string[] {
  return players.map(({ name }, index) => {
    const earlier = players.slice(0, index).filter((other) => isSameName(other.name, name)).length;
    return earlier === 0 ? name : `${name} (${earlier + 1})`;
  });
}
