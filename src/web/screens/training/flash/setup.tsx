import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../core/lists.ts';
import { secureRandom, seededRandom } from '../../../../core/random.ts';
import { drawSeed, formatExercise } from '../../../../training/drills/exercise.ts';
import { checkFlash, drawFlash, FLASH_LIMITS } from '../../../../training/drills/flash.ts';
import {
  EXAM,
  findGrade,
  gradeAfter,
  GRADES,
  passesExam,
  type Grade,
} from '../../../../training/drills/ladder.ts';
import { DEFAULT_ROUNDS } from '../../../../training/drills/limits.ts';
import type { Run } from '../../../../training/progress/run.ts';
import { bestGrade, type Totals } from '../../../../training/progress/sittings.ts';
import { drillMessages } from '../../../../messages/training/drills.ts';
import { describeFlash, flashMessages, gradeName } from '../../../../messages/training/flash-drill.ts';
import { linkTo } from '../../../app/router.ts';
import { Dial, stopsIn } from '../../../components/dial.tsx';
import { Choice, Form, Problem } from '../../../components/fields.tsx';
import { changeProfile, profile } from '../../../storage/progress.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { voice } from '../../../device/speech.ts';
import { Frame } from '../frame.tsx';
import type { Plan } from '../plan.ts';
import { OwnRounds } from '../rounds.tsx';
import { runAt, startRun } from '../under-way.ts';
import { FlashFields } from './fields.tsx';
import { flashPlan } from './plan.tsx';

/** No voice keeps up with less, so adapting further would only wind the setting down. */
const SPOKEN_INTERVAL = { ...FLASH_LIMITS.interval, min: 500 };

function ExamResult({ grade, totals }: { readonly grade: Grade; readonly totals: Totals }): VNode {
  const messages = inLanguage(flashMessages);
  const next = gradeAfter(grade);
  function tryNext({ name }: Grade): void {
    changeProfile({ grade: name });
    startRun(runAt('flash'));
  }
  if (!passesExam(totals)) return <p class="centred">{messages.failed(gradeName(grade), EXAM.pass)}</p>;
  return (
    <>
      <h3 class="good centred">{messages.passed(gradeName(grade))}</h3>
      {next && (
        <button class="button gold" onClick={() => tryNext(next)}>
          {messages.nextGrade}: {gradeName(next)}
        </button>
      )}
    </>
  );
}

function planFor({ seed, settings: chosen }: Run): Plan<readonly number[]> {
  const grade = findGrade(chosen.grade ?? '');
  const settings = grade?.settings ?? chosen.flash;
  const draw = (index: number, voids: number): number[] =>
    drawFlash(settings, seededRandom(`${seed} ${index + voids}`));
  if (grade !== undefined) {
    const conclude = (totals: Totals): VNode => <ExamResult grade={grade} totals={totals} />;
    return { ...flashPlan(settings), detail: grade.name, rounds: EXAM.rounds, draw, conclude };
  }
  const mode = voice.value === undefined ? 'seen' : chosen.voice;
  const range = mode === 'seen' ? FLASH_LIMITS.interval : SPOKEN_INTERVAL;
  return { ...flashPlan(settings, mode), rounds: DEFAULT_ROUNDS, draw, adapts: { of: 'flash', range } };
}

function LadderFields({ grade, best }: { readonly grade: Grade; readonly best: Grade | undefined }): VNode {
  const messages = inLanguage(flashMessages);
  return (
    <>
      <Dial
        label={messages.grade}
        value={GRADES.indexOf(grade)}
        stops={stopsIn({ min: 0, max: GRADES.length - 1 })}
        format={(index) => gradeName(at(GRADES, index))}
        onChange={(index) => changeProfile({ grade: at(GRADES, index).name })}
      />
      <p class="panel centred" aria-live="polite">
        {describeFlash(grade.settings, language.value)}
      </p>
      <p class="muted small">
        {messages.ladderHelp} {best && <b>{messages.best(gradeName(best))}</b>}
      </p>
    </>
  );
}

function FlashSetup(): VNode {
  const [messages, shared] = [inLanguage(flashMessages), inLanguage(drillMessages)];
  const [isReadable, setReadable] = useState(true);
  const [grade, best] = [findGrade(profile.value.grade ?? ''), bestGrade(profile.value.sittings)];
  const settings = grade?.settings ?? profile.value.flash;
  const impossible = checkFlash(settings);
  // Said beside Start too, since the field may be folded away.
  const problem = isReadable
    ? impossible && messages.problem(impossible)
    : `${messages.maxTotal}: ${messages.badTotal}`;
  const isPossible = problem === undefined;

  function openClass(): void {
    const seed = drawSeed(secureRandom());
    location.assign(linkTo('treino', 'turma', formatExercise({ settings, rounds: DEFAULT_ROUNDS, seed })));
  }

  function chooseLadder(isLadder: boolean): void {
    setReadable(true);
    changeProfile({ grade: isLadder ? ((gradeAfter(best) ?? best)?.name ?? null) : null });
  }

  return (
    <Frame title={shared.names.flash}>
      <Form onSubmit={() => isPossible && startRun(runAt('flash'))}>
        <Choice
          label={messages.mode}
          value={grade !== undefined}
          options={[false, true]}
          name={(isLadder) => (isLadder ? messages.ladder : messages.free)}
          onChange={chooseLadder}
        />
        {grade ? <LadderFields grade={grade} best={best} /> : <FlashFields onReadable={setReadable} />}
        <div class="stack actions">
          <Problem text={problem} />
          <div class="row even">
            <button class="button primary" disabled={!isPossible}>
              {shared.start}
            </button>
            <button type="button" class="button" disabled={!isPossible} onClick={openClass}>
              {messages.forClass}
            </button>
          </div>
        </div>
      </Form>
    </Frame>
  );
}

export function FlashScreen(): VNode {
  const cell = runAt('flash');
  const run = cell.value;
  if (run === undefined) return <FlashSetup />;
  const grade = findGrade(run.settings.grade ?? '');
  return (
    <Frame title={grade ? gradeName(grade) : inLanguage(drillMessages).names.flash}>
      <OwnRounds plan={planFor(run)} run={run} cell={cell} />
    </Frame>
  );
}
