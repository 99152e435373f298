import { expect, test } from 'vitest';
import { randomDeal } from '../../../../test/support/sueca.ts';
import { PRESETS } from '../rules/rules.ts';
import { choicesOf } from '../rules/view.ts';
import { chooseCard } from './choose.ts';
import { botsRepeat } from './repeats.ts';

test('bots repeat a deal only at the level and with the seed that played it', () => {
  const deal = randomDeal(1, 40, (view) =>
    view.seat === 0 ? choicesOf(view)[0] : chooseCard(view, 1, 'abc'),
  );
  const played = {
    deal,
    rules: PRESETS.portugal,
    score: { games: [0, 0], ties: 0 },
    level: 1,
    botSeed: 'abc',
  };
  expect([played, { ...played, botSeed: 'abd' }, { ...played, level: 2 }].map(botsRepeat)).toEqual([
    true,
    false,
    false,
  ]);
});
