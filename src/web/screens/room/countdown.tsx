import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const TICK_MS = 250;
const URGENT_SECONDS = 5;

function formatLeft(seconds: number): string {
  return seconds < 100
    ? `${seconds} s`
    : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A timer's role keeps screen readers from reading out every second. */
export function Countdown({ deadline }: { readonly deadline: number | undefined }): VNode | null {
  const secondsLeft = (): number => Math.max(0, Math.ceil(((deadline ?? 0) - Date.now()) / 1000));
  const [, setShown] = useState(0);
  useEffect(() => {
    const ticker = deadline === undefined ? undefined : setInterval(() => setShown(secondsLeft()), TICK_MS);
    return () => clearInterval(ticker);
  }, [deadline]);
  if (deadline === undefined) return null;
  return (
    <span class={`countdown ${secondsLeft() <= URGENT_SECONDS ? 'urgent' : ''}`} role="timer">
      {formatLeft(secondsLeft())}
    </span>
  );
}
