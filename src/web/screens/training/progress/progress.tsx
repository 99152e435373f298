import './progress.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DRILLS, percentRight, type Drill, type Sitting } from '../../../../training/progress/sittings.ts';
import { drillMessages, formatSeconds } from '../../../../messages/training/drills.ts';
import { progressMessages } from '../../../../messages/training/progress.ts';
import { Select } from '../../../components/select.tsx';
import { profile } from '../../../storage/progress.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Frame } from '../frame.tsx';
import { Chart, formatDay } from './chart.tsx';
import { Files } from './files.tsx';
import { ProfileActions, ProfilePicker } from './profiles.tsx';

const LISTED = 8;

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
            <tr key={sitting.time}>
              <td>{formatDay(sitting.time)}</td>
              <td>{sitting.detail}</td>
              <td>
                <b>{percentRight(sitting)}%</b>{' '}
                <span class="muted">
                  ({sitting.right}/{sitting.answers})
                </span>
              </td>
              <td>{formatSeconds(sitting.pace, language.value)}</td>
            </tr>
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
          <Chart drill={drill} sittings={sittings} />
          <Latest sittings={sittings} />
        </section>
      )}
      <ProfileActions />
      <Files />
    </Frame>
  );
}
