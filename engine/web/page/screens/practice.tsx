import {useLayoutEffect} from 'preact/hooks';

import {changeRecord, known} from '../state/archive.ts';
import {track} from '../state/changes.ts';
import {openFile} from '../state/open_file.ts';
import {BOOK, book, chooseSource, enterPractice, nextProblem, practising, respond, tutor} from '../state/practice.ts';
import {studyGame} from '../state/study.ts';
import {Aside, Choice, FileButton, Lines, Table, emptyBoard, useWordsInView} from '../widgets.tsx';
import {counted} from '../words.ts';

export function PracticeScreen() {
  useLayoutEffect(() => {
    enterPractice();
    track(changeRecord());
  }, []);
  const {source, title, attempt, comesBack} = practising.value;
  useWordsInView([attempt, tutor.aside]);
  const {notebook, record} = known;
  const isOver = attempt?.progress.is_over;
  const unreviewed = record?.results.filter(result => !result.is_reviewed).at(-1)?.name;
  return <Table
    board={{...attempt?.board ?? emptyBoard(9), pick: attempt && !isOver ? attempt.pupil : 'point'}}
    // The wrong move is still on the board, so a pick there would be made blind.
    onPick={point => respond(attempt?.is_refuted ? '' : point)}
    controls={<>
      {attempt?.is_refuted ? <button key="hint" class="primary" onClick={() => respond('')}>Try again</button>
        : attempt && !isOver && <button key="hint" onClick={() => respond('hint')}>Hint</button>}
      {attempt && !isOver && <button key="answer" onClick={() => respond('answer')}>Show the answer</button>}
      {source === BOOK && <button key="previous" onClick={() => nextProblem(-1)}>Previous</button>}
      <button key="next" class={isOver ? 'primary' : ''} onClick={() => nextProblem()}>Next</button>
    </>}
    words={<>
      <Aside text={tutor.aside}/>
      <Lines lines={[...attempt?.lines ?? [tutor.aside ? '' : 'Setting a problem…'], isOver ? comesBack : '']}/>
      <p class="faint">{title}</p>
      {attempt?.comment && <p class="comment">{attempt.comment}</p>}
    </>}>
    {notebook && <>
      <Choice label="Problems" value={source} onChoose={chooseSource} options={[
        ['', 'Today\'s, and at my level'], ...notebook.themes.map(({name, topic}) => [name, topic] as const),
        ...book.value.name ? [[BOOK, book.value.name] as const] : []]}/>
      <p id="level" class="faint">Your level is {notebook.level}. Due today: {counted(notebook.due, 'problem')}.</p>
    </>}
    <div class="buttons">
      <FileButton take={openFile}>Open a book</FileButton>
      {unreviewed && <button onClick={() => studyGame(unreviewed, true)}>Find problems in my last game</button>}
    </div>
  </Table>;
}
