import type { ComponentType } from 'preact';
import type { shellMessages } from '../../messages/common/shell.ts';

export type ScreenName = keyof (typeof shellMessages)['en']['titles'];

export interface ScreenProps {
  /** What follows the screen's name in the route. */
  readonly params: readonly string[];
}

/** Each screen is a chunk of its own, fetched when it is first opened. */
export const SCREENS: Readonly<Record<ScreenName, () => Promise<{ Screen: ComponentType<ScreenProps> }>>> = {
  sueca: () => import('../screens/sueca/table.tsx'),
  'nova-partida': () => import('../screens/sueca/setup.tsx'),
  partidas: () => import('../screens/sueca/history.tsx'),
  desafio: () => import('../screens/sueca/invitation.tsx'),
  rever: () => import('../screens/review/review.tsx'),
  regras: () => import('../screens/course/rules.tsx'),
  curso: () => import('../screens/course/course.tsx'),
  dia: () => import('../screens/daily/daily.tsx'),
  sala: () => import('../screens/room/room.tsx'),
  clube: () => import('../screens/club/club.tsx'),
  soma: () => import('../screens/sum-race/race.tsx'),
  treino: () => import('../screens/training/training.tsx'),
  nivel: () => import('../screens/training/skill/skill.tsx'),
  pontos: () => import('../screens/points/points.tsx'),
  'vinte-e-um': () => import('../screens/blackjack/blackjack.tsx'),
  despoir: () => import('../screens/despoir/despoir.tsx'),
  trials: () => import('../screens/trials/trials.tsx'),
  fichas: () => import('../screens/chips/chips.tsx'),
  poker: () => import('../screens/poker/poker.tsx'),
  taxa: () => import('../screens/entry-fee/entry-fee.tsx'),
  nulos: () => import('../screens/nulos/nulos.tsx'),
  marcador: () => import('../screens/pad/pad.tsx'),
  torneio: () => import('../screens/tournament/tournament.tsx'),
  evento: () => import('../screens/live/live.tsx'),
  noite: () => import('../screens/night/night.tsx'),
  ajustes: () => import('../screens/settings/settings.tsx'),
};

export function isScreenName(name: string): name is ScreenName {
  return Object.hasOwn(SCREENS, name);
}
