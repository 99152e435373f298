import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { keepOffline } from './app/offline.ts';
import { guardAgainstSecondTaps } from './app/second-tap.ts';

guardAgainstSecondTaps();
render(<App />, document.querySelector('#app') ?? document.body);
keepOffline();
