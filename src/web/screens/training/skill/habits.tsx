import type { VNode } from 'preact';
import type { Theme } from '../../../../games/sueca/coach/themes.ts';
import { formatNumber } from '../../../../messages/common/catalog.ts';
import { LESSON_TITLES } from '../../../../messages/course/titles.ts';
import { skillMessages } from '../../../../messages/training/skill.ts';
import { mistakeAt, queueAgain } from '../../../../training/progress/mistakes.ts';
import type { OwnDeal } from '../../../../training/skill/own-deals.ts';
import { HABITS_SHOWN, type DealCost, type Habit } from '../../../../training/skill/skill.ts';
import { linkTo } from '../../../app/router.ts';
import { changeProfile, profile } from '../../../storage/progress.ts';
import { inLanguage, language } from '../../../storage/settings.ts';

export interface Reviewed extends OwnDeal {
  readonly cost: DealCost;
}

function queuePractice(reviewed: readonly Reviewed[], theme: Theme): void {
  const found = reviewed.flatMap(({ deal, stakes, cost }) =>
    cost.mistakes.filter((lapse) => lapse.theme === theme).map((lapse) => mistakeAt(deal, lapse, stakes)),
  );
  changeProfile({ mistakes: queueAgain(profile.value.mistakes, found) });
}

export function Habits({
  habits,
  reviewed,
}: {
  readonly habits: readonly Habit[];
  readonly reviewed: readonly Reviewed[];
}): VNode {
  const [messages, titles] = [inLanguage(skillMessages), inLanguage(LESSON_TITLES)];
  return (
    <section class="panel stack">
      <h2>{messages.habits}</h2>
      {habits.length === 0 ? (
        <p class="muted">{messages.noHabits}</p>
      ) : (
        <ol class="habits">
          {habits.slice(0, HABITS_SHOWN).map(({ theme, loss, mistakes }) => (
            <li key={theme}>
              <h3>{titles[theme]}</h3>
              <p class="muted small">{messages.habit(formatNumber(loss, language.value, 1), mistakes)}</p>
              <p class="row even">
                <a
                  class="button compact"
                  href={linkTo('curso', theme)}
                  aria-label={messages.lessonOn(titles[theme])}
                >
                  {messages.lesson}
                </a>
                <a
                  class="button compact primary"
                  href={linkTo('treino', 'erros', theme)}
                  aria-label={messages.practiseTheme(titles[theme])}
                  onClick={() => queuePractice(reviewed, theme)}
                >
                  {messages.practise}
                </a>
              </p>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
