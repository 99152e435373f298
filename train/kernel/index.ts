// The kernel as `npm run train` builds it.
export * from '../../src/games/sueca/engine/kernel/index';
export { POLICY_GRADIENT } from './backward';
export { learnOrdering, ORDERING_GRADIENT } from './ordering-gradient';
export { learnPolicy } from './policy-gradient';
export { CRITIC_FACTS_SIZE, CRITIC_GRADIENT, CRITIC_SIZE, CRITIC_WEIGHTS } from './critic';
