import './portrait.css';
import type { VNode } from 'preact';
import type { Seat } from '../../../games/sueca/rules/seats.ts';

interface Props {
  readonly seat: Seat;
  readonly isBot?: boolean | undefined;
  readonly name: string;
}

/** The face of the seat's bot, or a person's initial. It always goes with the name, so it is not read out. */
export function Portrait({ seat, isBot, name }: Props): VNode {
  const initial = isBot ? undefined : /[\p{L}\p{N}\p{So}]/u.exec(name)?.[0];
  return <span class={`portrait at-${seat} ${isBot ? 'bot' : ''}`} data-initial={initial} aria-hidden />;
}
