import {Board} from './board.js';
import {html, scoreText} from './dom.js';
import {Graph} from './graph.js';

/** @typedef {import('./data.js').Mistake} Mistake */
/** @typedef {import('./data.js').Step} Step */

/**
 * Moves that branch off after `from` moves of the game, of which `shown` are on the board.
 * @typedef {{name: string, from: number, steps: Step[], shown: number}} Line
 */

const COLOR_NAMES = {black: 'Black', white: 'White'};
const HELP = 'Step with the buttons, the arrow keys or the graph; ! jumps to a mistake. Its move has a red ring, ' +
    'the better one is green, and triangles show what was at stake.';
const GRADE_NAMES = {best: 'Best', good: 'Good', inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder'};

/** @param {import('./data.js').Change[]} changes */
function stonesAfter(changes) {
  /** @type {Map<string, string>} */
  const cells = new Map();
  for (const change of changes) {
    for (const cell of /** @type {const} */ (['empty', 'black', 'white'])) {
      for (const point of change[cell] ?? []) cells.set(point, cell);
    }
  }
  /** @param {string} color */
  const of = color => [...cells.keys()].filter(point => cells.get(point) === color);
  return {black: of('black'), white: of('white')};
}

/** @param {{lead: number, win_rate: number}} position */
function outlook({lead, win_rate: rate}) {
  return `${scoreText(lead)}, Black's win rate ${Math.round(100 * rate)}%`;
}

/**
 * @param {string} text
 * @param {() => void} action
 * @param {string} [label] For a button that shows only a symbol.
 */
function button(text, action, label) {
  const element = html('button', '', text);
  element.type = 'button';
  element.addEventListener('click', action);
  if (label) {
    element.title = label;
    element.setAttribute('aria-label', label);
  }
  return element;
}

/** Steps through a reviewed game. */
export class Viewer {
  #data;
  #board;
  #graph;
  #played = 0;
  /** @type {Line | undefined} */
  #line;
  /** @type {Set<Mistake>} */
  #revealed = new Set();
  // The next move may be a mistake too, but its question must wait.
  #isAnswerShown = false;
  #territory = html('input', '');
  #guessing = html('input', '');
  #words = html('div', 'words');
  #actions = html('div', 'actions');
  /** @type {{mistake: Mistake, card: HTMLElement, text: HTMLElement}[]} */
  #cards = [];

  /**
   * @param {Element} parent
   * @param {import('./data.js').ReviewData} data
   */
  constructor(parent, data) {
    this.#data = data;
    const stage = html('div', 'stage');
    const chart = html('div', 'chart');
    this.#board = new Board(stage, point => this.#pick(point));
    this.#graph = new Graph(chart, data, played => this.go(played));
    stage.append(this.#controls());
    this.#words.setAttribute('aria-live', 'polite');
    this.element = html('div', 'tobi-viewer',
        html('header', '', html('h1', '', data.title), html('p', 'faint', data.facts),
             ...data.notes.map(note => html('p', 'faint', `Note: ${note}.`))),
        stage,
        html('div', 'side', html('section', 'panel', this.#words, this.#actions),
             html('div', 'switches', this.#switch(this.#territory, 'Territory'),
                  this.#switch(this.#guessing, 'Hide the answers')),
             chart, html('div', 'lessons', ...this.#summary(), this.#list())));
    parent.append(this.element);
    document.addEventListener('keydown', event => this.#onKey(event));
    this.go(0);
  }

  /** @param {number} played Shows the position after so many moves. */
  go(played) {
    this.#isAnswerShown = false;
    this.#played = Math.max(0, Math.min(played, this.#data.moves.length));
    this.#showLine(undefined);
  }

  #controls() {
    return html('nav', 'controls',
        button('|\u2039', () => this.go(0), 'Start (Home)'),
        button('\u2039 !', () => this.#jump(-1), 'Previous mistake (P)'),
        button('\u2039', () => this.#step(-1), 'Back (Left)'),
        button('\u203a', () => this.#step(1), 'Forward (Right)'),
        button('! \u203a', () => this.#jump(1), 'Next mistake (N)'),
        button('\u203a|', () => this.go(Infinity), 'End (End)'));
  }

  /**
   * @param {HTMLInputElement} box
   * @param {string} text
   */
  #switch(box, text) {
    box.type = 'checkbox';
    box.addEventListener('change', () => {
      const mistake = this.#mistakeAt(this.#played);
      if (box === this.#guessing) this.#revealed.clear();
      this.go(box === this.#guessing && mistake ? this.#placeOf(mistake) : this.#played);
    });
    return html('label', '', box, text);
  }

  #summary() {
    return Object.entries(this.#data.players).map(([color, {name, summary, overview}]) =>
      html('p', 'player', html('span', `dot ${color}`), html('b', '', name),
           `: ${summary}. ${overview}`));
  }

  #list() {
    const list = html('div', 'mistakes');
    let phase = '';
    for (const mistake of this.#data.mistakes) {
      if (mistake.phase !== phase) list.append(html('h2', '', phase = mistake.phase));
      const text = html('span', 'faint');
      const card = button('', () => {
        this.go(this.#placeOf(mistake));
        this.#board.element.scrollIntoView({block: 'nearest'});
      });
      card.append(html('span', `dot ${mistake.color}`),
                  html('b', '', `Move ${mistake.move_number}, ${mistake.played}`), text);
      list.append(card);
      this.#cards.push({mistake, card, text});
    }
    if (!phase) list.append(html('p', '', 'No costly move found.'));
    list.append(html('p', 'faint', this.#data.ending));
    return list;
  }

  /** @param {number} number */
  #mistakeAt(number) {
    return this.#data.mistakes.find(mistake => mistake.move_number === number);
  }

  /** @param {Mistake | undefined} mistake */
  #isHidden(mistake) {
    return mistake !== undefined && this.#guessing.checked && !this.#revealed.has(mistake);
  }

  /** @param {Mistake} mistake */
  #placeOf(mistake) {
    return mistake.move_number - (this.#isHidden(mistake) ? 1 : 0);
  }

  // The mistake whose better move is to be guessed here.
  #riddle() {
    const next = this.#mistakeAt(this.#played + 1);
    return !this.#line && !this.#isAnswerShown && this.#isHidden(next) ? next : undefined;
  }

  /** @param {number} by */
  #step(by) {
    const line = this.#line;
    if (!line) {
      this.go(this.#played + by);
    } else {
      const shown = Math.min(line.shown + by, line.steps.length);
      this.#showLine(shown > 0 ? {...line, shown} : undefined);
    }
  }

  /** @param {number} direction */
  #jump(direction) {
    const ahead = this.#data.mistakes.map(mistake => this.#placeOf(mistake))
        .filter(place => direction * (place - this.#played) > 0 ||
            (direction > 0 && this.#isAnswerShown && place === this.#played && this.#mistakeAt(place + 1)));
    this.go(ahead.at(direction > 0 ? 0 : -1) ?? this.#played);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: () => this.#step(event.shiftKey ? -10 : -1),
      ArrowRight: () => this.#step(event.shiftKey ? 10 : 1),
      Home: () => this.go(0),
      End: () => this.go(Infinity),
      Escape: () => this.go(this.#played),
      p: () => this.#jump(-1),
      n: () => this.#jump(1),
      t: () => this.#territory.click(),
      h: () => this.#guessing.click(),
    };
    const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const isTyping = event.target instanceof Element &&
        event.target.matches('input:not([type=checkbox]), textarea, select');
    if (action && !isTyping && !event.defaultPrevented && this.element.offsetWidth > 0 &&
        !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      action();
    }
  }

  /** @param {string} point */
  #pick(point) {
    const riddle = this.#riddle();
    if (!riddle) return;
    if (point === riddle.better) {
      this.#reveal(riddle, `Yes, ${point}!`);
    } else if (point !== riddle.played && this.#data.moves[this.#played]?.good.includes(point)) {
      this.#reveal(riddle, `Yes, ${point} is about as good as ${riddle.better}.`);
    } else {
      this.#showLine(undefined, point === riddle.played ? `${point} was played in the game. Try again.`
          : `${point} is not among the moves that Tobi found as good. Try again.`);
    }
  }

  /**
   * @param {Mistake} mistake
   * @param {string} message
   */
  #reveal(mistake, message) {
    this.#revealed.add(mistake);
    this.#isAnswerShown = true;
    this.#played = mistake.move_number;
    this.#showLine(undefined, message);
  }

  /**
   * @param {Line | undefined} line
   * @param {string} [message]
   */
  #showLine(line, message = '') {
    this.#line = line;
    this.#board.show(this.#boardView());
    this.#graph.show(this.#played);
    this.#words.replaceChildren(...this.#describe(message));
    // A button that is pressed by key must not drop the focus to the top of the page.
    const focused = [...this.#actions.children].findIndex(child => child === document.activeElement);
    const buttons = this.#buttons();
    this.#actions.replaceChildren(...buttons);
    buttons[Math.min(focused, buttons.length - 1)]?.focus({preventScroll: true});
    for (const {mistake, card, text} of this.#cards) {
      text.textContent = this.#textOf(mistake);
      card.setAttribute('aria-current', String(this.#placeOf(mistake) === this.#played));
    }
  }

  /** @param {Mistake} mistake */
  #textOf(mistake) {
    return this.#isHidden(mistake) ? `Loses ${Math.round(mistake.points_lost)} points.` : mistake.text;
  }

  /** @returns {import('./board.js').BoardView} */
  #boardView() {
    const {size, start, moves, positions, dead} = this.#data;
    const line = this.#line;
    const game = moves.slice(0, line?.from ?? this.#played);
    const branch = line?.steps.slice(0, line.shown) ?? [];
    const stones = stonesAfter([start, ...game, ...branch]);
    const last = branch.at(-1) ?? game.at(-1);
    const next = line ? undefined : moves[this.#played];
    /** @type {import('./board.js').BoardView} */
    const view = {size, ...stones, marks: this.#marks(branch, [...stones.black, ...stones.white])};
    if (last) view.last = last.point;
    if (next && this.#riddle()) view.pick = next.color;
    if (!line && !next) view.dead = dead;
    if (!line && this.#territory.checked) {
      view.ownership = [...positions[this.#played]?.ownership ?? ''].map(digit => Number(digit) / 4 - 1);
    }
    return view;
  }

  /**
   * @param {Step[]} branch
   * @param {string[]} stones
   * @returns {import('./board.js').Mark[]}
   */
  #marks(branch, stones) {
    const mistake = this.#mistakeAt(this.#played);
    if (this.#line) {
      const numbers = new Map(branch.map((step, i) => [step.point, String(i + 1)]));
      return [...numbers].filter(([point]) => stones.includes(point))
          .map(([point, text]) => ({point, text, kind: 'label'}));
    }
    if (!mistake || this.#isHidden(mistake) || this.#riddle()) return [];
    const {stake, played, better} = mistake;
    return [
      ...stake.filter(point => point !== played && point !== better)
          .map(point => ({point, kind: /** @type {const} */ ('stake')})),
      {point: played, kind: 'bad'}, {point: better, kind: 'good'},
    ];
  }

  /** @param {string} message */
  #describe(message) {
    const {moves, positions, ending} = this.#data;
    const move = moves[this.#played - 1];
    const position = positions[this.#played];
    const mistake = this.#mistakeAt(this.#played);
    const riddle = this.#riddle();
    const line = this.#line;
    const parts = [html('p', 'message', message)];
    if (line) {
      const names = line.steps.map((step, i) =>
        html('span', i < line.shown ? '' : 'faint', `${i + 1}\u00a0${step.point} `));
      return [html('h2', '', line.name), ...parts, html('p', 'line', ...names)];
    }
    if (riddle) {
      return [html('h2', '', `Move ${riddle.move_number}: ${COLOR_NAMES[riddle.color]} to play`), ...parts,
              html('p', '', `${riddle.played} was played. ${this.#textOf(riddle)} Find a better move on the board.`)];
    }
    const heading = html('h2', '', move ? `Move ${this.#played}: ${COLOR_NAMES[move.color]} ${move.point}` : 'Start');
    if (move) heading.append(html('span', `grade ${move.grade}`, GRADE_NAMES[move.grade]));
    const loss = move && move.points_lost >= 0.5 ? `Loses about ${move.points_lost} points.` : '';
    parts.push(html('p', '', mistake ? this.#textOf(mistake) : loss),
               html('p', 'faint', position ? outlook(position) : ''));
    if (!move) parts.push(html('p', '', HELP));
    if (this.#played === moves.length) parts.push(html('p', '', ending));
    if (move?.comment && !this.#isHidden(mistake)) parts.push(html('p', 'comment', move.comment));
    return [heading, ...parts];
  }

  #buttons() {
    const played = this.#played;
    const mistake = this.#mistakeAt(played);
    const riddle = this.#riddle();
    if (riddle) {
      return [button('Show the answer', () => this.#reveal(riddle, '')), button('Pass', () => this.#pick('pass'))];
    }
    if (this.#isHidden(mistake)) return [button('Guess the better move', () => this.go(played - 1))];
    const {moves, positions} = this.#data;
    const isNextHidden = this.#isHidden(this.#mistakeAt(played + 1));
    const isBest = (moves[played - 1]?.grade ?? 'best') === 'best';
    const lines = mistake ? [
      {name: 'Better line', from: played - 1, steps: mistake.better_steps},
      {name: 'Refutation', from: played - 1, steps: mistake.refutation_steps},
    ] : [
      {name: 'Tobi\'s choice', from: played - 1, steps: isBest ? [] : positions[played - 1]?.best ?? []},
      {name: 'What follows', from: played, steps: isNextHidden ? [] : positions[played]?.best ?? []},
    ];
    const buttons = lines.filter(line => line.steps.length > 0).map(line => {
      const isShown = line.name === this.#line?.name;
      const whole = {...line, shown: line.steps.length};
      const element = button(line.name, () => this.#showLine(isShown ? undefined : whole));
      element.setAttribute('aria-pressed', String(isShown));
      return element;
    });
    return this.#line ? [...buttons, button('Close', () => this.go(played))] : buttons;
  }
}
