export { countCards, parseCards, type Count, type Rank, type UnknownCard } from './count.ts';
export {
  dealRound,
  favoursPlayer,
  needsShuffle,
  newShoe,
  trueCount,
  type Card,
  type Round,
  type Shoe,
} from './shoe.ts';
