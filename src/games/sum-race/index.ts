export { drawObstacles, type Board, type Length } from './board.ts';
export { computerAnswer, type Skill } from './computer.ts';
export { NO_HANDICAP, type Handicap } from './handicap.ts';
export { drawNumbers, newRace, playTurn, rollFor, type Race } from './race.ts';
export { formatTrack, type TrackStyle } from './track.ts';
