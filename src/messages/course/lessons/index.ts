import type { Theme } from '../../../games/sueca/coach/themes.ts';
import type { Catalog } from '../../common/catalog.ts';
import { cardOrder } from './card-order.ts';
import { cashingAces } from './cashing-aces.ts';
import { countingTrumps } from './counting-trumps.ts';
import { drawingTrumps } from './drawing-trumps.ts';
import { endings } from './endings.ts';
import { establishing } from './establishing.ts';
import { following } from './following.ts';
import { guardingTheSeven } from './guarding-the-seven.ts';
import { holdingUp } from './holding-up.ts';
import { loading } from './loading.ts';
import { singleton } from './singleton.ts';
import { trumpOrDiscard } from './trump-or-discard.ts';
import { voids } from './voids.ts';
import { winningCheaply } from './winning-cheaply.ts';
import type { LessonText } from './text.ts';

export const LESSON_TEXTS: Readonly<Record<Theme, Catalog<LessonText>>> = {
  'card-order': cardOrder,
  following,
  'cashing-aces': cashingAces,
  'guarding-the-seven': guardingTheSeven,
  loading,
  'winning-cheaply': winningCheaply,
  'trump-or-discard': trumpOrDiscard,
  singleton,
  'counting-trumps': countingTrumps,
  voids,
  'drawing-trumps': drawingTrumps,
  establishing,
  'holding-up': holdingUp,
  endings,
};
