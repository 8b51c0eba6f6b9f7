import {html} from '../../core/review/viewer/dom.js';
import type {Color, Count, SideCount} from './protocol.ts';
import {COLOR_NAMES} from './words.ts';

/** A row for each ten, with the running total beside it. */
function rowsOfTen(side: SideCount, color: Color): HTMLElement[] {
  const kinds = [...Array<string>(side.territory).fill('point'),
                 ...Array<string>(side.stones).fill('point stone')];
  const rows = [];
  for (let start = 0; start < kinds.length; start += 10) {
    const row = kinds.slice(start, start + 10).map(kind => html('i', `${kind} ${color}`));
    rows.push(html('div', 'ten', ...row, html('span', '', String(start + row.length))));
  }
  return rows;
}

function sideSheet(side: SideCount, color: Color): HTMLElement {
  const lines = (texts: string[]) => texts.map(text => html('p', '', text));
  return html('div', `side-count ${color}`, html('h3', '', `${COLOR_NAMES[color]}: ${side.total}`),
    ...lines(side.before_rows), html('div', 'tens', ...rowsOfTen(side, color)), ...lines(side.after_rows));
}

/** Each side's points, laid out as players do on a board. */
export function countSheet(count: Count): HTMLElement[] {
  return [sideSheet(count.black, 'black'), sideSheet(count.white, 'white')];
}
