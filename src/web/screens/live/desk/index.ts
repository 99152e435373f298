// What the tournament's own screens show of a live event.
export { PairSheets, PublicCode } from './codes.tsx';
export { LivePanel } from './panel.tsx';
export { LiveStatus } from './status.tsx';
