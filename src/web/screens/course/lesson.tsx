import type { VNode } from 'preact';
import { courseMessages } from '../../../messages/course/course.ts';
import { LESSON_TEXTS } from '../../../messages/course/lessons/index.ts';
import { LESSON_TITLES } from '../../../messages/course/titles.ts';
import { countSolved, LESSONS, lessonToTake, placeToResume } from '../../../training/course/course.ts';
import type { Lesson } from '../../../training/course/lesson.ts';
import { linkTo } from '../../app/router.ts';
import { faceOf } from '../../components/card-table/faces.ts';
import { CardArt } from '../../components/card.tsx';
import { Icon } from '../../components/icon.tsx';
import { profile } from '../../storage/progress.ts';
import { inLanguage } from '../../storage/settings.ts';

export function Ideas({ lesson }: { readonly lesson: Lesson }): VNode {
  return (
    <>
      {inLanguage(LESSON_TEXTS[lesson.theme]).ideas.map((idea) => (
        <p key={idea}>{idea}</p>
      ))}
    </>
  );
}

export function LessonPage({ lesson }: { readonly lesson: Lesson }): VNode {
  const [messages, titles] = [inLanguage(courseMessages), inLanguage(LESSON_TITLES)];
  const { theme, emblem, exercises } = lesson;
  const { solved } = profile.value;
  const done = countSolved(lesson, solved);
  const isDone = done === exercises.length;
  const next = isDone ? lessonToTake(solved, lesson) : undefined;
  const onwards = done === 0 ? messages.practise : messages.resume;
  return (
    <div class="page stack course">
      <div class="baize row between banner">
        <div>
          <p class="muted small">{messages.lesson(LESSONS.indexOf(lesson) + 1, LESSONS.length)}</p>
          <h2>{titles[theme]}</h2>
        </div>
        <div class="emblem">
          {emblem.map((card) => (
            <CardArt key={card} {...faceOf(card)} silent />
          ))}
        </div>
      </div>
      <Ideas lesson={lesson} />
      <a
        class={`button ${isDone ? '' : 'primary'}`}
        href={linkTo('curso', theme, placeToResume(lesson, solved) + 1)}
      >
        {isDone ? messages.again : onwards}
      </a>
      <ol class="row milestones" aria-label={messages.exercises}>
        {exercises.map(({ id }, place) => (
          <li key={id}>
            <a
              class={`milestone ${solved.includes(id) ? 'done' : ''}`}
              href={linkTo('curso', theme, place + 1)}
              aria-label={messages.exercise(place + 1, solved.includes(id))}
            >
              {solved.includes(id) ? <Icon name="check" /> : place + 1}
            </a>
          </li>
        ))}
      </ol>
      {next && (
        <a class="button primary" href={linkTo('curso', next.theme)}>
          {messages.nextLesson(titles[next.theme])}
        </a>
      )}
      <a class="button" href={linkTo('curso')}>
        {messages.all}
      </a>
    </div>
  );
}
