import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { keepOffline } from './app/offline.ts';
import { guardAgainstSecondTaps } from './app/second-tap.ts';
import { openTexts } from './storage/texts.ts';

guardAgainstSecondTaps();
void openTexts().then(() => render(<App />, document.querySelector('#app') ?? document.body));
keepOffline();
