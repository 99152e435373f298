import './course.css';
import type { VNode } from 'preact';
import { shellMessages } from '../../../messages/common/shell.ts';
import { courseMessages } from '../../../messages/course/course.ts';
import { LESSON_TEXTS } from '../../../messages/course/lessons/index.ts';
import { LESSON_TITLES } from '../../../messages/course/titles.ts';
import { countSolved, isFinished, LESSONS, lessonToTake, PARTS } from '../../../training/course/course.ts';
import type { Lesson } from '../../../training/course/lesson.ts';
import { linkTo } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { Icon } from '../../components/icon.tsx';
import { profile } from '../../storage/progress.ts';
import { inLanguage } from '../../storage/settings.ts';
import { ProfilePicker } from '../training/progress/profiles.tsx';
import { ExerciseTable } from './exercise.tsx';
import { LessonPage } from './lesson.tsx';

function Entry({ lesson }: { readonly lesson: Lesson }): VNode {
  const { theme, exercises } = lesson;
  const done = countSolved(lesson, profile.value.solved);
  const isDone = done === exercises.length;
  return (
    <a class="panel" href={linkTo('curso', theme)}>
      <span class={`milestone ${isDone ? 'done' : ''}`} aria-hidden>
        {isDone ? <Icon name="check" /> : LESSONS.indexOf(lesson) + 1}
      </span>
      <h3>{inLanguage(LESSON_TITLES)[theme]}</h3>
      <span class="muted small">{inLanguage(LESSON_TEXTS[theme]).summary}</span>
      {done > 0 && (
        <b class={isDone ? 'unseen' : 'small'}>{inLanguage(courseMessages).solved(done, exercises.length)}</b>
      )}
    </a>
  );
}

function Contents({ isAstray }: { readonly isAstray: boolean }): VNode {
  const [messages, { titles }] = [inLanguage(courseMessages), inLanguage(shellMessages)];
  const { solved } = profile.value;
  const next = lessonToTake(solved);
  const done = LESSONS.filter((lesson) => isFinished(lesson, solved)).length;
  return (
    <div class="page wide stack course">
      {isAstray && <p role="alert">{messages.missing}</p>}
      <div class="baize stack banner">
        <p>{next ? messages.welcome : messages.finished}</p>
        <label class="small">
          <progress value={done} max={LESSONS.length} />
          {messages.progress(done, LESSONS.length)}
        </label>
        <div class="row wrap">
          {next ? (
            <a class="button gold" href={linkTo('curso', next.theme)}>
              {solved.length === 0 ? messages.begin : messages.goOn(inLanguage(LESSON_TITLES)[next.theme])}
            </a>
          ) : (
            <a class="button gold" href={linkTo('dia')}>
              {titles.dia}
            </a>
          )}
          <a class="button" href={linkTo('regras')}>
            {titles.regras}
          </a>
        </div>
      </div>
      {PARTS.map(({ name, lessons }) => (
        <section key={name} class="stack">
          <h2>{messages.parts[name]}</h2>
          <ol class="lessons">
            {lessons.map((lesson) => (
              <li key={lesson.theme}>
                <Entry lesson={lesson} />
              </li>
            ))}
          </ol>
        </section>
      ))}
      <ProfilePicker />
    </div>
  );
}

export function Screen({ params: [theme = '', number] }: ScreenProps): VNode {
  const lesson = LESSONS.find((other) => other.theme === theme);
  if (lesson === undefined) return <Contents isAstray={theme !== ''} />;
  const exercise = lesson.exercises[Number(number) - 1];
  return exercise ? <ExerciseTable lesson={lesson} exercise={exercise} /> : <LessonPage lesson={lesson} />;
}
