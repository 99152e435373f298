import type { VNode } from 'preact';
import { unsolved } from '../../../training/progress/mistakes.ts';
import { drillMessages } from '../../../messages/training/drills.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { linkTo } from '../../app/router.ts';
import { Icon, type IconName } from '../../components/icon.tsx';
import { profile } from '../../storage/progress.ts';
import { inLanguage } from '../../storage/settings.ts';
import { ProfilePicker } from './progress/profiles.tsx';
import { useBackgroundReview } from './skill/use-background-review.ts';

export function Menu(): VNode {
  const { names, blurbs, counting, progress } = inLanguage(drillMessages);
  useBackgroundReview();
  const entries: readonly (readonly [readonly string[], IconName, string, string])[] = [
    [['treino', 'flash'], 'plus', names.flash, blurbs.flash],
    [['treino', 'cartas'], 'cards', counting, blurbs.counting],
    [['treino', 'memoria'], 'spade', names.memory, blurbs.memory],
    [['treino', 'finais'], 'hint', names.puzzle, blurbs.puzzle],
    [['treino', 'erros'], 'undo', names.mistake, blurbs.mistake(unsolved(profile.value.mistakes).length)],
    [['nivel'], 'chart', inLanguage(shellMessages).titles.nivel, blurbs.skill],
    [['treino', 'progresso'], 'trophy', progress, blurbs.progress],
  ];
  return (
    <div class="page stack training">
      <ProfilePicker />
      <ul class="drills">
        {entries.map(([route, icon, title, blurb]) => (
          <li key={title}>
            <a class="panel" href={linkTo(...route)}>
              <Icon name={icon} />
              <h2>{title}</h2>
              <span class="muted small">{blurb}</span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
