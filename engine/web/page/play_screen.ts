import {Board, pointName} from '../../review/viewer/board.js';
import {html} from '../../review/viewer/dom.js';
import type {Archive} from './archive.ts';
import {countSheet} from './count_sheet.ts';
import {find, setUsable, wire} from './elements.ts';
import type {Engine} from './engine.ts';
import {type GameFile, saveFile} from './files.ts';
import {Game} from './game.ts';
import {NewGameDialog} from './new_game_dialog.ts';
import {report} from './notices.ts';
import type {Color, Count, Stones} from './protocol.ts';
import {WHY_ILLEGAL, counted, leadText, opponent, rankText, resultText, rulesText} from './words.ts';

const FIRST_SIZE = 9;
const WELCOME = 'You are Black. Pick a crossing to play your first stone. Surround more of the ' +
  'board than Tobi does; stones with no empty point beside them are captured.';
const HELP_NOTICE = 'A game with hints leaves your place on the ladder alone.';

function ownership(count: Count, size: number): number[] {
  return Array.from({length: size * size}, (_, index) => {
    const point = pointName(index, size);
    return Number(count.black.points.includes(point)) - Number(count.white.points.includes(point));
  });
}

/** A game against Tobi: the board, the buttons, and what is said about each move. */
export class PlayScreen {
  readonly #screen = find('play', HTMLElement);
  readonly #board = new Board(find('play-board', HTMLElement), point => this.#pick(point));
  readonly #archive: Archive;
  readonly #game: Game;
  readonly #buttons: {element: HTMLElement; isShown: () => boolean}[] = [];
  // One action runs at a time, with Tobi's answer to it.
  #queue = Promise.resolve();
  #queued = 0;
  #said: string[] = [];
  #hint: string | undefined;

  constructor(engine: Engine, archive: Archive, review: (file: GameFile) => void) {
    this.#archive = archive;
    const game = this.#game = new Game(engine, archive);
    const isPlaying = () => game.phase === 'player' || game.phase === 'tobi';
    const isCounting = () => game.phase === 'counting';
    this.#add('pass', isPlaying, () => this.#move('pass'));
    this.#add('undo', isPlaying, () => this.#undo());
    this.#add('hint', isPlaying, () => this.#askHint());
    this.#add('resign', isPlaying, async () => {
      if (confirm('Resign this game?')) await game.resign(game.match.color);
    });
    this.#add('accept', isCounting, () => game.acceptCount());
    this.#add('play-on', isCounting, () => this.#undo());

    const dialog = new NewGameDialog(engine, archive, (terms, greeting) => this.#run(async () => {
      await game.start(terms);
      this.#said = [greeting];
    }));
    const whenOpen = (action: () => unknown) => () =>
      void this.#queue.then(() => game.isOpen && action()).catch(report);
    wire('new-game', whenOpen(() => dialog.open(game.match.size, game.match.rules)));
    wire('save-game', whenOpen(() => saveFile(this.#fileName(), game.match.sgf)));
    wire('review-game', whenOpen(() => review(this.file())));

    const bookmark = archive.bookmark();
    // A newcomer need not wait for the engine: their first pick is played once it is there.
    this.#board.show({size: FIRST_SIZE, black: [], white: [], ...(bookmark ? {} : {pick: 'black'})});
    find('play-status', HTMLElement).textContent = bookmark ? 'Opening your game…' : WELCOME;
    this.#run(async () => {
      if (bookmark && await game.resume(bookmark)) return;
      const {rank, handicap} = await archive.standing(await archive.record(), FIRST_SIZE);
      await game.start({size: FIRST_SIZE, rules: 'japanese', rank, color: 'black', stones: handicap});
      this.#said = [WELCOME];
    });
  }

  resume(name: string): void {
    this.#run(async () => {
      if (name !== this.#game.name) await this.#game.resume({game: name, corrections: []});
    });
  }

  /** Once the game is open, and Tobi has moved. */
  async stones(): Promise<Stones> {
    await this.#queue;
    return this.#game.match;
  }

  file(): GameFile {
    return {name: this.#fileName(), content: new Blob([this.#game.match.sgf])};
  }

  #fileName(): string {
    return `tobi-${this.#game.name ?? 'game'}.sgf`;
  }

  #add(id: string, isShown: () => boolean, action: () => Promise<void>): void {
    const element = wire(id, () => {
      if (this.#queued === 0 && this.#game.isOpen) this.#run(action);
    });
    this.#buttons.push({element, isShown});
  }

  #run(action: () => Promise<void>): void {
    ++this.#queued;
    this.#screen.dataset.busy = 'true';
    this.#queue = this.#queue.then(async () => {
      this.#said = [];
      this.#hint = undefined;
      await action();
      if (this.#game.isOpen) await this.#goOn();
    }).catch(report).finally(() => {
      this.#screen.dataset.busy = String(--this.#queued > 0);
      this.#show('');
    });
  }

  #pick(point: string): void {
    if (this.#queued > (this.#game.isOpen ? 0 : 1)) return;
    this.#run(async () => {
      if (!this.#game.isOpen) return;
      if (this.#game.phase === 'player') await this.#move(point);
      else if (this.#game.phase === 'counting') await this.#correct(point);
    });
  }

  async #move(point: string): Promise<void> {
    const {color, prisoners, passes} = this.#game.match;
    if (point === 'pass' && passes > 0) this.#show('Counting…');
    const legality = await this.#game.play(point);
    if (legality === 'legal') this.#tellCaptures('You capture', color, prisoners[color]);
    else this.#said.push(`${point} ${WHY_ILLEGAL[legality]}`);
  }

  async #goOn(): Promise<void> {
    const game = this.#game;
    if (game.phase === 'tobi') {
      const tobi = opponent(game.match.color);
      const before = game.match.prisoners[tobi];
      this.#show('Tobi is thinking…');
      const move = await game.letTobiMove();
      this.#said.push(move === 'resign' ? 'Tobi resigns.'
        : move !== 'pass' ? `Tobi plays ${move}.`
          : game.count ? 'Tobi passes too.' : 'Tobi passes. If you pass too, the game is counted.');
      this.#tellCaptures('It captures', tobi, before);
    }
    if (game.phase === 'over') {
      const standing = await this.#archive.standing(await this.#archive.record(), game.match.size);
      this.#said.push(game.match.had_help ? HELP_NOTICE : '', standing.text);
    }
  }

  #tellCaptures(opening: string, captor: Color, before: number): void {
    const stones = this.#game.match.prisoners[captor] - before;
    if (stones > 0) this.#said.push(`${opening} ${counted(stones, 'stone')}.`);
  }

  async #undo(): Promise<void> {
    if (this.#game.movesToUndo > 0) await this.#game.undo();
    else this.#said.push('You have no move to take back.');
  }

  async #askHint(): Promise<void> {
    this.#show('Tobi is looking for your best move…');
    const isFirst = !this.#game.match.had_help;
    this.#hint = await this.#game.hint();
    this.#said.push(this.#hint === 'pass' ? 'Hint: pass. There is nothing left to gain.' : `Hint: ${this.#hint}.`);
    if (isFirst) this.#said.push(HELP_NOTICE);
  }

  async #correct(point: string): Promise<void> {
    const {match, count} = this.#game;
    if (count?.every_stone_alive) {
      this.#said.push('Under these rules every stone counts. Play on to capture the dead ones.');
    } else if (match.black.includes(point) || match.white.includes(point)) {
      await this.#game.correct(point);
    } else {
      this.#said.push(`There is no stone at ${point}.`);
    }
  }

  #prompt(): string {
    const {phase, count, match} = this.#game;
    if (phase === 'over') return resultText(match);
    if (!count) return phase === 'player' ? 'Your move.' : '';
    return `The count: ${leadText(count.result)}.`;
  }

  #countingHelp(): string[] {
    const {phase, count} = this.#game;
    if (phase !== 'counting' || !count) return [];
    return [count.every_stone_alive ? '' : 'Faint stones are dead. Pick a stone to mark it dead or alive.',
            count.is_finished ? '' : 'Some borders or groups are not settled: you may want to play on.'];
  }

  #show(doing: string): void {
    if (!this.#game.isOpen) return;
    const {match, phase, count} = this.#game;
    this.#screen.dataset.phase = phase;
    this.#showBoard(Boolean(doing));
    for (const [id, color, name] of [['you', match.color, 'You'],
      ['tobi', opponent(match.color), `Tobi, ${rankText(match.rank)}`]] as const) {
      find(id, HTMLElement).replaceChildren(
        html('b', '', html('span', `dot ${color}`), name),
        html('span', 'faint', counted(match.prisoners[color], 'prisoner')));
    }
    find('terms', HTMLElement).textContent = `${match.size}×${match.size} against ${match.terms}. ` +
      `${rulesText(match.rules)} rules, komi ${match.komi}.`;
    find('play-status', HTMLElement).replaceChildren(
      html('b', '', doing || this.#prompt()), ' ', [...this.#said, ...this.#countingHelp()].join(' ').trim());
    find('count', HTMLElement).replaceChildren(...(count ? countSheet(count) : []));
    for (const {element, isShown} of this.#buttons) {
      element.hidden = !isShown();
      setUsable(element, !doing);
    }
    find('new-game', HTMLElement).classList.toggle('primary', phase === 'over');
  }

  #showBoard(isBusy: boolean): void {
    const {match, phase, count} = this.#game;
    const {size, black, white} = match;
    const last = match.moves.at(-1)?.point;
    // It keeps the keyboard's focus while Tobi thinks.
    const pick = phase === 'player' && !isBusy ? match.color : 'point';
    this.#board.show({
      size, black, white,
      marks: this.#hint ? [{point: this.#hint, kind: 'good', text: '?'}] : [],
      ...(last ? {last} : {}),
      ...(count ? {dead: count.dead, ownership: ownership(count, size)} : {}),
      ...(phase === 'over' ? {} : {pick}),
    });
  }
}
