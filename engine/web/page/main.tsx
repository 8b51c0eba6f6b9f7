import {render} from 'preact';

import {onFileDropped} from './files.ts';
import {GamesScreen} from './screens/games.tsx';
import {LearnScreen} from './screens/learn.tsx';
import {PlayScreen} from './screens/play.tsx';
import {PracticeScreen} from './screens/practice.tsx';
import {ProgressScreen} from './screens/progress.tsx';
import {StudyScreen} from './screens/study.tsx';
import {WelcomeScreen} from './screens/welcome.tsx';
import {changed, dismiss, isBusy, notices, onChange, report, track} from './state/changes.ts';
import {player} from './state/engines.ts';
import {moveOldStorage} from './state/old_storage.ts';
import {openFile} from './state/open_file.ts';
import {preferences} from './state/preferences.ts';
import {SCREENS, route} from './state/route.ts';
import {openStore} from './state/store.ts';

const VIEWS = {
  learn: LearnScreen, play: PlayScreen, practise: PracticeScreen, study: StudyScreen, games: GamesScreen,
  progress: ProgressScreen,
};

function Page() {
  const screen = route().screen ?? (preferences.value.isWelcomed ? 'play' : undefined);
  const View = screen ? VIEWS[screen] : WelcomeScreen;
  const title = screen ? SCREENS[screen] : 'Welcome';
  document.title = `${title} – Tobi`;
  return <>
    <header class="top">
      <img src="icon.svg" alt="" width="24" height="24"/><b>Tobi</b>
      <nav aria-label="Screens">{Object.entries(SCREENS).map(([name, text]) =>
        <a href={`#/${name}`} aria-current={name === screen ? 'page' : undefined}>{text}</a>)}</nav>
    </header>
    <div id="notices" role="alert">{[...notices].map(([topic, text]) =>
      <div class="notice" key={topic}><p>{text}</p><button onClick={() => dismiss(topic)}>Dismiss</button></div>)}</div>
    <main id={screen ?? 'welcome'} tabIndex={-1}><h1 class="tobi-spoken">{title}</h1><View/></main>
  </>;
}

function draw(app: HTMLElement): void {
  const focused = document.activeElement;
  render(<Page/>, app);
  // A button that goes away must not drop the keyboard's focus to the top of the page.
  if (focused?.isConnected === false && document.activeElement === document.body) {
    (app.querySelector<HTMLElement>('.controls button') ?? app.querySelector('main'))?.focus({preventScroll: true});
  }
  app.dataset.busy = String(isBusy());
}

async function start(app: HTMLElement): Promise<void> {
  const hasEngine = player().ask('setting', {name: 'threads', value: '1'}).catch(report);
  track(hasEngine);
  await openStore();
  await moveOldStorage();
  let isDue = false;
  onChange(() => {
    app.dataset.busy = 'true';
    if (!isDue) queueMicrotask(() => {
      isDue = false;
      draw(app);
    });
    isDue = true;
  });
  addEventListener('hashchange', changed);
  onFileDropped(openFile);
  changed();
  await hasEngine;
  // Browsers allow it only over HTTPS and on loopback. It has waited, to leave the network to the engine.
  await navigator.serviceWorker?.register('service_worker.js');
}

start(document.getElementById('app') ?? document.body).catch(console.warn);
