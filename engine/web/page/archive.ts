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

  /** The local time, as in 2026-03-14-153000, and a number. */
  newGameName(): string {
    const now = new Date();
    const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
    const time = local.slice(0, 19).replace('T', '-').replaceAll(':', '');
    let number = 1;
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

  /** Gives a stored game to a command as its last argument. A refusal means damage. */
  async withGame(command: string, name: string, record = ''): Promise<string | Refusal> {
    try {
      return await this.#engine.send(`${command} game`, {game: this.game(name) ?? '', record});
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(GAMES + name, `The stored game ${name} cannot be read: ${error.message}. ` +
        'It is left as it is; see Games.');
      return error;
    }
  }

  async summary(name: string): Promise<MatchSummary | Refusal> {
    const answer = await this.withGame('tobi-describe_match', name);
    return answer instanceof Refusal ? answer : JSON.parse(answer) as MatchSummary;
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
    const stored = this.#store.read(RECORD) ?? '';
    const sound = await this.#checked(stored);
    const before = sound ?? await this.#engine.send('tobi-record record', {record: ''});
    const known = new Set((JSON.parse(before) as PlayerRecord).games.map(game => game.file));
    let text = before;
    for (const name of this.gameNames().filter(game => !known.has(game))) {
      const answer = await this.withGame(`tobi-record record "${name}"`, name, text);
      if (!(answer instanceof Refusal)) text = answer;
    }
    if (sound !== undefined && text !== before) this.#store.write(RECORD, text);
    return JSON.parse(text) as PlayerRecord;
  }

  standing(record: PlayerRecord, size: number): Promise<Standing> {
    return this.#engine.json(`tobi-standing record ${size}`, {record: JSON.stringify(record)});
  }

  /** Its text, if it cannot be read. */
  async damagedRecord(): Promise<string | undefined> {
    const stored = this.#store.read(RECORD) ?? '';
    return await this.#checked(stored) === undefined ? stored : undefined;
  }

  deleteRecord(): void {
    this.#store.remove(RECORD);
    withdraw(RECORD);
  }

  async #checked(record: string): Promise<string | undefined> {
    try {
      return await this.#engine.send('tobi-record record', {record});
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(RECORD, `Your stored record cannot be read: ${error.message}. It is left as it is, ` +
        'and your standing is worked out from your games; see Games.');
      return undefined;
    }
  }
}
