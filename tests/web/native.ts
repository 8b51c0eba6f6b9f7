// The native program, which the page must agree with.

import assert from 'node:assert/strict';
import {execFileSync, spawn} from 'node:child_process';
import {createInterface} from 'node:readline';

export const PROGRAM = process.env.TOBI ?? 'build/tobi';

export function runNative(words: string[], input: string | Uint8Array = ''): string {
  return execFileSync(PROGRAM, words, {input, encoding: 'utf8', stdio: 'pipe'});
}

/** A GTP conversation. */
export class Native {
  readonly #process;
  readonly #lines;

  constructor(flags: string) {
    this.#process = spawn(PROGRAM, ['--threads', '1', '--rules', 'japanese', ...flags.split(' ')],
      {stdio: ['pipe', 'pipe', 'inherit']});
    this.#lines = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
  }

  async send(command: string): Promise<string> {
    this.#process.stdin.write(`${command}\n`);
    const lines: string[] = [];
    for (let line = await this.#lines.next(); !line.done && line.value; line = await this.#lines.next()) {
      lines.push(line.value);
    }
    const answer = lines.join('\n');
    assert.match(answer, /^=/, command);
    return answer.slice(2);
  }

  end(): void {
    this.#process.stdin.end();
  }
}

export function gentlestRank(): string {
  return /^(?:= )?\[list\/(\w+)\/.*\] rank/m.exec(runNative([], 'tobi-settings\n'))?.[1] ?? assert.fail('no ranks');
}

/** The moves of a game between two ranks, as SGF's nodes. */
export async function selfPlay(size: number, length: number): Promise<string> {
  const engine = new Native('--rank 9k --seed 5');
  await engine.send(`boardsize ${size}`);
  for (let number = 0, passes = 0; number < length && passes < 2; ++number) {
    passes = await engine.send(`genmove ${number % 2 ? 'white' : 'black'}`) === 'pass' ? passes + 1 : 0;
  }
  const moves = (await engine.send('printsgf')).match(/;[BW]\[\w*\]/g) ?? [];
  engine.end();
  return `SZ[${size}]${moves.join('')}`;
}
