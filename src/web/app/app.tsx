import { useSignalEffect } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { controlMessages } from '../../messages/common/controls.ts';
import { shellMessages } from '../../messages/common/shell.ts';
import { Icon } from '../components/icon.tsx';
import { UndoBar } from '../components/undo.tsx';
import { Home } from '../screens/home/home.tsx';
import { RunningRoom } from '../screens/room/running.tsx';
import { Notices } from './notices.tsx';
import { inLanguage, language, settings } from '../storage/settings.ts';
import { reloadLatest } from './offline.ts';
import { goBack, hasWayBack, linkTo, route } from './router.ts';
import { isScreenName, SCREENS, type ScreenName, type ScreenProps } from './screens.ts';

function LazyScreen({ name, params }: ScreenProps & { readonly name: ScreenName }): VNode {
  const messages = inLanguage(shellMessages);
  const [loaded, setLoaded] = useState<{ Screen: ComponentType<ScreenProps> } | 'failed'>();
  useErrorBoundary((error) => {
    console.error(error);
    setLoaded('failed');
  });
  useEffect(() => void SCREENS[name]().then(setLoaded, () => setLoaded('failed')), [name]);
  if (loaded === undefined) return <p class="page muted loading">{messages.loading}</p>;
  if (loaded !== 'failed') return <loaded.Screen params={params} />;
  return (
    <div class="page stack" role="alert">
      <p>{messages.failed}</p>
      <button class="button primary" onClick={() => void reloadLatest()}>
        {messages.reload}
      </button>
    </div>
  );
}

function HomeLink({ icon }: { readonly icon: 'back' | 'home' }): VNode {
  return (
    <a class="icon-button" href={linkTo()} aria-label={inLanguage(shellMessages).home}>
      <Icon name={icon} />
    </a>
  );
}

function BackArrow(): VNode {
  return (
    <button class="icon-button" aria-label={inLanguage(controlMessages).back} onClick={goBack}>
      <Icon name="back" />
    </button>
  );
}

export function App(): VNode {
  const messages = inLanguage(shellMessages);
  const [name = '', ...params] = route.value;
  const path = route.value.join('/');
  const title = isScreenName(name) ? messages.titles[name] : 'Tento';
  const heading = useRef<HTMLHeadingElement>(null);
  const firstPath = useRef<string | undefined>(path);

  useSignalEffect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = settings.value.theme;
    document.documentElement.classList.toggle('four-colours', settings.value.fourColours);
  });
  useLayoutEffect(() => {
    document.title = title === 'Tento' ? `Tento · ${messages.tagline}` : `${title} · Tento`;
  });
  // A new screen is announced, and starts at its top, as a new page would.
  useEffect(() => {
    if (path === firstPath.current) return;
    firstPath.current = undefined;
    heading.current?.focus();
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <header class="top-bar">
        {name === '' ? (
          <img class="logo" src="icon.svg" alt="" />
        ) : hasWayBack.value ? (
          <BackArrow />
        ) : (
          <HomeLink icon="back" />
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {name !== '' && hasWayBack.value && <HomeLink icon="home" />}
        {name !== 'ajustes' && (
          <a class="icon-button" href={linkTo('ajustes')} aria-label={messages.titles.ajustes}>
            <Icon name="settings" />
          </a>
        )}
      </header>
      <main>
        <Notices />
        <RunningRoom />
        {name === '' && <Home />}
        {isScreenName(name) && <LazyScreen key={path} name={name} params={params} />}
        {name !== '' && !isScreenName(name) && <p class="page">{messages.notFound}</p>}
        <UndoBar />
      </main>
    </>
  );
}
