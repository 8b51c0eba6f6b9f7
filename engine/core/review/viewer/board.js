import {html, svg} from './dom.js';

/**
 * A colour marks territory.
 * @typedef {object} Mark
 * @property {string} point
 * @property {'good' | 'candidate' | 'bad' | 'stake' | 'label' | 'black' | 'white'} kind
 * @property {string} [text]
 */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Frame */

/**
 * @typedef {object} BoardView
 * @property {number} size
 * @property {string[]} black
 * @property {string[]} white
 * @property {string[]} [part] The lower left and upper right corners, if not all of it is shown.
 * @property {string} [last]
 * @property {Mark[]} [marks]
 * @property {number[]} [ownership] By `pointIndex`, from -1 (White's) to 1 (Black's).
 * @property {string[]} [dead]
 * @property {'black' | 'white' | 'point'} [pick] What the user may pick, if anything.
 */

const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';
const MARGIN = 1.2;
// Points closer than this many pixels are too small for a finger to hit at the first try.
const FINGER = 28;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

/**
 * Top row first.
 * @param {string} point
 * @param {number} size
 */
export function pointIndex(point, size) {
  return (size - Number(point.slice(1))) * size + COLUMNS.indexOf(point.charAt(0));
}

/**
 * @param {number} index
 * @param {number} size
 */
export function pointName(index, size) {
  return COLUMNS.charAt(index % size) + String(size - Math.floor(index / size));
}

/**
 * Lines that the frame cuts off run on for half a step.
 * @param {number} size
 * @param {Frame} frame
 */
function drawGrid(size, {left, top, right, bottom}) {
  const last = size - 1;
  const grid = svg('g', {'aria-hidden': 'true'});
  let lines = '';
  for (let x = left; x <= right; ++x) {
    lines += `M${x} ${Math.max(top - 0.5, 0)}V${Math.min(bottom + 0.5, last)}`;
    grid.append(svg('text', {class: 'coordinate', x, y: top - 0.8}, COLUMNS.charAt(x)));
  }
  for (let y = top; y <= bottom; ++y) {
    lines += `M${Math.max(left - 0.5, 0)} ${y}H${Math.min(right + 0.5, last)}`;
    grid.append(svg('text', {class: 'coordinate', x: left - 0.82, y}, String(size - y)));
  }
  grid.append(svg('path', {class: 'grid', d: lines}));
  const edge = size < 12 ? 2 : 3;
  const stars = size < 7 ? [] : [edge, last - edge, ...(size % 2 ? [last / 2] : [])];
  for (const cx of stars) {
    for (const cy of stars) {
      const isInFrame = cx >= left && cx <= right && cy >= top && cy <= bottom;
      if (isInFrame && (size > 13 || (cx === last / 2) === (cy === last / 2))) {
        grid.append(svg('circle', {class: 'star', cx, cy, r: 0.09}));
      }
    }
  }
  return grid;
}

/** A Go board that draws what it is given, and reports the points that the user picks. */
export class Board {
  /** @type {BoardView} */
  #view = {size: 0, black: [], white: []};
  /** @type {Map<string, string>} */
  #colors = new Map();
  /** @type {string | undefined} */
  #aim;
  /** @type {Frame} */
  #frame = {left: 0, top: 0, right: 0, bottom: 0};
  #grid = svg('g', {});
  #content = svg('g', {});
  #cursor = svg('g', {});
  #spoken = html('div', 'tobi-spoken');
  #aiming = html('div', 'tobi-aiming');
  #onPick;
  element = svg('svg', {class: 'tobi-board'}, this.#grid, this.#content, this.#cursor);

  /**
   * @param {Element} parent
   * @param {(point: string) => void} [onPick]
   */
  constructor(parent, onPick) {
    this.#onPick = onPick;
    this.#spoken.setAttribute('aria-live', 'polite');
    parent.append(this.element, this.#spoken, this.#aiming);
    let isTouch = false;
    this.element.addEventListener('pointerdown', event => {
      isTouch = event.pointerType === 'touch';
    });
    this.element.addEventListener('pointermove', event => {
      if (event.pointerType !== 'touch') this.#aimAt(this.#pointAt(event));
    });
    this.element.addEventListener('pointerleave', event => {
      if (event.pointerType !== 'touch') this.#aimAt(undefined);
    });
    // Only the keyboard gives the board the focus, and with it the arrow keys.
    this.element.addEventListener('mousedown', event => event.preventDefault());
    this.element.addEventListener('click', event => {
      const point = this.#pointAt(event);
      if (isTouch && this.#spacing() < FINGER && point !== this.#aim) {
        this.#aimAt(point);
        this.#aiming.textContent = point && this.#view.pick ? `Tap ${point} again to pick it` : '';
      } else {
        this.#aimAt(undefined);
        this.#pick(point);
      }
    });
    this.element.addEventListener('keydown', event => this.#onKey(event));
    this.element.addEventListener('blur', () => this.#aimAt(undefined));
  }

  /** @param {BoardView} view */
  show(view) {
    const {size} = view;
    const isReframed = size !== this.#view.size || String(view.part) !== String(this.#view.part);
    this.#view = view;
    if (isReframed) {
      const [low = 'A1', high = pointName(size - 1, size)] = view.part ?? [];
      const [{x: left, y: bottom}, {x: right, y: top}] = [this.#place(low), this.#place(high)];
      this.#frame = {left, top, right, bottom};
      const extents = [right - left, bottom - top].map(steps => steps + MARGIN + 0.7);
      this.element.setAttribute('viewBox', [left - MARGIN, top - MARGIN, ...extents].join(' '));
      this.#grid.replaceChildren(drawGrid(size, this.#frame));
      this.#aim = undefined;
    }
    this.#colors = new Map();
    for (const point of view.black) this.#colors.set(point, 'black');
    for (const point of view.white) this.#colors.set(point, 'white');
    this.element.classList.toggle('picking', Boolean(view.pick));
    this.element.setAttribute('role', view.pick ? 'application' : 'img');
    this.element.setAttribute('tabindex', view.pick ? '0' : '-1');
    this.element.setAttribute('aria-label', `Go board, ${size} by ${size}` +
        (view.pick ? '. Arrow keys choose a point, and Enter picks it' : ''));
    const dead = new Set(view.dead);
    const stones = [...this.#colors].map(([point, color]) =>
      this.#circle(point, `stone ${color}${dead.has(point) ? ' dead' : ''}`, 0.475));
    const marks = (view.marks ?? []).filter(mark => mark.point !== 'pass');
    const {last} = view;
    const isLastBare = last && this.#colors.has(last) && !marks.some(mark => mark.point === last);
    this.#content.replaceChildren(
        ...stones, ...this.#territory(), ...marks.map(mark => this.#mark(mark)),
        ...(isLastBare ? [this.#circle(last, `last on-${this.#colors.get(last)}`, 0.24)] : []));
    this.#aimAt(this.#aim);
  }

  #spacing() {
    return this.element.getScreenCTM()?.a ?? 0;
  }

  /** @param {string} point */
  #place(point) {
    const {size} = this.#view;
    const index = pointIndex(point, size);
    return {x: index % size, y: Math.floor(index / size)};
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #name(x, y) {
    const {size} = this.#view;
    const {left, top, right, bottom} = this.#frame;
    return x >= left && x <= right && y >= top && y <= bottom ? pointName(y * size + x, size) : undefined;
  }

  /** @param {MouseEvent} event */
  #pointAt(event) {
    const {x, y} = new DOMPoint(event.clientX, event.clientY)
        .matrixTransform(this.element.getScreenCTM()?.inverse());
    return this.#name(Math.round(x), Math.round(y));
  }

  /**
   * @param {string} point
   * @param {string} kind
   * @param {number} r
   */
  #circle(point, kind, r) {
    const {x, y} = this.#place(point);
    return svg('circle', {class: kind, cx: x, cy: y, r, 'data-point': point});
  }

  #territory() {
    return (this.#view.ownership ?? []).flatMap((owner, index) => {
      const point = pointName(index, this.#view.size);
      const color = owner > 0 ? 'black' : 'white';
      if (Math.abs(owner) < 0.3 || this.#colors.get(point) === color) return [];
      return this.#square(point, color, Math.abs(owner));
    });
  }

  /**
   * On a stone it is smaller, so that the stone's colour still shows.
   * @param {string} point
   * @param {string} color
   * @param {number} certainty
   */
  #square(point, color, certainty) {
    const {x, y} = this.#place(point);
    const side = (this.#colors.has(point) ? 0.24 : 0.4) * certainty;
    return svg('rect', {class: `territory ${color}`, 'data-point': point, x: x - side / 2,
                        y: y - side / 2, width: side, height: side});
  }

  /** @param {Mark} mark */
  #mark({point, kind, text = ''}) {
    if (kind === 'black' || kind === 'white') return this.#square(point, kind, 1);
    const {x, y} = this.#place(point);
    const ground = this.#colors.get(point) ?? 'board';
    return svg('g', {class: `mark ${kind} on-${ground}`, 'data-point': point},
        kind === 'stake' ? svg('path', {d: `M${x} ${y - 0.27}l.24 .42h-.48z`})
                         : svg('circle', {cx: x, cy: y, r: text.length > 2 ? 0.47 : 0.38}),
        svg('text', {class: text.length > 2 ? 'long' : '', x, y}, text));
  }

  /** @param {string | undefined} point */
  #aimAt(point) {
    const {pick} = this.#view;
    const {left, top, right, bottom} = this.#frame;
    if (point !== this.#aim) this.#aiming.textContent = '';
    this.#aim = point;
    this.#cursor.replaceChildren();
    if (!point || !pick) return;
    const {x, y} = this.#place(point);
    this.#cursor.append(svg('path', {class: 'sights', d: `M${x} ${top}V${bottom}M${left} ${y}H${right}`}));
    if (pick !== 'point' && !this.#colors.has(point)) {
      this.#cursor.append(this.#circle(point, `ghost ${pick}`, 0.475));
    }
    this.#cursor.append(this.#circle(point, 'aim', 0.5));
  }

  /** @param {string | undefined} point */
  #pick(point) {
    if (point && this.#view.pick) this.#onPick?.(point);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const arrow = ARROWS[event.key];
    if (!this.#view.pick || event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow) {
      const {left, top, right, bottom} = this.#frame;
      const from = this.#aim && this.#place(this.#aim);
      const point = from ? this.#name(from.x + arrow[0], from.y + arrow[1])
                         : this.#name((left + right + 1) >> 1, (top + bottom + 1) >> 1);
      if (point) {
        this.#aimAt(point);
        this.#spoken.textContent = `${point}, ${this.#colors.get(point) ?? 'empty'}`;
      }
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#pick(this.#aim);
    } else {
      return;
    }
    event.preventDefault();
  }
}
