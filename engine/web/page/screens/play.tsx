import {useLayoutEffect} from 'preact/hooks';

import {saveFile} from '../files.ts';
import type {Match} from '../protocol.ts';
import {GAMES} from '../state/archive.ts';
import {FIRST_SIZE, ask, enterPlay, pick, playing, talk} from '../state/play.ts';
import {preferences} from '../state/preferences.ts';
import {go, route} from '../state/route.ts';
import {read} from '../state/store.ts';
import {studyGame} from '../state/study.ts';
import {Aside, Lines, Switch, Table, emptyBoard, useWordsInView} from '../widgets.tsx';
import {counted, opponent, rankText, rulesText} from '../words.ts';
import {CountSheet} from './count_sheet.tsx';
import {NewGameDialog} from './new_game.tsx';

const FIRST_WORDS = 'Pick a crossing to play your first stone. Surround more of the board than Tobi does.';

function resign(): void {
  if (confirm('Resign this game?')) ask('resign');
}

function explain(step: number | undefined): void {
  playing.update({step});
}

/** The button that takes Pass's place at the count changes nothing, so a second tap does no harm. */
function Controls({name, match, step}: {name: string; match: Match | undefined; step: number | undefined}) {
  const {phase = 'player', count, doubted} = match ?? {};
  const explanation = count && <button key="explain" onClick={() => explain(0)}>Explain the count</button>;
  if (count && step !== undefined) {
    const isLast = step + 1 >= count.steps.length;
    return <>
      <button key="explain" class="primary" onClick={() => explain(isLast ? undefined : step + 1)}>
        {isLast ? 'Close' : 'Next'}
      </button>
      <button key="back" onClick={() => explain(step > 0 ? step - 1 : undefined)}>Back</button>
    </>;
  }
  if (doubted) {
    return <>
      <button key="think" class="primary" onClick={() => ask('open')}>Think again</button>
      <button key="anyway" onClick={() => pick(doubted)}>{doubted === 'pass' ? 'Pass' : 'Play it'} anyway</button>
    </>;
  }
  return phase === 'over' ? <>
    {explanation}
    <button key="review" onClick={() => studyGame(name, true)}>Review</button>
    <button key="new" class="primary" onClick={() => go('play', 'new')}>New game</button>
  </> : phase === 'counting' ? <>
    {explanation}
    <button key="on" onClick={() => ask('play_on')}>Play on</button>
    <button key="accept" class="primary" onClick={() => ask('accept_count')}>Accept the count</button>
  </> : <>
    <button key="pass" onClick={() => pick('pass')}>Pass</button>
    <button key="undo" onClick={() => ask('undo')}>Undo</button>
    <button key="hint" onClick={() => ask('hint', 'Tobi is looking for your best move…')}>Hint</button>
    <button key="score" onClick={() => ask('estimate', 'Tobi is counting…')}>Score</button>
    <button key="resign" onClick={resign}>Resign</button>
  </>;
}

function Players({match: {color, rank, prisoners}}: {match: Match}) {
  return <div class="players">
    {([[color, 'You'], [opponent(color), `Tobi, ${rankText(rank)}`]] as const).map(([side, name]) =>
      <p>
        <b><span class={`dot ${side}`}/>{name}</b> <span class="faint">{counted(prisoners[side], 'prisoner')}</span>
      </p>)}
  </div>;
}

export function PlayScreen() {
  const {name, match, step} = playing.value;
  const isStored = read(GAMES + name) !== undefined;
  const isDeleted = Boolean(match?.has_begun) && !isStored;
  useLayoutEffect(enterPlay, [isDeleted]);
  // With the coach, the count is explained without being asked for.
  useLayoutEffect(() => {
    if (match?.phase === 'counting' && preferences.value.hasCoach && match.said.length > 0) explain(step ?? 0);
  }, [match?.phase]);
  useWordsInView([match?.sgf, match?.said, step, talk.aside]);
  const count = match?.count;
  const shown = step === undefined ? undefined : count?.steps[step];
  const prompt = talk.doing || match?.result || (count ? `The count: ${count.lead}.` : 'Your move.');
  const said = [...match?.said ?? [], match?.phase === 'counting' ? count?.help : '',
    match?.has_begun ? '' : FIRST_WORDS];
  return <>
    <Table
      board={{...shown?.board ?? match?.board ?? emptyBoard(FIRST_SIZE), dead: count?.dead ?? [],
              pick: !match ? 'black' : match.phase === 'player' ? match.color : 'point'}}
      onPick={pick}
      controls={<Controls name={name} match={match} step={step}/>}
      words={<div data-phase={match?.phase}>
        <Aside text={talk.aside}/>
        {shown ? <Lines lines={shown.lines}/> : <><h2>{prompt}</h2><Lines lines={said}/></>}
      </div>}>
      {match && <Players match={match}/>}
      {count && <CountSheet count={count}/>}
      <div class="buttons">
        {match?.phase !== 'over' && <button onClick={() => go('play', 'new')}>New game</button>}
        {isStored && <button onClick={() => studyGame(name, false)}>Study</button>}
        {match && <button onClick={() => saveFile(`tobi-${name}.sgf`, match.sgf)}>Save SGF</button>}
      </div>
      <div class="buttons"><Switch name="hasCoach">Coach</Switch><Switch name="hasSound">Sound</Switch></div>
      {match && <p id="terms" class="faint">
        {match.board.size}×{match.board.size} against {match.terms}. {rulesText(match.rules)} rules,
        komi {match.komi}. The coach, Hint, Score and Study count as help.
      </p>}
    </Table>
    {route().dialog === 'new' && <NewGameDialog match={match}/>}
  </>;
}
