import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { BOT_NAMES } from '../../../games/sueca/bots/characters.ts';
import type { Card } from '../../../games/sueca/rules/cards.ts';
import { tricksOf } from '../../../games/sueca/rules/deal.ts';
import { bySeat } from '../../../games/sueca/rules/seats.ts';
import { courseMessages } from '../../../messages/course/course.ts';
import { LESSON_TEXTS } from '../../../messages/course/lessons/index.ts';
import { LESSON_TITLES } from '../../../messages/course/titles.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { lessonToTake, placeAfter } from '../../../training/course/course.ts';
import { markOf, sceneIn, viewIn, type Exercise, type Lesson } from '../../../training/course/lesson.ts';
import { replaceWith } from '../../app/router.ts';
import { CardTable, Tool } from '../../components/card-table/card-table.tsx';
import { nameOf } from '../../components/card-table/faces.ts';
import type { Seating } from '../../components/card-table/seating.ts';
import { Dialog } from '../../components/dialog.tsx';
import { takeFocus } from '../../components/focus.ts';
import { Icon } from '../../components/icon.tsx';
import { playSound } from '../../device/sound.ts';
import { setup } from '../../storage/matches.ts';
import { changeProfile, profile } from '../../storage/progress.ts';
import { inLanguage } from '../../storage/settings.ts';
import { TrickList } from '../review/seat-view.tsx';
import { Ideas } from './lesson.tsx';

const PACE = { beat: 500, linger: 0 };

/** The lessons speak of the bots by name. */
function seatingOfLessons(): Seating {
  const names = bySeat((seat) => (seat === 0 ? inLanguage(tableMessages).you : BOT_NAMES[seat]));
  return { seat: 0, names, bots: [1, 2, 3], direction: setup.value.direction };
}

function LessonEnd({ lesson }: { readonly lesson: Lesson }): VNode {
  const [messages, titles] = [inLanguage(courseMessages), inLanguage(LESSON_TITLES)];
  const next = lessonToTake(profile.value.solved, lesson);
  return (
    <div class="deal-end panel stack centred">
      <span class="milestone done" aria-hidden>
        <Icon name="check" />
      </span>
      <div role="status">
        <h2>{messages.lessonDone}</h2>
        <p class="muted">{next ? inLanguage(LESSON_TEXTS[lesson.theme]).summary : messages.finished}</p>
      </div>
      {next && (
        <button ref={takeFocus} class="button primary" onClick={() => replaceWith('curso', next.theme)}>
          {messages.nextLesson(titles[next.theme])}
        </button>
      )}
      <button ref={next ? null : takeFocus} class="button" onClick={() => replaceWith('curso')}>
        {messages.all}
      </button>
    </div>
  );
}

interface Props {
  readonly lesson: Lesson;
  readonly exercise: Exercise;
}

export function ExerciseTable({ lesson, exercise }: Props): VNode {
  const [messages, { reviewing }] = [inLanguage(courseMessages), inLanguage(webSuecaMessages)];
  const { theme, exercises } = lesson;
  const [title, text] = [
    inLanguage(LESSON_TITLES)[theme],
    inLanguage(LESSON_TEXTS[theme]).exercises[exercise.id],
  ];
  const [answer, setAnswer] = useState<Card>();
  const [hasErred, setErred] = useState(false);
  const [isRevealed, setRevealed] = useState(false);
  const [isOver, setOver] = useState(false);
  const [open, setOpen] = useState<'idea' | 'tricks'>();
  const mark = answer && markOf(exercise, answer);
  const [seating, { done }] = [seatingOfLessons(), tricksOf(viewIn(exercise))];
  const shown = isRevealed && answer === undefined ? at(exercise.right, 0) : undefined;

  function play(card: Card): void {
    const { solved } = profile.value;
    playSound('card');
    setAnswer(card);
    if (markOf(exercise, card) !== 'right') setErred(true);
    else if (!solved.includes(exercise.id)) changeProfile({ solved: [...solved, exercise.id].toSorted() });
  }

  function goOn(): void {
    const place = placeAfter(lesson, exercise, profile.value.solved);
    if (place === undefined) setOver(true);
    else replaceWith('curso', theme, place + 1);
  }

  function verdict(): string {
    if (mark !== undefined) return mark === 'right' ? messages.right : messages.wrong;
    return shown ? messages.revealed(nameOf(shown)) : '';
  }

  const tools = (
    <>
      <Tool icon="why" label={messages.idea} onClick={() => setOpen('idea')} />
      <Tool
        icon="hint"
        label={messages.reveal}
        onClick={hasErred && mark !== 'right' && (() => (setAnswer(undefined), setRevealed(true)))}
      />
    </>
  );
  const scene = sceneIn(exercise, answer);
  return (
    <div class={`exercise ${mark ?? ''}`}>
      <h2 class="row between">
        <span>{title}</span>{' '}
        <small>{messages.place(exercises.indexOf(exercise) + 1, exercises.length)}</small>
      </h2>
      <CardTable
        scene={scene}
        seating={seating}
        pace={PACE}
        result={isOver && <LessonEnd lesson={lesson} />}
        note={text?.[mark ?? 'ask']}
        isGuided
        tools={tools}
        recall={
          <Tool icon="cards" label={messages.tricks} onClick={done.length > 0 && (() => setOpen('tricks'))} />
        }
        hinted={shown}
        onPlay={play}
      >
        <div class="row answered">
          <b role="status">{verdict()}</b>
          {mark === 'right' && !isOver && (
            <button ref={takeFocus} class="button compact gold" onClick={goOn}>
              {messages.next}
            </button>
          )}
          {mark !== undefined && mark !== 'right' && (
            <button ref={takeFocus} class="button compact" onClick={() => setAnswer(undefined)}>
              {reviewing.tryAgain}
            </button>
          )}
        </div>
      </CardTable>
      {open && (
        <Dialog title={open === 'idea' ? title : reviewing.earlier} onClose={() => setOpen(undefined)}>
          {open === 'idea' ? <Ideas lesson={lesson} /> : <TrickList tricks={done} names={seating.names} />}
        </Dialog>
      )}
    </div>
  );
}
