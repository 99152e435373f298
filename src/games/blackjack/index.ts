export { countCards, countIn, parseCards, type Count, type UnknownCard } from './count.ts';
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
export { SYSTEMS, type Rank, type System } from './systems.ts';
