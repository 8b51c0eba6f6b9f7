import type {Archive, Bookmark} from './archive.ts';
import {type Engine, Refusal} from './engine.ts';
import {notify} from './notices.ts';
import type {Actions, Match, MatchActions, Terms} from './protocol.ts';

/** The game against Tobi. The engine plays it; this stores each state that the engine gives. */
export class Game {
  match: Match | undefined;
  /** In the archive. A game gets there with the player's first move. */
  name = '';
  // As this tab has last read or written it.
  #stored: string | undefined;
  readonly #engine: Engine;
  readonly #archive: Archive;
  readonly #onTobisTurn: () => void;

  constructor(engine: Engine, archive: Archive, onTobisTurn: () => void) {
    this.#engine = engine;
    this.#archive = archive;
    this.#onTobisTurn = onTobisTurn;
  }

  start(terms: Terms): Promise<void> {
    const name = this.#archive.newGameName();
    return this.act('start', {...terms, name}, {name});
  }

  /** Returns whether the game could be read. */
  async resume({game: name, corrections}: Bookmark): Promise<boolean> {
    try {
      await this.act('resume', {name, corrections}, {name, stored: this.#archive.game(name) ?? ''});
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#archive.reportDamage(name, error.message);
      return false;
    }
  }

  /** `opened` is the game that takes this one's place, once the engine has accepted it. */
  async act<Name extends keyof MatchActions>(
    action: Name, fields: Actions[Name][0], opened?: {name: string; stored?: string}): Promise<void> {
    const take = (match: Match) => {
      const before = this.match;
      this.match = match;
      if (opened) [this.name, this.#stored] = [opened.name, opened.stored];
      else if (match.sgf !== before?.sgf || match.phase === 'counting') this.#save(match);
      opened = undefined;
    };
    take(await this.#engine.ask(action, fields, opened?.stored, match => {
      take(match);
      this.#onTobisTurn();
    }));
  }

  #save({has_begun: hasBegun, sgf, corrections}: Match): void {
    if (!hasBegun && this.#stored === undefined) return;
    const stored = this.#archive.game(this.name);
    if (stored !== undefined && stored !== this.#stored) {
      notify(`tabs ${this.name}`, 'This game has gone on in another tab. Both versions are kept; see Games.');
      this.name = this.#archive.newGameName();
    }
    this.#stored = sgf;
    this.#archive.saveGame(this.name, sgf);
    this.#archive.setBookmark({game: this.name, corrections});
  }
}
