import {Board, pointName} from '../../core/review/viewer/board.js';
import {html} from '../../core/review/viewer/dom.js';
import type {Archive} from './archive.ts';
import {countSheet} from './count_sheet.ts';
import {find, setUsable, wire} from './elements.ts';
import {type Engine, Refusal} from './engine.ts';
import {type GameFile, saveFile} from './files.ts';
import {Game} from './game.ts';
import {NewGameDialog} from './new_game_dialog.ts';
import {report} from './notices.ts';
import type {Count, Match} from './protocol.ts';
import {counted, opponent, rankText, rulesText} from './words.ts';

const FIRST_SIZE = 9;
const WELCOME = 'You are Black. Pick a crossing to play your first stone. Surround more of the ' +
  'board than Tobi does; stones with no empty point beside them are captured.';

function ownership(count: Count, size: number): number[] {
  return Array.from({length: size * size}, (_, index) => {
    const point = pointName(index, size);
    return Number(count.black.points.includes(point)) - Number(count.white.points.includes(point));
  });
}

function countingHelp(count: Count): string[] {
  return [count.every_stone_alive ? '' : 'Faint stones are dead. Pick a stone to mark it dead or alive.',
          count.is_finished ? '' : 'Some borders or groups are not settled: you may want to play on.'];
}

/** A game against Tobi: the board, the buttons, and what is said about each move. */
export class PlayScreen {
  readonly #screen = find('play', HTMLElement);
  readonly #board = new Board(find('play-board', HTMLElement), point => this.#pick(point));
  readonly #archive: Archive;
  readonly #game: Game;
  readonly #buttons: {element: HTMLElement; phases: Match['phase'][]}[] = [];
  // One action runs at a time, with Tobi's answer to it.
  #queue = Promise.resolve();
  #queued = 0;

  constructor(engine: Engine, archive: Archive, review: (file: GameFile) => void) {
    this.#archive = archive;
    const game = this.#game = new Game(engine, archive, () => this.#show('Tobi is thinking…'));
    this.#add('pass', ['player', 'tobi'], () => game.act('pick', {point: 'pass'}));
    this.#add('undo', ['player', 'tobi'], () => game.act('undo', {}));
    this.#add('hint', ['player', 'tobi'], () => {
      this.#show('Tobi is looking for your best move…');
      return game.act('hint', {});
    });
    this.#add('resign', ['player', 'tobi'], async () => {
      if (confirm('Resign this game?')) await game.act('resign', {});
    });
    this.#add('accept', ['counting'], () => game.act('accept_count', {}));
    this.#add('play-on', ['counting'], () => game.act('play_on', {}));

    const dialog = new NewGameDialog(engine, archive, terms => this.#run(() => game.start(terms)));
    const whenOpen = (action: (match: Match) => unknown) => () =>
      void this.#queue.then(() => game.match && action(game.match)).catch(report);
    wire('new-game', whenOpen(({size, rules}) => dialog.open(size, rules)));
    wire('save-game', whenOpen(({sgf}) => saveFile(this.file().name, sgf)));
    wire('review-game', whenOpen(() => review(this.file())));

    const bookmark = archive.bookmark();
    // A newcomer need not wait for the engine: their first pick is played once it is there.
    this.#board.show({size: FIRST_SIZE, black: [], white: [], ...(bookmark ? {} : {pick: 'black'})});
    find('play-status', HTMLElement).textContent = bookmark ? 'Opening your game…' : WELCOME;
    this.#run(async () => {
      if (bookmark && await game.resume(bookmark)) return;
      const {rank = '', handicap = 0} = await archive.standing(FIRST_SIZE) ?? {};
      await game.start({size: FIRST_SIZE, rules: 'japanese', rank, color: 'black', stones: handicap});
      game.match?.said.unshift(WELCOME);
    });
  }

  resume(name: string): void {
    this.#run(async () => {
      if (name !== this.#game.name) await this.#game.resume({game: name, corrections: []});
    });
  }

  /** Once the game is open, and Tobi has moved. */
  async stones(): Promise<Match> {
    await this.#queue;
    if (!this.#game.match) throw new Error('No game is open, as the engine has not started.');
    return this.#game.match;
  }

  file(): GameFile {
    return {name: `tobi-${this.#game.name}.sgf`, content: new Blob([this.#game.match?.sgf ?? ''])};
  }

  /** Another screen gives advice on this file. Returns what to tell the player, if it is their game. */
  async noteHelp(fileName: string | undefined): Promise<string> {
    await this.#queue;
    if (fileName !== this.file().name || this.#game.match?.phase === 'over') return '';
    this.#run(() => this.#game.act('note_help', {}));
    return (await this.stones()).said.join(' ');
  }

  #add(id: string, phases: Match['phase'][], action: () => Promise<void>): void {
    const element = wire(id, () => {
      if (this.#queued === 0 && this.#game.match) this.#run(action);
    });
    this.#buttons.push({element, phases});
  }

  #run(action: () => Promise<void>): void {
    ++this.#queued;
    this.#screen.dataset.busy = 'true';
    this.#queue = this.#queue.then(async () => {
      const before = this.#game.match;
      await action().catch((error: unknown) => {
        if (!(error instanceof Refusal && before)) throw error;
        before.said = [error.message];
      });
      const {match} = this.#game;
      if (match === before || match?.phase !== 'over') return;
      match.said.push((await this.#archive.standing(match.size))?.text ?? '');
    }).catch(report).finally(() => {
      this.#screen.dataset.busy = String(--this.#queued > 0);
      this.#show('');
    });
  }

  #pick(point: string): void {
    if (this.#queued > (this.#game.match ? 0 : 1)) return;
    this.#run(async () => {
      if (this.#game.match && this.#game.match.phase !== 'over') await this.#game.act('pick', {point});
    });
  }

  #show(doing: string): void {
    const {match} = this.#game;
    if (!match) return;
    const {phase, count} = match;
    this.#screen.dataset.phase = phase;
    this.#showBoard(match, Boolean(doing));
    for (const [id, color, name] of [['you', match.color, 'You'],
      ['tobi', opponent(match.color), `Tobi, ${rankText(match.rank)}`]] as const) {
      find(id, HTMLElement).replaceChildren(
        html('b', '', html('span', `dot ${color}`), name),
        html('span', 'faint', counted(match.prisoners[color], 'prisoner')));
    }
    find('terms', HTMLElement).textContent = `${match.size}×${match.size} against ${match.terms}. ` +
      `${rulesText(match.rules)} rules, komi ${match.komi}.`;
    const prompt = doing || match.result || (count ? `The count: ${count.lead}.` : 'Your move.');
    const said = [...match.said, ...phase === 'counting' && count ? countingHelp(count) : []];
    find('play-status', HTMLElement).replaceChildren(
      html('b', '', prompt), ' ', said.join(match.marks ? '\n' : ' ').trim());
    find('count', HTMLElement).replaceChildren(...(count ? countSheet(count) : []));
    for (const {element, phases} of this.#buttons) {
      element.hidden = !phases.includes(phase);
      setUsable(element, !doing);
    }
    find('new-game', HTMLElement).classList.toggle('primary', phase === 'over');
  }

  #showBoard({size, black, white, color, phase, last, count, marks = []}: Match, isBusy: boolean): void {
    // It keeps the keyboard's focus while Tobi thinks.
    const pick = phase === 'player' && !isBusy ? color : 'point';
    this.#board.show({
      size, black, white, marks,
      ...(last ? {last} : {}),
      ...(count ? {dead: count.dead, ownership: ownership(count, size)} : {}),
      ...(phase === 'over' ? {} : {pick}),
    });
  }
}
