import type { ComponentChildren, VNode } from 'preact';
import { drillMessages } from '../../../messages/training/drills.ts';
import { linkTo } from '../../app/router.ts';
import { profile, progress } from '../../storage/progress.ts';
import { inLanguage } from '../../storage/settings.ts';
import { nameOf } from './progress/name.ts';

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A page under the menu of drills. On a shared device it says whose it is. */
export function Frame({ title, children }: Props): VNode {
  return (
    <div class="page stack training">
      <div class="row between">
        <h2 class="grow">
          {title}
          {progress.value.profiles.length > 1 && (
            <small class="muted">
              {' '}
              · <bdi>{nameOf(profile.value)}</bdi>
            </small>
          )}
        </h2>
        <a class="button compact" href={linkTo('treino')}>
          {inLanguage(drillMessages).all}
        </a>
      </div>
      {children}
    </div>
  );
}
