import type {Archive, Bookmark} from './archive.ts';
import {type Engine, Refusal} from './engine.ts';
import {notify} from './notices.ts';
import type {Color, Count, Legality, Match} from './protocol.ts';
import {opponent} from './words.ts';

export interface Terms {
  size: number;
  rules: string;
  rank: string;
  /** The player's. */
  color: Color;
  /** Black's. */
  stones: number;
}

/** The game against Tobi. The engine holds it; this sends the commands, and saves after each. */
export class Game {
  #match: Match | undefined;
  /** Once both have passed. */
  count: Count | undefined;
  /** In the archive. A game gets there with the player's first move. */
  name: string | undefined;
  #corrections: string[] = [];
  // As this tab has last read or written it.
  #stored: string | undefined;
  readonly #engine: Engine;
  readonly #archive: Archive;

  constructor(engine: Engine, archive: Archive) {
    this.#engine = engine;
    this.#archive = archive;
  }

  get isOpen(): boolean {
    return this.#match !== undefined;
  }

  get match(): Match {
    if (!this.#match) throw new Error('No game is open, as the engine has not started.');
    return this.#match;
  }

  get phase(): 'player' | 'tobi' | 'counting' | 'over' {
    const {result, passes, to_move: mover, color} = this.match;
    if (result) return 'over';
    if (passes >= 2) return 'counting';
    return mover === color ? 'player' : 'tobi';
  }

  /** How many moves an undo takes back: the player's last, and those after it. */
  get movesToUndo(): number {
    const {moves, color} = this.match;
    return [...moves].reverse().findIndex(move => move.color === color) + 1;
  }

  async start({size, rules, rank, color, stones}: Terms): Promise<void> {
    await this.#engine.send(`tobi-new_match ${size} ${rules} ${rank} ${color} ${stones}`);
    this.name = this.#stored = undefined;
    this.#corrections = [];
    await this.#refresh();
  }

  /** Returns whether the game could be read. */
  async resume({game, corrections}: Bookmark): Promise<boolean> {
    const stored = this.#archive.game(game);
    if (await this.#archive.withGame('tobi-load_match', game) instanceof Refusal) return false;
    this.name = game;
    this.#stored = stored;
    this.#corrections = corrections;
    await this.#refresh();
    return true;
  }

  /** An illegal move changes nothing. */
  async play(point: string): Promise<Legality> {
    const legality = await this.#engine.send(`tobi-legality ${this.match.color} ${point}`) as Legality;
    if (legality === 'legal') await this.#change(`play ${this.match.color} ${point}`);
    return legality;
  }

  /** Returns a point, "pass" or "resign". */
  async letTobiMove(): Promise<string> {
    const move = await this.#change(`genmove ${opponent(this.match.color)}`);
    if (move === 'resign') await this.resign(opponent(this.match.color));
    return move;
  }

  hint(): Promise<string> {
    return this.#change('tobi-hint');
  }

  async undo(): Promise<void> {
    this.#corrections = [];
    await this.#change(`gg-undo ${this.movesToUndo}`);
  }

  async resign(loser: Color): Promise<void> {
    await this.#change(`tobi-end_match ${loser === 'black' ? 'W' : 'B'}+R`);
  }

  /** Changes a chain between dead and alive. */
  async correct(stone: string): Promise<void> {
    this.#corrections = [...this.#corrections, stone];
    await this.#refresh();
    this.#save();
  }

  async acceptCount(): Promise<void> {
    if (this.count) await this.#change(`tobi-end_match ${this.count.result}`);
  }

  async #change(command: string): Promise<string> {
    const answer = await this.#engine.send(command);
    await this.#refresh();
    this.#save();
    return answer;
  }

  async #refresh(): Promise<void> {
    const match = await this.#engine.json<Match>('tobi-match');
    const stones = [...match.black, ...match.white];
    this.#corrections = this.#corrections.filter(point => stones.includes(point));
    const count = match.passes < 2 ? undefined
      : await this.#engine.json<Count>(`tobi-count ${this.#corrections.join(' ')}`);
    // Only the last game's corrections are kept, and a count without them may be another.
    this.count = match.result && match.result !== count?.result ? undefined : count;
    this.#match = match;
  }

  #save(): void {
    if (this.name === undefined && this.movesToUndo === 0 && !this.match.result) return;
    const stored = this.name === undefined ? undefined : this.#archive.game(this.name);
    if (stored !== undefined && stored !== this.#stored) {
      notify(`tabs ${this.name}`, 'This game has gone on in another tab. Both versions are kept; see Games.');
      this.name = undefined;
    }
    this.name ??= this.#archive.newGameName();
    this.#stored = this.match.sgf;
    this.#archive.saveGame(this.name, this.match.sgf);
    this.#archive.setBookmark({game: this.name, corrections: this.#corrections});
  }
}
