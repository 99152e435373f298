import {
  Binary,
  ChartLine,
  Check,
  ChevronLeft,
  ChevronRight,
  CircleQuestionMark,
  Coins,
  Delete,
  File,
  House,
  KeyRound,
  Lightbulb,
  Minus,
  Percent,
  Plus,
  Scissors,
  Settings2,
  Spade,
  Star,
  Stone,
  Tally4,
  Timer,
  Trophy,
  Undo2,
  Users,
  X,
  PlayingCards,
  Club,
} from 'lucide-preact';
import type { VNode } from 'preact';

const ICONS = {
  back: ChevronLeft,
  forward: ChevronRight,
  home: House,
  close: X,
  settings: Settings2,
  hint: Lightbulb,
  why: CircleQuestionMark,
  undo: Undo2,
  cards: PlayingCards,
  people: Users,
  chart: ChartLine,
  plus: Plus,
  minus: Minus,
  erase: Delete,
  check: Check,
  comb: Tally4,
  trophy: Trophy,
  clock: Timer,
  spade: Spade,
  star: Star,
  key: KeyRound,
  chips: Coins,
  table: Club,
  percent: Percent,
  bits: Binary,
  rock: Stone,
  paper: File,
  scissors: Scissors,
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  const Drawing = ICONS[name];
  return <Drawing class="icon" aria-hidden="true" />;
}
