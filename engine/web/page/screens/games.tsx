import type {ComponentChildren} from 'preact';
import {useLayoutEffect, useState} from 'preact/hooks';

import {Refusal} from '../engine.ts';
import {saveFile} from '../files.ts';
import type {MatchSummary} from '../protocol.ts';
import {GAMES, changeNotebook, changeRecord, discard, exportAll, importAll, known} from '../state/archive.ts';
import {track} from '../state/changes.ts';
import {clerk} from '../state/engines.ts';
import {resumeGame} from '../state/play.ts';
import {go} from '../state/route.ts';
import {namesUnder, read} from '../state/store.ts';
import {STUDIES, studyOf} from '../state/studies.ts';
import {openStudy, studyGame} from '../state/study.ts';
import {FileButton} from '../widgets.tsx';
import {COLOR_NAMES, counted, whenText} from '../words.ts';

interface RowProps {
  title: string;
  detail: string;
  /** What Save writes, and all that Delete removes. */
  file: [name: string, text: string];
  stored: string[];
  children?: ComponentChildren;
}

function Row({title, detail, file, stored, children}: RowProps) {
  return <li>
    <div><b>{title}</b><span class="faint">{detail}</span></div>
    <div class="buttons">
      {children}
      <button onClick={() => saveFile(...file)}>Save</button>
      <button onClick={() => confirm(`Delete this from the browser?\n\n${title}\n${detail}`) && discard(...stored)}>
        Delete
      </button>
    </div>
  </li>;
}

function GameRow({name}: {name: string}) {
  const sgf = read(GAMES + name) ?? '';
  const [summary, setSummary] = useState<MatchSummary | Refusal>();
  useLayoutEffect(() => track(clerk().ask('describe', {}, sgf).then(setSummary, (error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    setSummary(error);
  })), [sgf]);
  const keeping = {file: [`tobi-${name}.sgf`, sgf], stored: [GAMES + name]} satisfies Partial<RowProps>;
  if (!summary) return null;
  if (summary instanceof Refusal) {
    return <Row title="This game cannot be read." detail={`${whenText(name)}: ${summary.message}`} {...keeping}/>;
  }
  const {size, terms, result, color, moves} = summary;
  return <Row title={result || 'Unfinished'} {...keeping}
    detail={`${whenText(name)}. ${size}×${size}, ${counted(moves, 'move')}, as ${COLOR_NAMES[color]} against ${terms}`}>
    <button onClick={() => {
      resumeGame(name);
      go('play');
    }}>{result ? 'Open' : 'Resume'}</button>
    <button onClick={() => studyGame(name, true)}>Review</button>
  </Row>;
}

function StudyRow({id}: {id: string}) {
  const {name, isSound, value: {title, sgf, review}} = studyOf(id);
  return <Row title={isSound ? title : 'This study cannot be read.'}
    detail={`${whenText(id)}. ${review ? 'Reviewed' : 'A study'}`} stored={review ? [name, review] : [name]}
    file={isSound ? [`tobi-${id}.sgf`, sgf] : [`tobi-${id}.json`, read(name) ?? '']}>
    {isSound && <button onClick={() => openStudy(id)}>Open</button>}
  </Row>;
}

export function GamesScreen() {
  useLayoutEffect(() => track(Promise.all([changeRecord(), changeNotebook()])), [read('player'), read('practice')]);
  const games = namesUnder(GAMES).reverse();
  const studies = namesUnder(STUDIES).reverse();
  const damaged = ([['player', 'record', known.record], ['practice', 'practice', known.notebook]] as const)
    .filter(([name, , kept]) => kept?.damage && read(name) !== undefined);
  return <div class="sheet">
    <p>Your work is kept only in this browser. Export it now and then: the file brings it all back, here, in
      another browser, or in the terminal.</p>
    <div class="buttons">
      <button onClick={exportAll}>Export everything</button>
      <FileButton take={importAll}>Import</FileButton>
    </div>
    <h2>Your games</h2>
    {games.length === 0 && <p class="faint">There are none yet.</p>}
    <ul id="game-list">
      {damaged.map(([name, noun]) => <Row key={name} title={`Your stored ${noun} cannot be read.`} stored={[name]}
        detail="If you delete it, it is begun anew." file={[`tobi-${name}.json`, read(name) ?? '']}/>)}
      {games.map(name => <GameRow key={name} name={name}/>)}
    </ul>
    {studies.length > 0 && <h2>Reviews and studies</h2>}
    <ul id="study-list">{studies.map(id => <StudyRow key={id} id={id}/>)}</ul>
    <p class="faint"><a href="licences.txt">Licences</a></p>
  </div>;
}
