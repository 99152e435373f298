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

  /** Throws on a blank name, an amount that is not whole from 1 to 10^12, or a rate not whole from 1 to 100. */
  constructor(nome: string, quantia: number, taxa: number = DEFAULT_RATE) {
    this.nome = requireText('nome', nome);
    this.quantia = requireWhole('quantia', quantia, AMOUNT);
    this.taxa = requireWhole('taxa', taxa, RATE);
    Object.freeze(this);
  }
}

/** The fee in cents. A whole percentage of a whole amount is at most 10^14 of them, so it is always exact. */
export function feeCents({ quantia, taxa }: Pessoa): number {
  return quantia * taxa;
}
