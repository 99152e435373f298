export {
  drawOpponent,
  isGameOver,
  legalCards,
  newGame,
  playRound,
  settle,
  STARTING_BALANCE,
  voyageEnd,
  type Card,
  type Game,
} from './game.ts';
export { voyageOdds, type Odds } from './odds.ts';
