import { MAX_AMOUNT } from '../../core/amount.ts';
import { requireWhole, type Range } from '../../core/checks.ts';
import { Jogador } from './jogador.ts';

export const BET: Range = { min: 1, max: MAX_AMOUNT };
export const DEFAULT_BET = 80;
export const MAX_PLAYERS = 10;

function requireDealer(dealer: Jogador): Jogador {
  if (dealer instanceof Jogador) return dealer;
  throw new TypeError('dealerAtual must be a Jogador');
}

/** A Sit and Go table. A setter given a bad value throws and changes nothing. */
export class Mesa {
  #tamanhoAposta = DEFAULT_BET;
  #dealerAtual: Jogador;
  #quantidadeJogadoresMesa = MAX_PLAYERS;

  constructor(tamanhoAposta: number, dealerAtual: Jogador) {
    this.tamanhoAposta = tamanhoAposta;
    this.#dealerAtual = requireDealer(dealerAtual);
  }

  get tamanhoAposta(): number {
    return this.#tamanhoAposta;
  }

  set tamanhoAposta(tamanho: number) {
    this.#tamanhoAposta = requireWhole('tamanhoAposta', tamanho, BET);
  }

  get dealerAtual(): Jogador {
    return this.#dealerAtual;
  }

  set dealerAtual(dealer: Jogador) {
    this.#dealerAtual = requireDealer(dealer);
  }

  get quantidadeJogadoresMesa(): number {
    return this.#quantidadeJogadoresMesa;
  }

  set quantidadeJogadoresMesa(quantidade: number) {
    this.#quantidadeJogadoresMesa = requireWhole('quantidadeJogadoresMesa', quantidade, {
      min: 0,
      max: MAX_PLAYERS,
    });
  }

  toJSON(): Pick<Mesa, 'tamanhoAposta' | 'dealerAtual' | 'quantidadeJogadoresMesa'> {
    const { tamanhoAposta, dealerAtual, quantidadeJogadoresMesa } = this;
    return { tamanhoAposta, dealerAtual, quantidadeJogadoresMesa };
  }
}
