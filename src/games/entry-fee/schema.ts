import * as v from 'valibot';
import { MAX_AMOUNT } from '../../core/amount.ts';
import { whole } from '../../core/schemas.ts';
import { RATE } from './pessoa.ts';

/** A `Pessoa` as it is stored. */
export const pessoaSchema = v.object({
  nome: v.string(),
  quantia: whole(1, MAX_AMOUNT),
  taxa: whole(RATE.min, RATE.max),
});
