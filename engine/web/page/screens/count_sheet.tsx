import type {Color, Count, SideCount} from '../protocol.ts';
import {Lines} from '../widgets.tsx';
import {COLOR_NAMES} from '../words.ts';

/** A row for each ten, with the running total beside it. */
function Side({side, color}: {side: SideCount; color: Color}) {
  const kinds = [...Array<string>(side.territory).fill('point'), ...Array<string>(side.stones).fill('point stone')];
  const rows = Array.from({length: Math.ceil(kinds.length / 10)}, (_, row) => kinds.slice(10 * row, 10 * row + 10));
  return <div class={`side-count ${color}`}>
    <h2>{COLOR_NAMES[color]}: {side.total}</h2>
    <Lines lines={side.before_rows}/>
    <div class="tens" aria-hidden="true">{rows.map((row, index) => <div class="ten">
      {row.map(kind => <i class={`${kind} ${color}`}/>)}<span>{10 * index + row.length}</span>
    </div>)}</div>
    <Lines lines={side.after_rows}/>
  </div>;
}

/** Each side's points, laid out as players do on a board. */
export function CountSheet({count}: {count: Count}) {
  return <div id="count"><Side side={count.black} color="black"/><Side side={count.white} color="white"/></div>;
}
