import {html} from '../../review/viewer/dom.js';
import type {Color, Count, SideCount} from './protocol.ts';
import {COLOR_NAMES, counted} from './words.ts';

/** A row for each ten, with the running total beside it. */
function rowsOfTen(side: SideCount, color: Color): HTMLElement[] {
  const kinds = [...Array<string>(Math.max(side.territory_left, 0)).fill('point'),
                 ...Array<string>(side.stones).fill('point stone')];
  const rows = [];
  for (let start = 0; start < kinds.length; start += 10) {
    const row = kinds.slice(start, start + 10).map(kind => html('i', `${kind} ${color}`));
    rows.push(html('div', 'ten', ...row, html('span', '', String(start + row.length))));
  }
  return rows;
}

function sideSheet(side: SideCount, color: Color): HTMLElement {
  const lines = (...entries: [isShown: boolean, text: string][]) =>
    entries.filter(([isShown]) => isShown).map(([, text]) => html('p', '', text));
  const lost = side.captured + side.dead;
  return html('div', `side-count ${color}`,
    html('h3', '', `${COLOR_NAMES[color]}: ${side.total}`),
    ...lines(
      [true, `${counted(side.territory, 'point')} of territory`],
      [side.stones > 0, `and ${counted(side.stones, 'stone')}`],
      [side.defences > 0, `less ${counted(side.defences, 'defensive move')}`],
      [lost > 0, `less ${counted(lost, 'prisoner')} filled in (${side.captured} captured, ${side.dead} dead)`],
      [side.territory_left < 0, `with no room for ${counted(-side.territory_left, 'prisoner')}`]),
    html('div', 'tens', ...rowsOfTen(side, color)),
    ...lines(
      [side.komi !== 0, `plus komi ${side.komi}`],
      [side.handicap_points !== 0, `plus ${side.handicap_points} for the handicap`]));
}

/** Each side's points, laid out as players do on a board. */
export function countSheet(count: Count): HTMLElement[] {
  return [sideSheet(count.black, 'black'), sideSheet(count.white, 'white')];
}
