export { drawObstacles, type Board } from './board.ts';
export { drawNumbers, newRace, playTurn, rollFor, type Race } from './race.ts';
export { formatTrack, type TrackStyle } from './track.ts';
