import './board.css';
import type { VNode } from 'preact';
import type { Race } from '../../../games/sum-race/race.ts';
import { sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { inLanguage } from '../../storage/settings.ts';

const [COLUMNS, WIDTH, HEIGHT] = [6, 58, 42];

/** Where each pawn stands in its square, by the number of players, so that none hides another. */
const STANDS = [
  [[4, 2]],
  [
    [-8, 2],
    [12, 2],
  ],
  [
    [-13, 7],
    [2, -6],
    [15, 7],
  ],
  [
    [-15, 8],
    [-3, -7],
    [7, 8],
    [18, -7],
  ],
] as const;

/** The track snakes from the bottom left to the top. */
function centreIn(rows: number, square: number): [number, number] {
  const row = Math.floor(square / COLUMNS);
  const column = row % 2 === 0 ? square % COLUMNS : COLUMNS - 1 - (square % COLUMNS);
  return [(column + 0.5) * WIDTH, (rows - row - 0.5) * HEIGHT];
}

export function Board({ race, names }: { readonly race: Race; readonly names: readonly string[] }): VNode {
  const { onSquare } = inLanguage(sumRaceMessages);
  const [rows, last] = [Math.ceil(race.board.length / COLUMNS), race.board.length - 1];
  const centreOf = (square: number): [number, number] => centreIn(rows, square);
  const places = race.squares.map((square, index) => `${names[index]}: ${onSquare(square)}`);
  const blocked = [...race.board.keys()].filter((square) => race.board[square] === -1);
  const label = inLanguage(webGamesMessages).race.board(blocked.join(', '), places.join('; '));
  return (
    <svg class="board" viewBox={`0 0 ${COLUMNS * WIDTH} ${rows * HEIGHT}`} role="img" aria-label={label}>
      <polyline class="road" points={race.board.map((_, square) => centreOf(square).join()).join(' ')} />
      {race.board.map((value, square) => (
        <g
          key={square}
          transform={`translate(${centreOf(square).join()})`}
          class={square === last ? 'goal' : ''}
        >
          <rect
            class={value === -1 ? 'square blocked' : 'square'}
            x="-24"
            y="-17"
            width="48"
            height="34"
            rx="8"
          />
          <text x="-21" y="-6">
            {square}
          </text>
          {value === -1 && <path class="barrier" d="M-10 2h24M-6-1v13M10-1v13M-10 7h24" />}
          {square === last && <path class="flag" d="M0 12V-10l16 5-16 6" />}
        </g>
      ))}
      {race.squares.map((square, index) => {
        const [x, y] = centreOf(square);
        const [across, down] = STANDS[race.squares.length - 1]?.[index] ?? [0, 0];
        return (
          <g
            key={index}
            class={`pawn player-${index + 1}`}
            style={{ translate: `${x + across}px ${y + down}px` }}
          >
            <circle r={race.squares.length > 2 ? 9 : 11} />
            <text y="4.5" text-anchor="middle">
              {index + 1}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

/** Pips on a three-by-three grid, for each face. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { readonly face: number }): VNode {
  return (
    <svg class="die" viewBox="0 0 40 40" aria-hidden="true">
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {PIPS[face - 1]?.map((pip) => (
        <circle key={pip} cx={11 + 9 * (pip % 3)} cy={11 + 9 * Math.floor(pip / 3)} r="3.4" />
      ))}
    </svg>
  );
}
