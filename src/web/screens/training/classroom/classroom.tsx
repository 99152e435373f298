// One exercise for a whole class. Every view of it is drawn from the link alone.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { at, isOneOf } from '../../../../core/lists.ts';
import {
  formatExercise,
  parseExercise,
  sumsOf,
  type Exercise,
} from '../../../../training/drills/exercise.ts';
import { flashMessages } from '../../../../messages/training/flash-drill.ts';
import { linkTo } from '../../../app/router.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { flashPlan } from '../flash/plan.tsx';
import { Frame } from '../frame.tsx';
import { ProfilePicker } from '../progress/profiles.tsx';
import { Rounds } from '../rounds.tsx';
import { runAt, startRun } from '../under-way.ts';
import { Projector } from './projector.tsx';
import { Sheet } from './sheet.tsx';
import { Teacher } from './teacher.tsx';

const VIEWS = ['turma', 'exercicio', 'projetor', 'folha'] as const;
type View = (typeof VIEWS)[number];

export function isClassView(name: string): name is View {
  return isOneOf(VIEWS, name);
}

function Pupil({ exercise }: { readonly exercise: Exercise }): VNode {
  const sums = useMemo(() => sumsOf(exercise), [exercise]);
  const plan = {
    ...flashPlan(exercise.settings),
    rounds: sums.length,
    draw: (index: number) => at(sums, index),
  };
  // Each profile has its own place in the exercise, which leaving does not lose.
  const cell = runAt(formatExercise(exercise));
  const run = cell.value;
  useLayoutEffect(() => {
    if (run === undefined) startRun(cell);
  });
  return (
    <Frame title={inLanguage(flashMessages).exercise(exercise.seed)}>
      <ProfilePicker />
      {run && (
        <Rounds
          plan={plan}
          run={run}
          cell={cell}
          onLeave={() => location.assign(linkTo('treino', 'flash'))}
        />
      )}
    </Frame>
  );
}

export function Classroom({ view, link }: { readonly view: View; readonly link: string }): VNode {
  const messages = inLanguage(flashMessages);
  const exercise = useMemo(() => parseExercise(link), [link]);
  if (!exercise.ok)
    return (
      <Frame title={messages.forClass}>
        <p role="alert">{messages.badLink[exercise.problem]}</p>
      </Frame>
    );
  const Chosen = { turma: Teacher, exercicio: Pupil, projetor: Projector, folha: Sheet }[view];
  return <Chosen exercise={exercise.value} />;
}
