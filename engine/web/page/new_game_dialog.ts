import type {Archive} from './archive.ts';
import {find, wire} from './elements.ts';
import type {Engine} from './engine.ts';
import type {Standing, Terms} from './protocol.ts';
import {counted, rankText, rulesText} from './words.ts';

const USUAL_SIZES = [9, 13, 19];
const OTHER_SIZES = Array.from({length: 21}, (_, i) => i + 5).filter(size => !USUAL_SIZES.includes(size));

function fill(select: HTMLSelectElement, values: (string | number)[], label: (value: string) => string): void {
  select.replaceChildren(...values.map(String).map(value => new Option(label(value), value)));
}

/** Asks for a game's terms, starting from the player's standing. */
export class NewGameDialog {
  readonly #dialog = find('new-game-dialog', HTMLDialogElement);
  readonly #size = find('size', HTMLSelectElement);
  readonly #rank = find('rank', HTMLSelectElement);
  readonly #stones = find('handicap', HTMLSelectElement);
  readonly #color = find('color', HTMLSelectElement);
  readonly #rules = find('rules', HTMLSelectElement);
  readonly #engine: Engine;
  readonly #archive: Archive;
  readonly #start: (terms: Terms) => void;
  #standings: Standing[] = [];

  constructor(engine: Engine, archive: Archive, start: (terms: Terms) => void) {
    this.#engine = engine;
    this.#archive = archive;
    this.#start = start;
    fill(this.#size, [...USUAL_SIZES, ...OTHER_SIZES], size => `${size}×${size}`);
    this.#size.addEventListener('change', () => this.#suggest());
    this.#stones.addEventListener('change', () => {
      if (this.#stones.value !== '0' && this.#color.value === 'nigiri') this.#color.value = 'black';
      this.#showButtons();
    });
    this.#color.addEventListener('change', () => {
      if (this.#color.value === 'nigiri') this.#stones.value = '0';
      this.#showButtons();
    });
    wire('start', () => this.#finish(this.#color.value === 'white' ? 'white' : 'black'));
    wire('call-odd', () => this.#finish('odd', Math.random()));
    wire('call-even', () => this.#finish('even', Math.random()));
    wire('cancel-new-game', () => this.#dialog.close());
  }

  async open(size: number, rules: string): Promise<void> {
    const choices = await this.#engine.ask('choices', {});
    fill(this.#rank, choices.ranks.split(' '), rankText);
    fill(this.#rules, choices.rules.split(' '), rulesText);
    this.#size.value = String(size);
    this.#rules.value = rules;
    this.#standings = (await this.#archive.record()).standings;
    this.#suggest();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  #suggest(): void {
    const standing = this.#standings.find(({size}) => String(size) === this.#size.value);
    if (!standing) return;
    fill(this.#stones, [...Array(standing.largest_handicap + 1).keys()], stones =>
      stones === '0' ? 'None' : stones === '1' ? 'The first move' : counted(Number(stones), 'stone'));
    this.#rank.value = standing.rank;
    this.#stones.value = String(standing.handicap);
    this.#color.value = standing.handicap > 0 ? 'black' : 'nigiri';
    find('standing', HTMLElement).textContent = standing.has_played
      ? `By the handicap ladder. ${standing.text}`
      : 'Your first game on this board sets your place on the handicap ladder.';
    this.#showButtons();
  }

  #showButtons(): void {
    const isNigiri = this.#color.value === 'nigiri';
    for (const id of ['nigiri', 'call-odd', 'call-even']) find(id, HTMLElement).hidden = !isNigiri;
    find('start', HTMLElement).hidden = isNigiri;
  }

  #finish(color: Terms['color'], luck?: number): void {
    this.#dialog.close();
    this.#start({size: Number(this.#size.value), rules: this.#rules.value, rank: this.#rank.value,
                 color, stones: Number(this.#stones.value), ...(luck === undefined ? {} : {luck})});
  }
}
