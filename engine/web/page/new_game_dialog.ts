import type {Archive} from './archive.ts';
import {find, wire} from './elements.ts';
import type {Engine} from './engine.ts';
import type {Terms} from './game.ts';
import {report} from './notices.ts';
import type {PlayerRecord} from './protocol.ts';
import {COLOR_NAMES, counted, rankText, rulesText} from './words.ts';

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
  readonly #start: (terms: Terms, greeting: string) => void;
  #record: PlayerRecord | undefined;

  constructor(engine: Engine, archive: Archive, start: (terms: Terms, greeting: string) => void) {
    this.#engine = engine;
    this.#archive = archive;
    this.#start = start;
    fill(this.#size, [...USUAL_SIZES, ...OTHER_SIZES], size => `${size}×${size}`);
    this.#size.addEventListener('change', () => void this.#suggest().catch(report));
    this.#stones.addEventListener('change', () => {
      if (this.#stones.value !== '0' && this.#color.value === 'nigiri') this.#color.value = 'black';
      this.#showButtons();
    });
    this.#color.addEventListener('change', () => {
      if (this.#color.value === 'nigiri') this.#stones.value = '0';
      this.#showButtons();
    });
    wire('start', () => this.#finish(this.#color.value === 'white' ? 'white' : 'black', ''));
    wire('call-odd', () => this.#nigiri(1));
    wire('call-even', () => this.#nigiri(0));
    wire('cancel-new-game', () => this.#dialog.close());
  }

  async open(size: number, rules: string): Promise<void> {
    const settings = await this.#engine.send('tobi-settings');
    const choices = (name: string) =>
      new RegExp(`^\\[list/(.*)\\] ${name} `, 'm').exec(settings)?.[1]?.split('/') ?? [];
    fill(this.#rank, choices('rank'), rankText);
    fill(this.#rules, choices('rules'), rulesText);
    this.#size.value = String(size);
    this.#rules.value = rules;
    this.#record = await this.#archive.record();
    await this.#suggest();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  async #suggest(): Promise<void> {
    if (!this.#record) return;
    this.#dialog.dataset.busy = 'true';
    const standing = await this.#archive.standing(this.#record, Number(this.#size.value))
      .finally(() => this.#dialog.dataset.busy = 'false');
    fill(this.#stones, [...Array(standing.largest_handicap + 1).keys()], stones =>
      stones === '0' ? 'None' : stones === '1' ? 'The first move' : counted(Number(stones), 'stone'));
    this.#rank.value = standing.rank;
    this.#stones.value = String(standing.handicap);
    this.#color.value = standing.handicap > 0 ? 'black' : 'nigiri';
    const hasPlayed = this.#record.standings.some(({size}) => String(size) === this.#size.value);
    find('standing', HTMLElement).textContent = hasPlayed
      ? `By the handicap ladder. ${standing.text}`
      : 'Your first game on this board sets your place on the handicap ladder.';
    this.#showButtons();
  }

  #showButtons(): void {
    const isNigiri = this.#color.value === 'nigiri';
    for (const id of ['nigiri', 'call-odd', 'call-even']) find(id, HTMLElement).hidden = !isNigiri;
    find('start', HTMLElement).hidden = isNigiri;
  }

  #nigiri(parity: number): void {
    const handful = 7 + Math.floor(Math.random() * 14);
    const color = handful % 2 === parity ? 'black' : 'white';
    this.#finish(color, `Tobi held ${handful} stones, so you take ${COLOR_NAMES[color]}.`);
  }

  #finish(color: Terms['color'], greeting: string): void {
    this.#dialog.close();
    this.#start({size: Number(this.#size.value), rules: this.#rules.value, rank: this.#rank.value,
                 color, stones: Number(this.#stones.value)}, greeting);
  }
}
