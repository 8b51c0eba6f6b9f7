import {useState} from 'preact/hooks';

import {changeRecord, known} from '../state/archive.ts';
import {track} from '../state/changes.ts';
import {FIRST_SIZE, startGame} from '../state/play.ts';
import {preferences} from '../state/preferences.ts';
import {go} from '../state/route.ts';
import {Choice} from '../widgets.tsx';
import {rankText} from '../words.ts';

function learn(): void {
  preferences.update({isWelcomed: true, hasCoach: true});
  go('learn');
}

function playAt(rank: string): void {
  track(changeRecord({standings: [FIRST_SIZE, 13, 19].map(size => ({size, rank, handicap: 0}))}));
  preferences.update({isWelcomed: true});
  startGame({size: FIRST_SIZE, rules: 'japanese', rank, color: 'black', stones: 0});
  go('play');
}

export function WelcomeScreen() {
  const [rank, setRank] = useState<string>();
  const ranks = known.record?.ranks.split(' ');
  return <div class="sheet welcome">
    <h2>Welcome to Go</h2>
    <p>Two players place stones, and each tries to surround more of the board. Tobi teaches you the game, plays
      with you, and explains your mistakes. Everything stays on your device.</p>
    <div class="buttons">
      <button class="primary" onClick={learn}>I am new</button>
      <button onClick={() => track(changeRecord().then(() => setRank('20k')))}>I can play</button>
    </div>
    {rank && ranks && <>
      <Choice label="Your rank" value={rank} options={ranks.map(each => [each, rankText(each)])} onChoose={setRank}/>
      <p class="faint">30k is a beginner, 20k has played some games, 10k is a club player, and 1d is strong. A guess
        will do: Tobi follows your results.</p>
      <div class="buttons"><button class="primary" onClick={() => playAt(rank)}>Play</button></div>
    </>}
  </div>;
}
