// How long a member waits for people before bots sit in.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { whole } from '../../../../core/schemas.ts';
import { versioned } from '../../../../core/versioned.ts';
import { lobbyMessages } from '../../../../messages/club/page/lobby.ts';
import { CLUB_LIMITS } from '../../../../online/club/limits.ts';
import { Choice } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { Stored } from '../../../storage/stored.ts';
import type { ClubProps } from '../session.ts';

const WAITS = [0, 60, 300, null];
const TICK_MS = 250;

/** Seconds, or null to wait for people. */
export const wait = new Stored<number | null>(
  versioned({ name: 'club-wait', schema: v.nullable(whole(0, CLUB_LIMITS.wait)) }),
  () => 60,
);

export function WaitChoice({ onChange }: { readonly onChange?: (seconds: number | null) => void }): VNode {
  const { wait: label, waits } = inLanguage(lobbyMessages);
  return (
    <Choice
      label={label}
      value={wait.value}
      options={WAITS}
      name={(seconds) => (seconds === null ? waits.never : seconds ? `${seconds / 60} min` : waits.now)}
      onChange={(seconds) => ((wait.value = seconds), onChange?.(seconds))}
    />
  );
}

/** `deadline` is by the server's clock. A timer's role keeps screen readers from reading out every second. */
export function TimeLeft({ club: { client }, deadline }: ClubProps & { readonly deadline: number }): VNode {
  const secondsLeft = (): number => Math.max(0, Math.ceil((deadline - client.now()) / 1000));
  const [, setShown] = useState(0);
  useEffect(() => {
    const ticker = setInterval(() => setShown(secondsLeft()), TICK_MS);
    return () => clearInterval(ticker);
  }, [deadline]);
  const seconds = secondsLeft();
  return (
    <b class="countdown" role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </b>
  );
}
