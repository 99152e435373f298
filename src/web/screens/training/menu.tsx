import type { VNode } from 'preact';
import { unsolved } from '../../../training/progress/mistakes.ts';
import { drillMessages } from '../../../messages/training/drills.ts';
import { linkTo } from '../../app/router.ts';
import { Icon, type IconName } from '../../components/icon.tsx';
import { profile } from '../../storage/progress.ts';
import { inLanguage } from '../../storage/settings.ts';
import { ProfilePicker } from './progress/profiles.tsx';

export function Menu(): VNode {
  const { names, blurbs, counting, progress } = inLanguage(drillMessages);
  const entries: readonly (readonly [string, IconName, string, string])[] = [
    ['flash', 'plus', names.flash, blurbs.flash],
    ['cartas', 'cards', counting, blurbs.counting],
    ['memoria', 'spade', names.memory, blurbs.memory],
    ['finais', 'hint', names.puzzle, blurbs.puzzle],
    ['erros', 'undo', names.mistake, blurbs.mistake(unsolved(profile.value.mistakes).length)],
    ['progresso', 'trophy', progress, blurbs.progress],
  ];
  return (
    <div class="page stack training">
      <ProfilePicker />
      <ul class="drills">
        {entries.map(([route, icon, title, blurb]) => (
          <li key={route}>
            <a class="panel" href={linkTo('treino', route)}>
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
