import {Board, type Mark} from '../../core/review/viewer/board.js';
import {html} from '../../core/review/viewer/dom.js';
import {startEngine} from './address.ts';
import {button, find, wire} from './elements.ts';
import {type Engine, Refusal} from './engine.ts';
import {type GameFile, onFileChosen, readBytes} from './files.ts';
import {report} from './notices.ts';
import type {PlayScreen} from './play_screen.ts';
import type {Color, Reading, Stones} from './protocol.ts';
import {COLOR_NAMES, opponent} from './words.ts';

// Three points in a row: whoever plays the middle one decides.
const EXAMPLE: Stones = {
  size: 9,
  black: ['A3', 'B3', 'C3', 'D3', 'E3', 'E2', 'E1'],
  white: ['A2', 'B2', 'C2', 'D2', 'D1'],
};
const INVITATION = 'Pick a stone to ask whether its group lives.';

/** As a book prints it: nothing is captured, and a point keeps its first stone. */
function diagram(stones: Stones, {mover, line}: Reading): Stones & {marks: Mark[]} {
  const view = {size: stones.size, black: [...stones.black], white: [...stones.white], marks: [] as Mark[]};
  for (const [index, point] of line.entries()) {
    if (point === 'pass' || view.black.includes(point) || view.white.includes(point)) continue;
    view[index % 2 === 0 ? mover : opponent(mover)].push(point);
    view.marks.push({point, kind: 'label', text: String(index + 1)});
  }
  return view;
}

/** A position to change at will, and the solver's word on any of its groups. */
export class LifeScreen {
  readonly #screen = find('life', HTMLElement);
  readonly #status = find('life-status', HTMLElement);
  readonly #readings = find('readings', HTMLElement);
  readonly #board = new Board(find('life-board', HTMLElement), point => this.#pick(point));
  readonly #play: PlayScreen;
  #engine: Engine | undefined;
  #stones = EXAMPLE;
  #isOwn = false;
  // The game that the position was taken from.
  #gameName: string | undefined;
  #isBusy = false;

  constructor(play: PlayScreen) {
    this.#play = play;
    onFileChosen('life-file', file => this.open(file));
    wire('life-game', () => this.#run(async () => {
      this.#change(await play.stones());
      this.#gameName = play.file().name;
    }));
    wire('life-clear', () => this.#run(() => {
      this.#change({size: this.#stones.size, black: [], white: []});
      this.#gameName = undefined;
    }));
    find('tools', HTMLElement).addEventListener('change', () => this.#reset());
    this.#reset();
  }

  /** Follows the game against Tobi until the player makes the position their own. */
  enter(): void {
    this.#run(async () => {
      const stones = this.#isOwn ? undefined : await this.#play.stones();
      if (!stones || stones.black.length === 0 || stones.white.length === 0) return;
      this.#stones = stones;
      this.#gameName = this.#play.file().name;
      this.#reset();
    });
  }

  open(file: GameFile): void {
    this.#run(async engine => {
      const {stones, notes, target} = await readBytes(file).then(bytes => engine.ask('open_problem', {}, bytes))
        .catch((error: Error) => Promise.reject(new Refusal(`${file.name} cannot be opened: ${error.message}.`)));
      this.#change(stones);
      this.#gameName = undefined;
      if (target) await this.#ask(engine, target);
      this.#status.append(...notes.map(note => html('span', 'faint', ` Note: ${note}.`)));
    });
  }

  #tool(): 'ask' | Color | 'remove' {
    return find('tools', HTMLElement).querySelector<HTMLInputElement>(':checked')?.value as Color;
  }

  #run(action: (engine: Engine) => Promise<void> | void): void {
    if (this.#isBusy) return;
    const setBusy = (isBusy: boolean) => this.#screen.dataset.busy = String(this.#isBusy = isBusy);
    setBusy(true);
    Promise.resolve(this.#engine ??= startEngine()).then(action).catch((error: unknown) => {
      if (error instanceof Refusal) this.#status.replaceChildren(html('span', 'error', error.message));
      else report(error);
    }).finally(() => setBusy(false));
  }

  #pick(point: string): void {
    const tool = this.#tool();
    const {size, black, white} = this.#stones;
    const others = (stones: string[]) => stones.filter(stone => stone !== point);
    this.#run(async engine => {
      if (tool === 'remove') return this.#change({size, black: others(black), white: others(white)});
      if (tool === 'ask') return this.#ask(engine, point);
      this.#change(await engine.ask('place', {size, black, white, color: tool, point}));
    });
  }

  async #ask(engine: Engine, point: string): Promise<void> {
    this.#reset();
    if (![...this.#stones.black, ...this.#stones.white].includes(point)) {
      this.#status.textContent = `There is no stone at ${point}. ${INVITATION}`;
      return;
    }
    this.#status.textContent = `Reading the group at ${point}…`;
    this.#showBoard({marks: [{point, kind: 'stake'}]});
    const notice = await this.#play.noteHelp(this.#gameName);
    const {size, black, white} = this.#stones;
    const {headline, group, readings} = await engine.ask('fate', {size, black, white, point});
    this.#status.replaceChildren(html('b', '', headline), ` ${notice}`);
    this.#showBoard({marks: group.map(stone => ({point: stone, kind: 'stake'}))});
    this.#readings.replaceChildren(...readings.map(reading => {
      const line = reading.line.map((move, index) => `${index + 1}\u00a0${move}`).join(', ');
      const card = button('', () => {
        for (const other of this.#readings.children) other.setAttribute('aria-pressed', String(other === card));
        this.#showBoard(diagram(this.#stones, reading));
      });
      card.append(reading.verdict,
        html('span', 'faint', `Show the line, ${COLOR_NAMES[reading.mover]} first: ${line}`));
      return card;
    }));
  }

  #change(stones: Stones): void {
    this.#stones = stones;
    this.#isOwn = true;
    this.#reset();
  }

  #reset(): void {
    const tool = this.#tool();
    this.#status.textContent = tool === 'ask' ? INVITATION
      : tool === 'remove' ? 'Pick a stone to remove it.' : `Pick a point to play a ${tool} stone there.`;
    this.#readings.replaceChildren();
    this.#showBoard({marks: []});
  }

  #showBoard(changes: Partial<Stones> & {marks: Mark[]}): void {
    const tool = this.#tool();
    const {size, black, white} = this.#stones;
    this.#board.show({size, black, white, pick: tool === 'ask' || tool === 'remove' ? 'point' : tool, ...changes});
  }
}
