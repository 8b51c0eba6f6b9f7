import {useLayoutEffect, useRef} from 'preact/hooks';

import type {Mistake, ReviewData} from '../../../core/review/viewer/data.js';
import {Graph} from '../../../core/review/viewer/graph.js';
import {preferences} from '../state/preferences.ts';
import {change, practiseMistake} from '../state/study.ts';
import {COLOR_NAMES} from '../words.ts';

export function lessonText(mistake: Mistake): string {
  return preferences.value.hidesAnswers ? `Loses ${Math.round(mistake.points_lost)} points.` : mistake.text;
}

export function lessonTitle({move_number: number, color, played}: Mistake): string {
  return `Move ${number}: ${COLOR_NAMES[color]} ${played}`;
}

export function LessonButtons({mistake}: {mistake: Mistake}) {
  const showLine = (steps: Mistake['better_steps']) => () =>
    change({to_move_number: mistake.move_number - 1, play: steps.map(step => step.point)});
  return <div class="buttons">
    {!preferences.value.hidesAnswers && <>
      <button onClick={showLine(mistake.better_steps)}>Better line</button>
      <button onClick={showLine(mistake.refutation_steps)}>Refutation</button>
    </>}
    <button onClick={() => practiseMistake(mistake)}>Practise this</button>
  </div>;
}

export function ScoreGraph({data, played}: {data: ReviewData; played: number}) {
  const holder = useRef<HTMLDivElement>(null);
  const graph = useRef<Graph | null>(null);
  useLayoutEffect(() => {
    // A mistake is shown before it is played.
    const go = (number: number) => change(
      {to_move_number: Math.max(number - Number(data.mistakes.some(each => each.move_number === number)), 0)});
    const made = graph.current = holder.current && new Graph(holder.current, data, go);
    return () => made?.destroy();
  }, [data]);
  useLayoutEffect(() => graph.current?.show(played), [data, played]);
  return <div ref={holder}/>;
}

export function Lessons({data, isDone}: {data: ReviewData; isDone: boolean}) {
  return <div class="mistakes">
    {data.mistakes.map(mistake => <div class="lesson" key={mistake.move_number}>
      <button onClick={() => change({to_move_number: mistake.move_number - 1})}>
        <b><span class={`dot ${mistake.color}`}/>{lessonTitle(mistake)}</b>
        <span class="faint">{lessonText(mistake)}</span>
      </button>
      <button onClick={() => practiseMistake(mistake)}>Practise this</button>
    </div>)}
    {isDone && <>
      {data.mistakes.length === 0 && <p>No costly move was found.</p>}
      {Object.values(data.players).map(({name, summary}) => <p class="faint">{name}: {summary}.</p>)}
      <p class="faint">{data.facts}. {data.ending}</p>
      {data.notes.map(note => <p class="faint">Note: {note}.</p>)}
    </>}
  </div>;
}
