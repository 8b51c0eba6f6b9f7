import {Viewer} from '../../core/review/viewer/viewer.js';
import {startEngine} from './address.ts';
import {find, wire} from './elements.ts';
import {type Engine, Stopped} from './engine.ts';
import {type GameFile, onFileChosen, readBytes} from './files.ts';

/** Reviews a file in an engine of its own, and hands the result to the viewer. */
export class ReviewScreen {
  readonly #status = find('review-status', HTMLElement);
  readonly #working = find('review-working', HTMLElement);
  readonly #progress = find('review-progress', HTMLProgressElement);
  // The review on show stays until another is ready, so a bad file loses nothing.
  #shown: {engine: Engine; viewer: Viewer} | undefined;
  #coming: Engine | undefined;

  constructor() {
    onFileChosen('review-file', file => this.review(file));
    wire('review-cancel', () => {
      this.#coming?.stop();
      this.#say('');
    });
  }

  review(file: GameFile): void {
    this.#coming?.stop();
    const engine = this.#coming = startEngine();
    this.#say(`Reviewing ${file.name}…`);
    this.#progress.value = 0;
    this.#setWorking(true);
    this.#run(engine, file).catch((error: Error) => {
      engine.stop();
      if (error instanceof Stopped || engine !== this.#coming) return;
      this.#say(`${file.name} cannot be reviewed: ${error.message.replace(/\.$/, '')}.`, 'error');
    });
  }

  #say(text: string, kind = ''): void {
    this.#status.textContent = text;
    this.#status.className = kind;
    this.#setWorking(false);
  }

  #setWorking(isWorking: boolean): void {
    this.#working.hidden = !isWorking;
    this.#working.dataset.busy = String(isWorking);
  }

  async #run(engine: Engine, file: GameFile): Promise<void> {
    const {data, has_more: hasMore} =
      await engine.ask('review', {}, await readBytes(file), share => this.#progress.value = share);
    this.#coming = undefined;
    this.#shown?.engine.stop();
    this.#shown?.viewer.destroy();
    const tryMove = (played: number, line: string[]) => engine.ask('try_line', {played, line});
    this.#shown = {engine, viewer: new Viewer(find('viewer', HTMLElement), data, {tryMove})};
    this.#say(hasMore ? `${file.name} has more games; this is its first.` : '');
    find('review', HTMLElement).classList.add('has-viewer');
  }
}
