import type {StudyView} from '../protocol.ts';
import {change} from '../state/study.ts';
import {COLOR_NAMES} from '../words.ts';

const CELL = 26;

/** The record around the position on the board. The keyboard has buttons for the same. */
export function VariationTree({view: {outline, path}}: {view: StudyView}) {
  const first = outline[0]?.path.length ?? 0;
  const x = (depth: number) => CELL * (depth - first + 0.5);
  const y = (row: number) => CELL * (row + 0.5);
  const width = Math.max(...outline.map(branch => x(branch.path.length))) + CELL / 2;
  const height = Math.max(...outline.map(branch => y(branch.row))) + CELL / 2;
  return <svg class="tree" viewBox={`0 0 ${width} ${height}`} width={width} role="img" aria-label="The variations">
    {outline.slice(1).map(({path: {length}, row, parent_row: from}) =>
      <path d={`M${x(length - 1)} ${y(from)}V${y(Math.max(from, row - 1))}L${x(length)} ${y(row)}`}/>)}
    {outline.map(branch =>
      <circle class={`${branch.color || 'set-up'} ${String(branch.path) === String(path) ? 'here' : ''}`}
        cx={x(branch.path.length)} cy={y(branch.row)} r={9} onClick={() => change({}, branch.path)}>
        <title>{branch.color ? `${COLOR_NAMES[branch.color]} ${branch.point}` : 'A position'}</title>
      </circle>)}
  </svg>;
}
