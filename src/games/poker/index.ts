export { Jogador } from './jogador.ts';
export { Mesa } from './mesa.ts';
export { prizeEquity } from './prizes.ts';
