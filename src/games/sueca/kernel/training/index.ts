// The kernel as `npm run train` builds it.
export * from '../index';
export { learnOrdering, ORDERING_GRADIENT } from './ordering-gradient';
export { learnPolicy, POLICY_GRADIENT } from './policy-gradient';
