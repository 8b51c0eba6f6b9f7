import {useLayoutEffect} from 'preact/hooks';

import type {PlayerRecord, Result} from '../protocol.ts';
import {GAMES, changeNotebook, changeRecord, known} from '../state/archive.ts';
import {track} from '../state/changes.ts';
import {analyst} from '../state/engines.ts';
import {read} from '../state/store.ts';
import {counted, rankText} from '../words.ts';

const GAMES_IN_PLOT = 30;
const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 110, 44, 12];

function latest({results}: PlayerRecord, size: number): Result[] {
  return results.filter(result => result.size === size).slice(-GAMES_IN_PLOT);
}

async function fillIn(): Promise<void> {
  const [record] = await Promise.all([changeRecord(), changeNotebook()]);
  for (const {game, name, points_lost: known} of record.standings.flatMap(({size}) => latest(record, size))) {
    const sgf = known === null && name !== null ? read(GAMES + name) : undefined;
    const lost = sgf === undefined ? null : await analyst().ask('measure_losses', {}, sgf).catch(() => null);
    if (lost !== null) await changeRecord({game, points_lost: lost});
  }
}

interface Dot {
  value: number;
  label: string;
  result: Result;
}

/** A dot for each game, oldest first: filled for a win. */
function Plot({title, dots}: {title: string; dots: Dot[]}) {
  const byValue = [...dots].sort((a, b) => a.value - b.value);
  const [low, high] = [byValue[0], byValue.at(-1)];
  if (!low || !high) return null;
  const x = (index: number) => LEFT + (WIDTH - LEFT - EDGE) * (dots.length > 1 ? index / (dots.length - 1) : 0.5);
  const y = ({value}: Dot) =>
    EDGE + (HEIGHT - 3 * EDGE) * (high.value > low.value ? (high.value - value) / (high.value - low.value) : 0.5);
  return <figure>
    <figcaption>{title}</figcaption>
    <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img"
      aria-label={`${title}: ${dots.map(dot => dot.label).join(', ')}`}>
      {(high.value > low.value ? [low, high] : [low]).map(dot =>
        <><path d={`M${LEFT} ${y(dot)}H${WIDTH - EDGE}`}/><text x={0} y={y(dot)}>{dot.label}</text></>)}
      <polyline points={dots.map((dot, index) => `${x(index)},${y(dot)}`).join(' ')}/>
      {dots.map((dot, index) =>
        <circle class={dot.result.outcome > 0 ? 'won' : ''} cx={x(index)} cy={y(dot)} r={3.5}/>)}
      <text x={LEFT} y={HEIGHT - 6}>{dots[0]?.result.date}</text>
      <text x={WIDTH - EDGE} y={HEIGHT - 6} text-anchor="end">{dots.length > 1 ? dots.at(-1)?.result.date : ''}</text>
    </svg>
  </figure>;
}

function Habits({record: {habits, advice}}: {record: PlayerRecord}) {
  return <>
    <h2>Habits</h2>
    <p>{advice || 'Review your games, and your costliest kinds of mistake will show here.'}</p>
    <div id="habits">{habits.slice(0, 8).map(({topic, mistakes, points_lost: points, trend}) => <label>
      {topic}
      <meter value={points} max={habits[0]?.points_lost}/>
      <span class="faint">{counted(points, 'point')} in {counted(mistakes, 'mistake')}{trend && `, ${trend}`}</span>
    </label>)}</div>
  </>;
}

export function ProgressScreen() {
  useLayoutEffect(() => track(fillIn()), []);
  const {record, notebook} = known;
  if (!record) return <p class="sheet">Loading…</p>;
  const wins = record.results.filter(({outcome}) => outcome > 0).length;
  return <div class="sheet" id="record">
    <p>{record.results.length === 0 ? 'You have not finished a game yet.'
      : `You have won ${wins} of ${counted(record.results.length, 'game')}. A filled dot is a win.`} Four wins in a
      row make the next game harder, and four losses easier. New game also lets you set your standing.</p>
    {record.standings.map(({size, text, is_set: isSet}) => {
      const games = latest(record, size);
      return (isSet || games.length > 0) && <section>
        <h2>{size}×{size}</h2>
        {isSet && <p>{text}</p>}
        <div class="plots">
          <Plot title="The rank that you played against"
            dots={games.map(result => ({value: result.skill, label: rankText(result.rank), result}))}/>
          <Plot title="Points lost a move" dots={games.flatMap(result => result.points_lost === null ? []
            : {value: result.points_lost, label: result.points_lost.toFixed(1), result})}/>
        </div>
      </section>;
    })}
    <Habits record={record}/>
    {notebook && <><h2>Practice</h2>
      <p>Your level is {notebook.level}. You have tried {counted(notebook.tried, 'problem')}.</p></>}
  </div>;
}
