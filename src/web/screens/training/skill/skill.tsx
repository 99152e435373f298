import './skill.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LEVELS } from '../../../../games/sueca/bots/levels.ts';
import { formatNumber } from '../../../../messages/common/catalog.ts';
import { shellMessages } from '../../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../../messages/sueca/screens.ts';
import { describeLevel, skillMessages } from '../../../../messages/training/skill.ts';
import type { OwnDeal } from '../../../../training/skill/own-deals.ts';
import { LEVEL_LOSSES, levelRange, skillOf, type Skill } from '../../../../training/skill/skill.ts';
import { linkTo } from '../../../app/router.ts';
import { knownCosts } from '../../../storage/deal-costs.ts';
import { profile, progress } from '../../../storage/progress.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { ProfilePicker } from '../progress/profiles.tsx';
import { Habits } from './habits.tsx';
import { MOST_DEALS, reviewOwnDeals } from './reviewer.ts';
import { TrendPanel } from './trend.tsx';

function Headline({ skill }: { readonly skill: Skill }): VNode {
  const [messages, names] = [inLanguage(skillMessages), inLanguage(webSuecaMessages).setup.levels];
  const tenths = (value: number): string => formatNumber(value, language.value, 1);
  return (
    <section class="panel stack centred">
      <p>
        <span class="figure">{tenths(skill.lossPerDeal)}</span>
        {skill.margin95 !== null && <span class="margin muted"> ± {tenths(skill.margin95)}</span>}
        <br />
        <b>{messages.lost}</b>, {messages.over(skill.deals)}
      </p>
      <ol class="bot-levels">
        {LEVELS.map((level) => (
          <li key={level} aria-current={level === skill.level && levelRange(skill) !== undefined}>
            <span>{messages.bot(level)}</span> <b>{names[level]}</b>{' '}
            <span>{tenths(LEVEL_LOSSES[level])}</span>
          </li>
        ))}
      </ol>
      <p class="small">{describeLevel(skill, language.value)}</p>
    </section>
  );
}

function Report(): VNode {
  const messages = inLanguage(skillMessages);
  const [deals, setDeals] = useState<readonly OwnDeal[]>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    reviewOwnDeals(stop.signal, setDeals).catch(() => setFailed(true));
    return () => stop.abort();
  }, []);

  const known = knownCosts();
  const reviewed = (deals ?? []).flatMap((own) => {
    const cost = known.get(own.key);
    return cost ? [{ ...own, cost }] : [];
  });
  const costs = reviewed.map(({ cost }) => cost);
  const skill = skillOf(costs);
  return (
    <>
      {hasFailed && (
        <p class="panel bad" role="alert">
          {messages.failed}
        </p>
      )}
      {!hasFailed && deals === undefined && <p class="muted loading">{inLanguage(shellMessages).loading}</p>}
      {deals?.length === 0 && (
        <div class="panel stack centred">
          <p>{messages.empty}</p>
          <a class="button primary" href={linkTo('nova-partida')}>
            {messages.play}
          </a>
        </div>
      )}
      {!hasFailed && deals && reviewed.length < deals.length && (
        <label class="muted small">
          {messages.reviewing(reviewed.length, deals.length)}
          <progress max={deals.length} value={reviewed.length} />
        </label>
      )}
      {skill && (
        <div class="split">
          <div class="stack">
            <Headline skill={skill} />
            <TrendPanel costs={costs} />
          </div>
          <Habits habits={skill.themes} reviewed={reviewed} />
        </div>
      )}
    </>
  );
}

export function Screen(): VNode {
  const messages = inLanguage(skillMessages);
  return (
    <div class="page wide stack skill">
      {progress.value.profiles.length > 1 && <ProfilePicker />}
      <Report key={profile.value.name} />
      <details>
        <summary>{messages.how}</summary>
        <div class="stack small">
          {messages.method(MOST_DEALS).map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </div>
      </details>
    </div>
  );
}
