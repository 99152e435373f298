import './training.css';
import type { ComponentType, VNode } from 'preact';
import { THEMES } from '../../../games/sueca/coach/themes.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { profile } from '../../storage/progress.ts';
import { inLanguage } from '../../storage/settings.ts';
import { Classroom, isClassView } from './classroom/classroom.tsx';
import { CountScreen } from './count/setup.tsx';
import { FlashScreen } from './flash/setup.tsx';
import { Menu } from './menu.tsx';
import { ProgressScreen } from './progress/progress.tsx';
import { MemoryScreen } from './sueca/memory.tsx';
import { MistakesScreen } from './sueca/mistakes.tsx';
import { PuzzlesScreen } from './sueca/puzzles.tsx';

const DRILLS = new Map<string, ComponentType>([
  ['flash', FlashScreen],
  ['cartas', CountScreen],
  ['memoria', MemoryScreen],
  ['finais', PuzzlesScreen],
]);

export function Screen({ params: [name = '', link = ''] }: ScreenProps): VNode {
  if (name === '') return <Menu />;
  if (name === 'progresso') return <ProgressScreen />;
  if (name === 'erros')
    return <MistakesScreen key={profile.value.name} theme={THEMES.find((theme) => theme === link)} />;
  if (isClassView(name)) return <Classroom view={name} link={link} />;
  const Drill = DRILLS.get(name);
  if (Drill === undefined) return <p class="page">{inLanguage(shellMessages).notFound}</p>;
  return <Drill key={profile.value.name} />;
}
