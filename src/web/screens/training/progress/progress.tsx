import './progress.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  bestGrade,
  DRILLS,
  examResult,
  percentRight,
  type Drill,
  type Sitting,
} from '../../../../training/progress/sittings.ts';
import { drillMessages, formatSeconds } from '../../../../messages/training/drills.ts';
import { flashMessages, gradeName } from '../../../../messages/training/flash-drill.ts';
import { suecaDrillMessages } from '../../../../messages/training/sueca-drills.ts';
import { progressMessages } from '../../../../messages/training/progress.ts';
import { Select } from '../../../components/select.tsx';
import { profile } from '../../../storage/progress.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Frame } from '../frame.tsx';
import { Level } from '../sueca/level.tsx';
import { Chart, formatDay } from './chart.tsx';
import { Files } from './files.tsx';
import { ProfileActions, ProfilePicker } from './profiles.tsx';

const LISTED = 8;

const TONES = { passed: 'good', failed: 'bad', unfinished: 'muted' } as const;

function Row({ sitting }: { readonly sitting: Sitting }): VNode {
  const { time, drill, detail, right, answers, pace } = sitting;
  const result = examResult(sitting);
  return (
    <tr>
      <td>{formatDay(time)}</td>
      <td>
        {drill === 'puzzle' ? inLanguage(suecaDrillMessages).level(Number(detail)) : detail}
        {result && (
          <b class={`exam-result ${TONES[result]}`}> {inLanguage(progressMessages).exams[result]}</b>
        )}
      </td>
      <td>
        {result !== 'unfinished' && <b>{percentRight(sitting)}% </b>}
        <span class="muted">
          ({right}/{answers})
        </span>
      </td>
      <td>{formatSeconds(pace, language.value)}</td>
    </tr>
  );
}

function Latest({ sittings }: { readonly sittings: readonly Sitting[] }): VNode {
  const { columns, latest } = inLanguage(progressMessages);
  return (
    <table class="figures">
      <caption>{latest}</caption>
      <thead>
        <tr>
          {[columns.date, columns.detail, columns.accuracy, columns.pace].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sittings
          .slice(-LISTED)
          .toReversed()
          .map((sitting) => (
            <Row key={sitting.time} sitting={sitting} />
          ))}
      </tbody>
    </table>
  );
}

export function ProgressScreen(): VNode {
  const [messages, shared] = [inLanguage(progressMessages), inLanguage(drillMessages)];
  const [chosen, setChosen] = useState<Drill>();
  const all = profile.value.sittings;
  const tried = DRILLS.filter((name) => all.some((sitting) => sitting.drill === name));
  const drill = tried.find((name) => name === chosen) ?? all.at(-1)?.drill;
  const sittings = all.filter((sitting) => sitting.drill === drill);
  // A few right answers of an exam that was given up would look like the best of all.
  const charted = sittings.filter((sitting) => examResult(sitting) !== 'unfinished');
  const best = bestGrade(all);
  return (
    <Frame title={shared.progress}>
      <ProfilePicker />
      {drill === undefined ? (
        <p class="panel muted centred">{messages.empty}</p>
      ) : (
        <section class="panel stack">
          <Select
            label={messages.columns.drill}
            value={drill}
            options={tried}
            name={(name) => shared.names[name]}
            onChange={setChosen}
          />
          {best && <b>{inLanguage(flashMessages).best(gradeName(best))}</b>}
          {drill === 'puzzle' && <Level stars={profile.value.stars} />}
          {charted.length > 0 && <Chart drill={drill} sittings={charted} />}
          <Latest sittings={sittings} />
        </section>
      )}
      <ProfileActions />
      <Files />
    </Frame>
  );
}
