import {Board, type Mark} from '../../review/viewer/board.js';
import {html} from '../../review/viewer/dom.js';
import {startEngine} from './address.ts';
import {button, find, wire} from './elements.ts';
import {type Engine, Refusal} from './engine.ts';
import {type GameFile, onFileChosen, readBytes} from './files.ts';
import {report} from './notices.ts';
import type {Color, Fate, Legality, Reading, Stones} from './protocol.ts';
import {COLOR_NAMES, WHY_ILLEGAL, opponent} from './words.ts';

// Three points in a row: whoever plays the middle one decides.
const EXAMPLE: Stones = {
  size: 9,
  black: ['A3', 'B3', 'C3', 'D3', 'E3', 'E2', 'E1'],
  white: ['A2', 'B2', 'C2', 'D2', 'D1'],
};
const INVITATION = 'Pick a stone to ask whether its group lives.';

function headline([attack, defence]: Fate): string {
  if (attack.outcome === 'alive') return 'It is alive.';
  if (defence.outcome === 'dead') return 'It is dead.';
  if (attack.outcome === 'seki') return 'It lives, if only in seki.';
  if (attack.outcome === 'ko' && defence.outcome === 'ko') return 'It depends on a ko.';
  return 'It depends on who plays first.';
}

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
  readonly #gameStones: () => Promise<Stones>;
  #engine: Engine | undefined;
  #stones = EXAMPLE;
  #isOwn = false;
  #isBusy = false;

  constructor(gameStones: () => Promise<Stones>) {
    this.#gameStones = gameStones;
    onFileChosen('life-file', file => this.open(file));
    wire('life-game', () => this.#run(async () => this.#change(await gameStones())));
    wire('life-clear', () => this.#run(() => this.#change({size: this.#stones.size, black: [], white: []})));
    find('tools', HTMLElement).addEventListener('change', () => this.#reset());
    this.#reset();
  }

  /** Follows the game against Tobi until the player makes the position their own. */
  enter(): void {
    this.#run(async () => {
      const stones = this.#isOwn ? undefined : await this.#gameStones();
      if (!stones || stones.black.length === 0 || stones.white.length === 0) return;
      this.#stones = stones;
      this.#reset();
    });
  }

  open(file: GameFile): void {
    this.#run(async engine => {
      try {
        const files = {game: await readBytes(file)};
        // A problem's moves are its solution, so it is shown before them.
        await engine.send('loadsgf game 1', files);
        if (await engine.send('list_stones white') === '') await engine.send('loadsgf game', files);
      } catch (error) {
        const cause = (error as Error).message.replace('cannot load file \'game\': ', '');
        throw new Refusal(`${file.name} cannot be opened: ${cause}`);
      }
      this.#change(await this.#enginesStones(engine));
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
      if (error instanceof Refusal) this.#status.replaceChildren(html('span', 'error', `${error.message}.`));
      else report(error);
    }).finally(() => setBusy(false));
  }

  #pick(point: string): void {
    const tool = this.#tool();
    const {size, black, white} = this.#stones;
    const others = (stones: string[]) => stones.filter(stone => stone !== point);
    this.#run(engine => {
      if (tool === 'remove') return this.#change({size, black: others(black), white: others(white)});
      return tool === 'ask' ? this.#ask(engine, point) : this.#place(engine, tool, point);
    });
  }

  async #setUp(engine: Engine): Promise<void> {
    const list = (color: Color) => this.#stones[color].map(point => `${color} ${point}`).join(' ');
    await engine.send(`boardsize ${this.#stones.size}`);
    await engine.send(`gogui-setup ${list('black')} ${list('white')}`);
  }

  async #enginesStones(engine: Engine): Promise<Stones> {
    return {size: Number(await engine.send('query_boardsize')),
            black: await engine.words('list_stones black'), white: await engine.words('list_stones white')};
  }

  async #place(engine: Engine, color: Color, point: string): Promise<void> {
    await this.#setUp(engine);
    const legality = await engine.send(`tobi-legality ${color} ${point}`) as Legality;
    if (legality !== 'legal') {
      this.#status.textContent = `${point} ${WHY_ILLEGAL[legality]}`;
      return;
    }
    await engine.send(`play ${color} ${point}`);
    this.#change(await this.#enginesStones(engine));
  }

  async #ask(engine: Engine, point: string): Promise<void> {
    this.#reset();
    if (![...this.#stones.black, ...this.#stones.white].includes(point)) {
      this.#status.textContent = `There is no stone at ${point}. ${INVITATION}`;
      return;
    }
    this.#status.textContent = `Reading the group at ${point}…`;
    this.#showBoard({marks: [{point, kind: 'stake'}]});
    await this.#setUp(engine);
    const fate = await engine.json<Fate>(`tobi-fate ${point}`);
    this.#status.replaceChildren(html('b', '', headline(fate)));
    this.#showBoard({marks: fate[0].group.map(stone => ({point: stone, kind: 'stake'}))});
    this.#readings.replaceChildren(...fate.map(reading => {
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
