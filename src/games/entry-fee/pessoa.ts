import { MAX_AMOUNT } from '../../core/amount.ts';
import { requireText, requireWhole, type Range } from '../../core/checks.ts';

export const RATE: Range = { min: 1, max: 100 };
export const DEFAULT_RATE = 5;
const AMOUNT: Range = { min: 1, max: MAX_AMOUNT };

/** Somebody at the door: a name, the amount they bring, and their rate in percent. Frozen once made. */
export class Pessoa {
  readonly nome: string;
  readonly quantia: number;
  readonly taxa: number;

  constructor(nome: string, quantia: number, taxa: number = DEFAULT_RATE) {
    this.nome = requireText('nome', nome);
    this.quantia = requireWhole('quantia', quantia, AMOUNT);
    this.taxa = requireWhole('taxa', taxa, RATE);
    Object.freeze(this);
  }
}

/** A whole percentage of a whole amount is a whole number of cents: at most 10^14, so always exact. */
export function feeCents({ quantia, taxa }: Pessoa): number {
  return quantia * taxa;
}
