import {html} from '../../core/review/viewer/dom.js';
import type {Archive} from './archive.ts';
import {button, find, wire} from './elements.ts';
import {Refusal} from './engine.ts';
import {type GameFile, saveFile} from './files.ts';
import {report} from './notices.ts';
import type {MatchSummary, PlayerRecord} from './protocol.ts';
import {counted} from './words.ts';

export interface GameActions {
  resume(name: string): void;
  review(file: GameFile): void;
}

function row(title: string, detail: string, ...buttons: HTMLElement[]): HTMLElement {
  return html('li', '', html('div', '', html('b', '', title), html('span', 'faint', detail)),
    html('div', 'buttons', ...buttons));
}

function tally({games, wins}: PlayerRecord): string {
  return games === 0 ? 'You have not finished a game yet.' : `You have won ${wins} of ${counted(games, 'game')}.`;
}

/** The player's record, and the games that this browser holds. */
export class GamesScreen {
  readonly #archive: Archive;
  readonly #actions: GameActions;
  readonly #saveAll: HTMLButtonElement;
  #readable: string[] = [];

  constructor(archive: Archive, actions: GameActions) {
    this.#archive = archive;
    this.#actions = actions;
    this.#saveAll = wire('save-all', () =>
      saveFile('tobi-games.sgf', this.#readable.map(name => `${archive.game(name) ?? ''}\n`).join('')));
  }

  enter(): void {
    const {dataset} = find('games', HTMLElement);
    dataset.busy = 'true';
    this.#show().catch(report).finally(() => dataset.busy = 'false');
  }

  async #show(): Promise<void> {
    const record = await this.#archive.record();
    const lines = [tally(record),
      ...record.standings.filter(each => each.has_played).map(({size, text}) => `${size}×${size}. ${text}`)];
    const games = await Promise.all(this.#archive.gameNames().map(async name =>
      ({name, summary: await this.#archive.summary(name)})));
    const rows = games.map(({name, summary}) => this.#gameRow(name, summary)).reverse();
    if (record.damage) {
      rows.unshift(row('Your stored record cannot be read.', 'If you delete it, it is made anew from your games.',
        button('Save', () => saveFile('tobi-player.json', this.#archive.recordText())),
        this.#deleteButton('record', () => this.#archive.deleteRecord())));
    }
    this.#readable = games.filter(({summary}) => !(summary instanceof Refusal)).map(({name}) => name);
    this.#saveAll.hidden = this.#readable.length === 0;
    find('record', HTMLElement).replaceChildren(...lines.map(line => html('p', '', line)));
    find('game-list', HTMLElement).replaceChildren(...rows);
  }

  #gameRow(name: string, summary: MatchSummary | Refusal): HTMLElement {
    const sgf = () => this.#archive.game(name) ?? '';
    const file = `tobi-${name}.sgf`;
    const when = name.replace(/-(\d\d)(\d\d)\d\d-\d+$/, ', $1:$2');
    const keeping = [button('Save SGF', () => saveFile(file, sgf())),
                     this.#deleteButton('game', () => this.#archive.deleteGame(name))];
    if (summary instanceof Refusal) return row('This game cannot be read.', `${when}: ${summary.message}`, ...keeping);
    return row(summary.result || 'Unfinished',
      `${when}. ${summary.size}×${summary.size}, ${summary.terms}`,
      button(summary.result ? 'Open' : 'Resume', () => this.#actions.resume(name)),
      button('Review', () => this.#actions.review({name: file, content: new Blob([sgf()])})),
      ...keeping);
  }

  #deleteButton(thing: string, remove: () => void): HTMLElement {
    return button('Delete', () => {
      if (!confirm(`Delete this ${thing} from the browser?`)) return;
      remove();
      this.enter();
    });
  }
}
