export const PROGRAMS = [
  { name: 'servir', aliases: ['serve'], load: () => import('./serve/index.ts') },
  { name: 'sala', aliases: ['room'], load: () => import('./room/index.ts') },
  { name: 'clube', aliases: ['club'], load: () => import('./club/index.ts') },
  { name: 'sueca', aliases: [], load: () => import('./sueca/index.ts') },
  { name: 'soma', aliases: ['sum-race', 'sum', 'race'], load: () => import('./sum-race/index.ts') },
  { name: 'vinte-e-um', aliases: ['blackjack'], load: () => import('./blackjack/index.ts') },
  { name: 'despoir', aliases: [], load: () => import('./despoir.ts') },
  { name: 'trials', aliases: [], load: () => import('./trials.ts') },
  { name: 'fichas', aliases: ['chips'], load: () => import('./chips.ts') },
  { name: 'taxa', aliases: ['entry-fee', 'fee'], load: () => import('./entry-fee.ts') },
  { name: 'poker', aliases: [], load: () => import('./poker.ts') },
  { name: 'nulos', aliases: ['mask'], load: () => import('./nulos.ts') },
] as const;
