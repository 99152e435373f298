// How a night's names and amounts are written, and read back.
import { formatCents } from '../../../core/amount.ts';
import { isolated } from '../../../core/bidi.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { excerpt, isBlank, tidy } from '../../../core/text.ts';
import type { Night } from '../../../events/poker-night/night.ts';
import {
  cleanName,
  distinctNames,
  isSameName,
  parseCents,
  parseRate,
  type Player,
} from '../../../events/poker-night/players.ts';
import { splitEntry } from '../../../games/entry-fee/entry.ts';
import { formatMoney } from '../../../messages/common/catalog.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import { nightMessages } from '../../../messages/events/poker-night.ts';
import { describeEntryProblem } from '../../../messages/programs/entry-fee.ts';
import type { Spelling } from '../../components/value-field.tsx';
import { inLanguage, language } from '../../storage/settings.ts';

export const money = (cents: number): string => formatMoney(cents, language.value);

export const namesOf = ({ players }: Night): string[] => distinctNames(players).map(isolated);

export const BUY_IN: Spelling<number> = {
  read(text) {
    const cents = isBlank(text) ? ok(0) : parseCents(text, language.value);
    return cents.ok ? cents : fail(inLanguage(inputMessages).amount[cents.problem](excerpt(text)));
  },
  write: (cents) => formatCents(cents, language.value),
};

export const RATE: Spelling<number> = {
  read(text) {
    const rate = isBlank(text) ? 0 : parseRate(text);
    return rate === undefined ? fail(inLanguage(nightMessages).badRate(excerpt(text))) : ok(rate);
  },
  write: String,
};

export function readName(text: string, others: readonly Player[]): Result<string, string> {
  const [labels, name] = [inLanguage(nightMessages), cleanName(text)];
  const namesake = others.find((other) => isSameName(other.name, name));
  if (name === '') return fail(labels.noName);
  return namesake ? fail(labels.nameTaken(isolated(excerpt(namesake.name)))) : ok(name);
}

/** A term that is left out is the night's. */
export function readTerm(spelling: Spelling<number>, text = ''): Result<number | undefined, string> {
  return isBlank(text) ? ok(undefined) : spelling.read(text);
}

/** Reads `NAME`, `NAME AMOUNT` or `NAME AMOUNT RATE`. */
export function readPlayer(line: string, others: readonly Player[]): Result<Player, string> {
  const fields = isBlank(line) ? ok(['']) : splitEntry(tidy(line));
  if (!fields.ok) return fail(describeEntryProblem(fields.problem, language.value));
  const [typedName = '', amount, typedRate] = fields.value;
  const [name, buyIn, rate] = [
    readName(typedName, others),
    readTerm(BUY_IN, amount),
    readTerm(RATE, typedRate),
  ];
  if (!name.ok) return name;
  if (!buyIn.ok) return buyIn;
  return rate.ok ? ok({ name: name.value, buyInCents: buyIn.value, rate: rate.value }) : rate;
}
