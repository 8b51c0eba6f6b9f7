import {type Engine, Refusal} from './engine.ts';
import {notify, withdraw} from './notices.ts';
import type {MatchSummary, PlayerRecord, Standing} from './protocol.ts';
import {Store} from './store.ts';

const GAMES = 'games/';
const RECORD = 'player';
const BOOKMARK = 'bookmark';

/** The game that was played last, and the chains that the player has changed in its count. */
export interface Bookmark {
  game: string;
  corrections: string[];
}

function parseBookmark(text: string): Bookmark | undefined {
  try {
    const {version, game, corrections} = JSON.parse(text) as Record<string, unknown>;
    const isPoint = (word: unknown) => typeof word === 'string' && /^[A-Z]\d+$/.test(word);
    const isSound = version === 1 && typeof game === 'string' &&
      Array.isArray(corrections) && corrections.every(isPoint);
    return isSound ? {game, corrections: corrections as string[]} : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The player's games and record, in the formats of `tobi play`; the engine reads and writes them.
 * What is damaged, or of a later version, is reported and left as it is.
 */
export class Archive {
  readonly #store = new Store();
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Oldest first. */
  gameNames(): string[] {
    return this.#store.names().filter(name => name.startsWith(GAMES)).map(name => name.slice(GAMES.length));
  }

  /** The local time, as in 2026-03-14-153000, and a number that two tabs are unlikely to share. */
  newGameName(): string {
    const now = new Date();
    const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
    const time = local.slice(0, 19).replace('T', '-').replaceAll(':', '');
    let number = 1000 + now.getMilliseconds();
    while (this.game(`${time}-${number}`) !== undefined) ++number;
    return `${time}-${number}`;
  }

  game(name: string): string | undefined {
    return this.#store.read(GAMES + name);
  }

  saveGame(name: string, sgf: string): void {
    this.#store.write(GAMES + name, sgf);
  }

  deleteGame(name: string): void {
    this.#store.remove(GAMES + name);
    withdraw(GAMES + name);
  }

  reportDamage(name: string, cause: string): void {
    notify(GAMES + name, `The stored game ${name} cannot be read: ${cause}. It is left as it is; see Games.`);
  }

  summary(name: string): Promise<MatchSummary | Refusal> {
    return this.#engine.ask('describe', {}, this.game(name)).catch((error: unknown) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
  }

  bookmark(): Bookmark | undefined {
    const text = this.#store.read(BOOKMARK);
    const bookmark = text === undefined ? undefined : parseBookmark(text);
    if (text !== undefined && !bookmark) {
      notify(BOOKMARK, 'The note of which game you played last cannot be read, so the newest is opened.');
    }
    if (bookmark && this.game(bookmark.game) !== undefined) return bookmark;
    const game = this.gameNames().at(-1);
    return game === undefined ? undefined : {game, corrections: []};
  }

  setBookmark(bookmark: Bookmark): void {
    this.#store.write(BOOKMARK, JSON.stringify({version: 1, ...bookmark}));
  }

  /** Takes up any finished game that it lacks. In place of a damaged one, it is made from the games. */
  async record(): Promise<PlayerRecord> {
    const games = Object.fromEntries(this.gameNames().map(name => [name, this.game(name) ?? '']));
    const record = await this.#engine.ask('record', {games}, this.recordText());
    for (const [name, cause] of Object.entries(record.damaged_games)) this.reportDamage(name, cause);
    if (record.damage) {
      notify(RECORD, `Your stored record cannot be read: ${record.damage}. It is left as it is, ` +
        'and your standing is worked out from your games; see Games.');
    }
    if (record.updated) this.#store.write(RECORD, record.updated);
    return record;
  }

  async standing(size: number): Promise<Standing | undefined> {
    return (await this.record()).standings.find(each => each.size === size);
  }

  recordText(): string {
    return this.#store.read(RECORD) ?? '';
  }

  deleteRecord(): void {
    this.#store.remove(RECORD);
    withdraw(RECORD);
  }
}
