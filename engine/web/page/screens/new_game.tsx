import {useLayoutEffect, useState} from 'preact/hooks';

import type {Match, PlayerRecord, Terms} from '../protocol.ts';
import {changeRecord} from '../state/archive.ts';
import {track} from '../state/changes.ts';
import {FIRST_SIZE, startGame} from '../state/play.ts';
import {closeDialog} from '../state/route.ts';
import {Choice, Dialog} from '../widgets.tsx';
import {counted, rankText, rulesText} from '../words.ts';

const USUAL_SIZES = [9, 13, 19];

/** What the player has not chosen follows their standing on the board that they have. */
type Chosen = Partial<{size: number; rank: string; stones: number; color: string; rules: string}>;

function Form({record, match}: {record: PlayerRecord; match: Match | undefined}) {
  const [chosen, setChosen] = useState<Chosen>({});
  const [setsStanding, setSetsStanding] = useState(false);
  const choose = (more: Chosen) => setChosen({...chosen, ...more});
  const {size = match?.board.size ?? FIRST_SIZE, rules = match?.rules ?? 'japanese'} = chosen;
  const standing = record.standings.find(each => each.size === size);
  if (!standing) return null;
  const {rank = standing.rank} = chosen;
  const stones = Math.min(chosen.stones ?? standing.handicap, standing.largest_handicap);
  const color = stones > 0 && chosen.color !== 'white' ? 'black' : chosen.color ?? 'nigiri';
  const canBeStanding = color !== 'white' || stones === 0;
  const isStanding = canBeStanding && rank === standing.rank && stones === standing.handicap;
  const start = (side: Terms['color']) => () => {
    if (setsStanding && canBeStanding) track(changeRecord({standings: [{size, rank, handicap: stones}]}));
    startGame({size, rules, rank, color: side, stones, ...color === 'nigiri' ? {luck: Math.random()} : {}});
    closeDialog();
  };
  const sizes = [...new Set([...USUAL_SIZES, ...record.standings.map(each => each.size)])];
  return <>
    <Choice label="Board" value={size} options={sizes.map(each => [each, `${each}×${each}`])}
      onChoose={value => choose({size: Number(value)})}/>
    <Choice label="Tobi's rank" value={rank} options={record.ranks.split(' ').map(each => [each, rankText(each)])}
      onChoose={value => choose({rank: value})}/>
    <Choice label="Black's handicap" value={stones} onChoose={value => choose({stones: Number(value)})}
      options={[...Array(standing.largest_handicap + 1).keys()].map(each =>
        [each, ['None', 'The first move'][each] ?? counted(each, 'stone')])}/>
    <Choice label="Your colour" value={color}
      options={[['nigiri', 'By nigiri'], ['black', 'Black'], ['white', 'White']]}
      onChoose={value => choose({color: value, ...value === 'nigiri' ? {stones: 0} : {}})}/>
    <Choice label="Rules" value={rules} options={record.rules.split(' ').map(each => [each, rulesText(each)])}
      onChoose={value => choose({rules: value})}/>
    <p id="standing" class="faint">{standing.is_set
      ? `Your standing on this board. ${standing.text} Only games on those terms move it.`
      : 'Your first game on this board sets your standing.'}</p>
    {standing.is_set && canBeStanding && !isStanding && <label class="switch">
      <input type="checkbox" checked={setsStanding} onChange={() => setSetsStanding(!setsStanding)}/>
      Make these terms my standing
    </label>}
    {color === 'nigiri' && <p>Tobi takes a handful of stones. Call it right, and you take Black.</p>}
    <div class="buttons">
      {color === 'nigiri' ? <>
        <button class="primary" onClick={start('odd')}>Odd</button>
        <button class="primary" onClick={start('even')}>Even</button>
      </> : <button class="primary" onClick={start(color === 'white' ? 'white' : 'black')}>Start</button>}
      <button onClick={closeDialog}>Cancel</button>
    </div>
  </>;
}

export function NewGameDialog({match}: {match: Match | undefined}) {
  const [record, setRecord] = useState<PlayerRecord>();
  useLayoutEffect(() => track(changeRecord().then(setRecord)), []);
  return <Dialog title="New game">{record ? <Form record={record} match={match}/> : <p>Loading…</p>}</Dialog>;
}
