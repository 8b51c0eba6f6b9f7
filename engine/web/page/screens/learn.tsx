import {useLayoutEffect} from 'preact/hooks';

import {answer, course, goOn, goToPlace, lesson, showLesson} from '../state/learn.ts';
import {Aside, Choice, Table, emptyBoard, useWordsInView} from '../widgets.tsx';

export function LearnScreen() {
  const place = course.value;
  const {view, aside} = lesson;
  useLayoutEffect(showLesson, [JSON.stringify(place)]);
  useWordsInView([place, aside]);
  const isOpen = view && !view.is_done;
  return <Table
    board={{...view?.board ?? emptyBoard(5), pick: isOpen && view.choices.length === 0 ? 'black' : 'point'}}
    onPick={answer}
    controls={<>
      {isOpen && view.choices.map(choice => <button key={choice} onClick={() => answer(choice)}>{choice}</button>)}
      {isOpen && view.takes_pass && <button key="pass" onClick={() => answer('pass')}>Pass</button>}
      {view?.can_repeat && <button key="again" onClick={() => goToPlace({...place, answers: []})}>Start again</button>}
      <button key="next" class={view?.is_done ? 'primary' : 'minor'} onClick={goOn}>
        {isOpen ? 'Skip' : view && !view.next ? 'Play a real game' : 'Next'}
      </button>
    </>}
    words={<>
      <h2>{view ? `${place.lesson + 1}. ${view.titles[place.lesson]}` : 'Loading…'}</h2>
      <Aside text={aside}/>
      {view?.lines.map((line, index) => <p class={index > 0 ? 'aside' : ''}>{line}</p>)}
    </>}>
    {view && <Choice label="Lesson" value={place.lesson}
      options={view.titles.map((title, index) => [index, `${index + 1}. ${title}`])}
      onChoose={number => goToPlace({lesson: Number(number), step: 0, answers: []})}/>}
  </Table>;
}
