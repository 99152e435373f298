import './setup.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_NAMES } from '../../../games/sueca/bots/characters.ts';
import { LEVELS } from '../../../games/sueca/bots/levels.ts';
import { DIRECTIONS, TABLE_STYLES } from '../../../games/sueca/rules/rules.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { coachMessages } from '../../../messages/sueca/coach.ts';
import { conventionMessages } from '../../../messages/sueca/conventions.ts';
import { linkTo, replaceWith } from '../../app/router.ts';
import { Portrait } from '../../components/card-table/portrait.tsx';
import { Conventions } from '../../components/conventions.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Choice, Form } from '../../components/fields.tsx';
import { setup, startMatch } from '../../storage/matches.ts';
import { currentMatch, inLanguage } from '../../storage/settings.ts';
import { update } from '../../storage/stored.ts';
import { RulesFields } from './rules-fields.tsx';

const BOT_SEATS = [1, 2, 3] as const;

export function Screen(): VNode {
  const coach = inLanguage(coachMessages);
  const labels = inLanguage(webSuecaMessages).setup;
  const { level, rules, direction } = setup.value;
  const { title } = inLanguage(conventionMessages);
  const [showsConventions, setShowsConventions] = useState(false);
  return (
    <>
      <Form class="page stack" onSubmit={() => replaceWith('sueca', startMatch())}>
        <div class="company tiled centred">
          {BOT_SEATS.map((seat) => (
            <Portrait key={seat} seat={seat} isBot name={BOT_NAMES[seat]} />
          ))}
          <p>{labels.company(BOT_NAMES[2], BOT_NAMES[1], BOT_NAMES[3])}</p>
        </div>
        <div class="panel stack">
          <Choice
            label={labels.level}
            value={level}
            options={LEVELS}
            name={(option) => labels.levels[option]}
            onChange={(chosen) => update(setup, { level: chosen })}
          />
          <button type="button" class="button compact" onClick={() => setShowsConventions(true)}>
            {title}
          </button>
          <RulesFields
            rules={rules}
            onChange={(chosen, preset) =>
              update(setup, { rules: chosen, direction: preset ? TABLE_STYLES[preset].direction : direction })
            }
          >
            <Choice
              label={labels.direction}
              value={direction}
              options={DIRECTIONS}
              name={(option) => labels.directions[option]}
              onChange={(chosen) => update(setup, { direction: chosen })}
            />
          </RulesFields>
        </div>
        <button class="button primary">{labels.start}</button>
        {currentMatch.value !== undefined && <p class="muted small centred">{labels.kept}</p>}
        <p class="small centred learn">
          {coach.newHere} <a href={linkTo('regras')}>{coach.rules}</a> ·{' '}
          <a href={linkTo('curso')}>{coach.course}</a>
        </p>
      </Form>
      {showsConventions && (
        <Dialog title={title} onClose={() => setShowsConventions(false)}>
          <Conventions />
        </Dialog>
      )}
    </>
  );
}
