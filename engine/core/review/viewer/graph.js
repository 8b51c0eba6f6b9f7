import {scoreText, svg} from './dom.js';

/** @typedef {import('./data.js').ReviewData} GraphData */

const HEIGHT = 150;
const LEFT = 46;
const RIGHT = 38;
const TOP = 10;
const BOTTOM = 112;

/**
 * One, two or five times a power of ten, that divides `range` into at most `parts`.
 * @param {number} range
 * @param {number} parts
 */
function roundStep(range, parts) {
  const power = 10 ** Math.floor(Math.log10(Math.max(range / parts, 1)));
  return power * ([1, 2, 5].find(step => step * power * parts >= range) ?? 10);
}

/** The score and the win rate after each move, over a strip of the moves' grades. */
export class Graph {
  #data;
  #width = 0;
  #now = 0;
  #marker = svg('path', {class: 'now', d: `M0 0V${BOTTOM + 20}`});
  #observer = new ResizeObserver(() => this.#draw());
  element = svg('svg', {class: 'tobi-graph', height: HEIGHT, role: 'img',
                        'aria-label': 'The score and the win rate after each move'});

  /**
   * @param {Element} parent
   * @param {GraphData} data
   * @param {(movesPlayed: number) => void} onPick
   */
  constructor(parent, data, onPick) {
    this.#data = data;
    parent.append(this.element);
    this.#observer.observe(parent);
    /** @param {MouseEvent} event */
    const pick = event => {
      const x = event.clientX - this.element.getBoundingClientRect().left;
      const dot = event.target instanceof SVGElement ? event.target.dataset['move'] : undefined;
      const isOnDot = dot && event.type === 'click';
      onPick(isOnDot ? Number(dot) : Math.round((x - LEFT) / (this.#x(1) - LEFT)));
    };
    this.element.addEventListener('click', pick);
    this.element.addEventListener('pointermove', event => {
      if (event.buttons === 1) pick(event);
    });
  }

  /** @param {number} movesPlayed */
  show(movesPlayed) {
    this.#now = movesPlayed;
    this.#marker.setAttribute('transform', `translate(${this.#x(movesPlayed)})`);
  }

  destroy() {
    this.#observer.disconnect();
    this.element.remove();
  }

  /** @param {number} movesPlayed */
  #x(movesPlayed) {
    return LEFT + (this.#width - LEFT - RIGHT) * movesPlayed / this.#data.moves.length;
  }

  // In pixels, so that the labels can be read at any width.
  #draw() {
    const {moves, positions, mistakes} = this.#data;
    this.#width = this.element.getBoundingClientRect().width;
    const end = this.#x(moves.length);
    if (end <= LEFT) return;
    const reach = Math.max(10, ...positions.map(position => Math.abs(position.lead)));
    /** @param {number} share From -1 to 1. */
    const y = share => (TOP + BOTTOM - share * (BOTTOM - TOP)) / 2;
    /** @param {number[]} shares */
    const curve = shares => shares.map((share, i) => `${this.#x(i)},${y(share)}`).join(' ');
    const parts = [];
    // Large leads are squeezed, so that one collapse does not flatten the rest of the game.
    /** @param {number} lead */
    const height = lead => Math.asinh(lead / 10) / Math.asinh(reach / 10);
    let labelled = Infinity;
    for (const size of [0, 5, 10, 20, 50, 100, 200, 500]) {
      if (size > reach || labelled - y(height(size)) < 14) continue;
      labelled = y(height(size));
      for (const lead of size ? [size, -size] : [0]) {
        parts.push(svg('path', {class: 'rule', d: `M${LEFT} ${y(height(lead))}H${end}`}),
                   svg('text', {x: LEFT / 2 - 2, y: y(height(lead))}, scoreText(lead)));
      }
    }
    for (let move = 0; move <= moves.length; move += roundStep(moves.length, (end - LEFT) / 40)) {
      parts.push(svg('text', {x: this.#x(move), y: HEIGHT - 8}, String(move)));
    }
    for (const share of [-1, 0, 1]) {
      parts.push(svg('text', {class: 'percent', x: end + RIGHT / 2 + 2, y: y(share)}, `${50 + 50 * share}%`));
    }
    const leads = curve(positions.map(position => height(position.lead)));
    parts.push(
        svg('polygon', {class: 'area', points: `${LEFT},${y(0)} ${leads} ${end},${y(0)}`}),
        svg('polyline', {class: 'win-rate', points: curve(positions.map(p => 2 * p.win_rate - 1))}),
        svg('polyline', {class: 'lead', points: leads}), this.#marker);
    const width = Math.min(Math.max(this.#x(1) - LEFT, 2), 6);
    moves.forEach((move, i) => parts.push(svg('rect', {
      class: `grade ${move.grade}`, x: this.#x(i + 1) - width / 2, width, height: 6,
      y: BOTTOM + (move.color === 'black' ? 6 : 13),
    })));
    for (const {move_number: number, color} of mistakes) {
      parts.push(svg('circle', {class: color, 'data-move': number, r: 4.5, cx: this.#x(number),
                                cy: y(height(positions[number]?.lead ?? 0))}));
    }
    this.element.replaceChildren(...parts);
    this.show(this.#now);
  }
}
