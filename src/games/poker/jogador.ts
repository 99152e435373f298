import { MAX_AMOUNT } from '../../core/amount.ts';
import { isWholeIn, requireText, requireWhole, type Range } from '../../core/checks.ts';

export const AGE: Range = { min: 0, max: 130 };
export const STARTING_CHIPS = 1500;

export function parseAge(text: string): number | undefined {
  return /^\s*\d+\s*$/.test(text) && isWholeIn(Number(text), AGE) ? Number(text) : undefined;
}

/** A player. A setter given a bad value throws and changes nothing. */
export class Jogador {
  #nome = '';
  #idade = 0;
  #quantidadeFichas = STARTING_CHIPS;

  constructor(nome: string, idade: number) {
    this.nome = nome;
    this.idade = idade;
  }

  get nome(): string {
    return this.#nome;
  }

  set nome(nome: string) {
    this.#nome = requireText('nome', nome);
  }

  get idade(): number {
    return this.#idade;
  }

  set idade(idade: number) {
    this.#idade = requireWhole('idade', idade, AGE);
  }

  get quantidadeFichas(): number {
    return this.#quantidadeFichas;
  }

  set quantidadeFichas(quantidade: number) {
    this.#quantidadeFichas = requireWhole('quantidadeFichas', quantidade, { min: 0, max: MAX_AMOUNT });
  }

  toJSON(): Pick<Jogador, 'nome' | 'idade' | 'quantidadeFichas'> {
    return { nome: this.nome, idade: this.idade, quantidadeFichas: this.quantidadeFichas };
  }
}
