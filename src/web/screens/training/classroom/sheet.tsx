import './sheet.css';
import type { VNode } from 'preact';
import { sum } from '../../../../core/lists.ts';
import { formatExercise, sumsOf, type Exercise } from '../../../../training/drills/exercise.ts';
import { describeFlash, flashMessages } from '../../../../messages/training/flash-drill.ts';
import { formatTerm } from '../../../../messages/programs/sum-race.ts';
import { webGamesMessages } from '../../../../messages/programs/screens.ts';
import { linkTo } from '../../../app/router.ts';
import { inLanguage, language } from '../../../storage/settings.ts';

export function AnswerKey({ sums }: { readonly sums: readonly (readonly number[])[] }): VNode {
  return (
    <ol class="answer-key" style={{ '--steps': sums.length }}>
      {sums.map((numbers, index) => (
        <li key={index}>
          <b>{sum(numbers)}</b>
        </li>
      ))}
    </ol>
  );
}

/** The sums in columns, and their answers on a page of their own. */
export function Sheet({ exercise }: { readonly exercise: Exercise }): VNode {
  const messages = inLanguage(flashMessages);
  const [sums, title] = [sumsOf(exercise), messages.exercise(exercise.seed)];
  return (
    <div class="page wide stack handout">
      <div class="row even on-screen">
        <button class="button primary" onClick={() => print()}>
          {messages.print}
        </button>
        <a class="button" href={linkTo('treino', 'turma', formatExercise(exercise))}>
          {messages.leave}
        </a>
      </div>
      <section class="panel">
        <h2>{title}</h2>
        <p class="muted small">{describeFlash(exercise.settings, language.value, false)}</p>
        <p class="blanks">
          <span>{inLanguage(webGamesMessages).name}</span>
          <span>{messages.date}</span>
        </p>
        <ol class="sums" style={{ '--terms': exercise.settings.count }}>
          {sums.map((numbers, index) => (
            <li key={index}>
              {numbers.map((number, place) => (
                <span key={place}>{formatTerm(number)}</span>
              ))}
            </li>
          ))}
        </ol>
      </section>
      <section class="panel">
        <h2>
          {title} · {messages.answers}
        </h2>
        <AnswerKey sums={sums} />
      </section>
    </div>
  );
}
