// Cards can arrive faster than anyone reads them, so the table shows them in its own time.
import { useEffect, useState } from 'preact/hooks';
import { SEATS } from '../../../games/sueca/rules/seats.ts';
import { playSound } from '../../device/sound.ts';

/** Milliseconds for a card to arrive, and for a finished trick to stay. The server's bots wait longer. */
export const PACE = { beat: 700, linger: 1700 };
const CATCH_UP_MS = 150;

export interface Shown {
  readonly cards: number;
  /** The trick just finished is still on the table. */
  readonly lingers: boolean;
}

/** For one deal. It starts at the cards already played, and skips ahead if it falls two tricks behind. */
export function useShown(played: number): Shown {
  const [shown, setShown] = useState<Shown>({ cards: played, lingers: false });
  const isBehind = shown.cards < played;
  useEffect(() => {
    if (!shown.lingers) return undefined;
    const timer = setTimeout(() => setShown({ ...shown, lingers: false }), PACE.linger);
    return () => clearTimeout(timer);
  }, [shown]);
  useEffect(() => {
    if (shown.lingers || !isBehind) return undefined;
    const cards = played - shown.cards > 2 * SEATS.length ? played : shown.cards + 1;
    const lingers = cards % SEATS.length === 0;
    function show(): void {
      setShown({ cards, lingers });
      playSound(lingers ? 'trick' : 'card');
    }
    const timer = setTimeout(show, played - shown.cards > 1 ? CATCH_UP_MS : 0);
    return () => clearTimeout(timer);
  }, [shown, isBehind]);
  return shown;
}
