import './sueca.css';
import type { VNode } from 'preact';
import { times } from '../../../../core/lists.ts';
import { levelFor, PUZZLE_LEVELS, STARS_A_LEVEL } from '../../../../training/drills/puzzle-levels.ts';
import { suecaDrillMessages } from '../../../../messages/training/sueca-drills.ts';
import { Icon } from '../../../components/icon.tsx';
import { inLanguage } from '../../../storage/settings.ts';

export function Level({ stars }: { readonly stars: number }): VNode {
  const messages = inLanguage(suecaDrillMessages);
  const earned = stars - STARS_A_LEVEL * (levelFor(stars) - PUZZLE_LEVELS.min);
  return (
    <div class="row">
      <b class="small">{messages.level(levelFor(stars))}</b>
      <span class="row puzzle-stars" role="img" aria-label={messages.stars(earned, STARS_A_LEVEL)}>
        {times(STARS_A_LEVEL, (star) => (
          <span key={star} class={star < earned ? 'earned' : ''}>
            <Icon name="star" />
          </span>
        ))}
      </span>
    </div>
  );
}
