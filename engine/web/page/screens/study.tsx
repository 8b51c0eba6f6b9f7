import {useLayoutEffect, useState} from 'preact/hooks';

import type {BoardView, Mark} from '../../../core/review/viewer/board.js';
import type {ReviewData} from '../../../core/review/viewer/data.js';
import {scoreText} from '../../../core/review/viewer/dom.js';
import type {Fate, StudyView} from '../protocol.ts';
import {GAMES} from '../state/archive.ts';
import {openFile} from '../state/open_file.ts';
import {preferences} from '../state/preferences.ts';
import {reviewData, runningReview} from '../state/review.ts';
import {closeDialog, go, route} from '../state/route.ts';
import {read} from '../state/store.ts';
import {studyOf} from '../state/studies.ts';
import * as study from '../state/study.ts';
import {Aside, Choice, Dialog, FileButton, Lines, Switch, Table, emptyBoard, useWordsInView} from '../widgets.tsx';
import {COLOR_NAMES, opponent} from '../words.ts';
import {LessonButtons, Lessons, ScoreGraph, lessonText, lessonTitle} from './review.tsx';
import {VariationTree} from './variation_tree.tsx';

const {change, studying, thinking} = study;
const FAR = 1_000_000;
const TOOLS = [['play', 'Play a move'], ['ask', 'Ask if a group lives'], ['black', 'Set up a black stone'],
  ['white', 'Set up a white stone'], ['none', 'Remove a stone']] as const;

const STEPS = [
  {key: 'Home', sign: '|‹', name: 'Start', act: () => change({step: -FAR})},
  {key: 'p', sign: '‹ !', name: 'Previous mistake', act: () => study.jumpToMistake(-1)},
  {key: 'ArrowLeft', sign: '‹', name: 'Back', act: () => change({step: -1})},
  {key: 'ArrowRight', sign: '›', name: 'Forward', act: () => change({step: 1})},
  {key: 'n', sign: '! ›', name: 'Next mistake', act: () => study.jumpToMistake(1)},
  {key: 'End', sign: '›|', name: 'End', act: () => change({step: FAR})},
  {key: 'v', sign: '↓', name: 'Next variation', act: () => change({variation: 1})},
  {key: 'u', sign: '↑', name: 'Previous variation', act: () => change({variation: -1})},
];

function isTyping({target}: Event): boolean {
  return target instanceof Element && target.matches('textarea, select, dialog *');
}

function listen(): () => void {
  const listeners = new AbortController();
  document.addEventListener('keydown', event => {
    const step = STEPS.find(({key}) => key === event.key);
    if (!step || isTyping(event) || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step.act();
  }, listeners);
  document.addEventListener('paste', event => {
    const text = event.clipboardData?.getData('text');
    if (text && !isTyping(event)) openFile(new File([text], 'The pasted text'));
  }, listeners);
  return () => listeners.abort();
}

function fateHere(view: StudyView): Fate | undefined {
  const {fate, fatePath} = studying.value;
  return String(fatePath) === String(view.path) ? fate : undefined;
}

function boardFor(view: StudyView): BoardView {
  const {id, tool} = studying.value;
  const {showsCandidates, showsTerritory, hidesAnswers} = preferences.value;
  const {part} = studyOf(id).value;
  const analysis = study.analysisHere();
  const mistake = study.mistakeHere();
  const stake = fateHere(view)?.group ?? (hidesAnswers ? [] : mistake?.stake ?? []);
  const marks = new Map<string, Mark>(stake.map(point => [point, {point, kind: 'stake'}]));
  if (mistake) marks.set(mistake.played, {point: mistake.played, kind: 'bad'});
  if (mistake && !hidesAnswers) marks.set(mistake.better, {point: mistake.better, kind: 'good'});
  for (const [index, {point, lead}] of (showsCandidates ? analysis?.candidates ?? [] : []).entries()) {
    const text = `${lead > 0 ? '+' : ''}${Math.abs(lead) < 10 ? lead : Math.round(lead)}`;
    marks.set(point, {point, kind: index === 0 ? 'good' : 'candidate', text});
  }
  return {...view.board, marks: [...marks.values()], ...part ? {part} : {},
          ...showsTerritory && analysis ? {ownership: analysis.ownership} : {},
          pick: tool === 'play' ? view.to_move : tool === 'black' || tool === 'white' ? tool : 'point'};
}

function FateWords({fate}: {fate: Fate}) {
  return <>
    <h2>{fate.headline}</h2>
    <div id="readings">{fate.readings.map(({mover, verdict, line}) => <p>
      {verdict} {line.length > 0 &&
        <button onClick={() => change({play: line, first: mover})}>Show {COLOR_NAMES[mover]}'s line</button>}
    </p>)}</div>
  </>;
}

function Words({view, data}: {view: StudyView; data: ReviewData | undefined}) {
  const fate = fateHere(view);
  const mistake = study.mistakeHere();
  if (fate) return <FateWords fate={fate}/>;
  if (mistake) {
    return <><h2>{lessonTitle(mistake)}</h2><p>{lessonText(mistake)}</p><LessonButtons mistake={mistake}/></>;
  }
  const reviewed = view.is_on_main_line && !runningReview(studying.value.id) ? data : undefined;
  const loss = reviewed?.moves[view.played - 1]?.points_lost ?? 0;
  const lead = reviewed?.positions[view.played]?.lead;
  const analysis = preferences.value.showsCandidates ? study.analysisHere() : undefined;
  const overviews = view.played === 0 && reviewed ? Object.values(reviewed.players) : [];
  return <>
    <h2>{view.board.last ? `Move ${view.played}, ${view.board.last}. ` : ''}{COLOR_NAMES[view.to_move]} to play</h2>
    <Lines lines={[
      ...overviews.map(({name, overview}) => overview && `To ${name}: ${overview}`),
      loss >= 1 ? `That move lost about ${Math.round(loss)} ${Math.round(loss) === 1 ? 'point' : 'points'}.` : '',
      lead === undefined ? '' : `Tobi's estimate: ${scoreText(lead)}.`]}/>
    {analysis && <p id="candidates" aria-live="off">
      {analysis.candidates.map(({point, text}) => `${point}: ${text}.`).join(' ')}
      <span class="faint"> After {analysis.visits} visits.</span>
    </p>}
  </>;
}

function PasteDialog() {
  const [text, setText] = useState('');
  return <Dialog title="Paste SGF">
    <textarea aria-label="SGF" rows={6} value={text} onInput={event => setText(event.currentTarget.value)}/>
    <div class="buttons">
      <button class="primary" onClick={() => {
        openFile(new File([text], 'The pasted text'));
        closeDialog();
      }}>Open</button>
      <button onClick={closeDialog}>Cancel</button>
    </div>
  </Dialog>;
}

/** What is typed is stored as it comes, and stays in the field even while the store is behind. */
function Comment({view}: {view: StudyView}) {
  const [draft, setDraft] = useState<string>();
  return <textarea aria-label="Comment" placeholder="Your comment on this position" value={draft ?? view.comment}
    onBlur={() => setDraft(undefined)} onInput={({currentTarget: {value}}) => {
      setDraft(value);
      change({comment: value}, view.path);
    }}/>;
}

function Source() {
  const {title, game, problem} = studyOf(studying.value.id).value;
  const isBehind = game && ![undefined, game.sgf].includes(read(GAMES + game.name));
  return <div class="buttons">
    <p id="source" class="faint">{title}{isBehind ? ', as it stood earlier' : ''}</p>
    {isBehind && <button onClick={() => study.studyGame(game.name, false)}>Show it as it is now</button>}
    {problem !== undefined && <>
      <button onClick={() => study.studyProblem(problem - 1)}>Previous problem</button>
      <button onClick={() => study.studyProblem(problem + 1)}>Next problem</button>
    </>}
  </div>;
}

function Tools({view, data}: {view: StudyView; data: ReviewData | undefined}) {
  const {id, tool} = studying.value;
  return <>
    <Choice label="A pick will" value={tool} options={[...TOOLS]}
      onChoose={value => studying.update({tool: value as study.Tool})}/>
    <div class="buttons">
      <Switch name="answersMoves">Tobi answers</Switch>
      <Switch name="showsCandidates">Best moves</Switch>
      <Switch name="showsTerritory">Territory</Switch>
      {data && <Switch name="hidesAnswers">Hide the answers</Switch>}
    </div>
    <VariationTree view={view}/>
    <Comment view={view} key={`${id} ${String(view.path)}`}/>
    <div class="buttons">
      <button onClick={() => study.pick('pass')}>Pass</button>
      <button onClick={() => change({turn: opponent(view.to_move)})}>Swap the turn</button>
      <button onClick={study.removeMove}>Delete this move</button>
      <button onClick={study.undoEdit}>Undo</button>
    </div>
  </>;
}

export function StudyScreen() {
  const {id, view, said, fate} = studying.value;
  useLayoutEffect(listen, []);
  useLayoutEffect(study.enterStudy, [studyOf(id).isSound]);
  useLayoutEffect(study.keepAnalysing);
  useWordsInView([id, view?.path, said, fate, thinking.doing]);
  const data = reviewData(id);
  const running = runningReview(id);
  return <>
    <Table board={view ? boardFor(view) : emptyBoard(9)} onPick={study.pick}
      controls={STEPS.map(({key, sign, name, act}) =>
        <button class="step" aria-label={name} title={`${name} (${key.replace('Arrow', '')})`} onClick={act}>
          {sign}
        </button>)}
      words={<><Aside text={thinking.doing || said}/>{view ? <Words view={view} data={data}/> : <p>Loading…</p>}</>}>
      {running && <div class="buttons">
        <progress aria-label="Progress of the review" value={running.share}/>
        <button onClick={() => study.setReviewing(false)}>Cancel</button>
      </div>}
      {data && <ScoreGraph data={data} played={Math.min(view?.played ?? 0, data.moves.length)}/>}
      <Source/>
      {view && <Tools view={view} data={data}/>}
      {data && <Lessons data={data} isDone={!running}/>}
      <div class="buttons">
        {!running && <button onClick={() => study.setReviewing(true)}>{data ? 'Review again' : 'Review'}</button>}
        <FileButton take={openFile}>Open a file</FileButton>
        <button onClick={() => go('study', 'paste')}>Paste SGF</button>
        <button onClick={() => study.saveStudy(false)}>Save SGF</button>
        {data && !running && <button onClick={() => study.saveStudy(true)}>Save the review</button>}
        {[9, 13, 19].map(size => <button onClick={() => study.newBoard(size)}>New {size}×{size}</button>)}
      </div>
    </Table>
    {route().dialog === 'paste' && <PasteDialog/>}
  </>;
}
