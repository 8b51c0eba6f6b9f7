import {startEngine} from './address.ts';
import {Archive} from './archive.ts';
import {find, wire} from './elements.ts';
import {type GameFile, onFileDropped} from './files.ts';
import {GamesScreen} from './games_screen.ts';
import {LifeScreen} from './life_screen.ts';
import {notify, report} from './notices.ts';
import {PlayScreen} from './play_screen.ts';
import {ReviewScreen} from './review_screen.ts';

const SCREENS = ['play', 'review', 'life', 'games'] as const;
type Screen = typeof SCREENS[number];

// With the slash, the browser finds no element to scroll to.
function currentScreen(): Screen {
  return SCREENS.find(screen => location.hash === `#/${screen}`) ?? 'play';
}

function go(screen: Screen): void {
  location.hash = `/${screen}`;
}

function startReview(file: GameFile): void {
  go('review');
  review.review(file);
  play.noteHelp(file.name).then(text => text && notify('help', text), report);
}

function showScreen(): void {
  const shown = currentScreen();
  for (const screen of SCREENS) {
    find(screen, HTMLElement).hidden = screen !== shown;
    find(`${screen}-tab`, HTMLElement).setAttribute('aria-current', screen === shown ? 'page' : 'false');
  }
  if (shown === 'life') life.enter();
  if (shown === 'games') games.enter();
}

const engine = startEngine();
const archive = new Archive(engine);
const review = new ReviewScreen();
const play = new PlayScreen(engine, archive, startReview);
const life = new LifeScreen(play);
const games = new GamesScreen(archive, {
  review: startReview,
  resume(name) {
    go('play');
    play.resume(name);
  },
});

wire('review-own', () => void play.stones().then(() => startReview(play.file())).catch(report));
onFileDropped(file => currentScreen() === 'life' ? life.open(file) : startReview(file));
addEventListener('hashchange', showScreen);
showScreen();

// Browsers allow it only over HTTPS and on loopback. It waits, to leave the network to the engine.
if ('serviceWorker' in navigator) {
  play.stones().then(() => navigator.serviceWorker.register('service_worker.js')).catch(console.warn);
}
