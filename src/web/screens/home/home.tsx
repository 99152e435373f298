import './home.css';
import type { VNode } from 'preact';
import { shellMessages } from '../../../messages/common/shell.ts';
import { linkTo } from '../../app/router.ts';
import { CardArt } from '../../components/card.tsx';
import { Icon } from '../../components/icon.tsx';
import { currentMatch, inLanguage } from '../../storage/settings.ts';

const FAN = [
  { rank: 'J', suit: 'C' },
  { rank: 'K', suit: 'D' },
  { rank: '7', suit: 'S' },
  { rank: 'A', suit: 'H' },
] as const;

const FEATURED = [
  ['sala', 'people'],
  ['treino', 'chart'],
] as const;

const REAL_CARDS = [
  ['pontos', 'cards'],
  ['marcador', 'comb'],
  ['torneio', 'trophy'],
  ['noite', 'clock'],
] as const;

const CASINO = [
  ['vinte-e-um', 'spade'],
  ['despoir', 'scissors'],
  ['trials', 'key'],
  ['fichas', 'chips'],
  ['poker', 'table'],
  ['taxa', 'percent'],
  ['nulos', 'bits'],
] as const;

function Tiles({
  screens,
}: {
  readonly screens: typeof FEATURED | typeof CASINO | typeof REAL_CARDS;
}): VNode {
  const { titles, blurbs } = inLanguage(shellMessages);
  return (
    <ul class={`tiles ${screens === FEATURED ? 'featured' : ''}`}>
      {screens.map(([name, icon]) => (
        <li key={name}>
          <a class="panel" href={linkTo(name)}>
            <Icon name={icon} />
            <h3>{titles[name]}</h3>
            <p class="muted small">{blurbs[name]}</p>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Home(): VNode {
  const { titles, blurbs, play, resume, others, realCards, promise } = inLanguage(shellMessages);
  return (
    <div class="page wide stack home">
      <div class="leaders">
        <section class="hero tiled">
          <div class="fan">
            {FAN.map((face) => (
              <CardArt key={face.rank} {...face} silent />
            ))}
          </div>
          <h2>{titles.sueca}</h2>
          <p>{blurbs.sueca}</p>
          <div class="hero-actions">
            <a class="button gold" href={linkTo('sueca')}>
              {currentMatch.value === undefined ? play : resume}
            </a>
            <a class="button outline compact" href={linkTo('nova-partida')}>
              {titles['nova-partida']}
            </a>
            <a class="button outline compact" href={linkTo('partidas')}>
              {titles.partidas}
            </a>
          </div>
        </section>
        <a class="race-tile" href={linkTo('soma')}>
          <span class="sum" aria-hidden="true">
            <b>7</b>+<b>3</b>+<b>9</b>
          </span>
          <h2>{titles.soma}</h2>
          <p>{blurbs.soma}</p>
        </a>
      </div>
      <Tiles screens={FEATURED} />
      <h2>{others}</h2>
      <Tiles screens={CASINO} />
      <h2>{realCards}</h2>
      <Tiles screens={REAL_CARDS} />
      <p class="muted small centred">{promise}</p>
    </div>
  );
}
