// Each has a worker of its own, so that none waits for another.

import {Engine, Refusal} from '../engine.ts';
import {notify} from './changes.ts';

export function startEngine(): Engine {
  const engine = new Engine();
  engine.configure().catch((error: unknown) => {
    if (error instanceof Refusal) notify('address', `In the address, ${error.message}.`);
  });
  return engine;
}

function onDemand(): () => Engine {
  let engine: Engine | undefined;
  return () => engine ??= startEngine();
}

/** Plays the game. */
export const player = onDemand();
/** Does all that is quick. */
export const clerk = onDemand();
/** Searches and solves for the study and for practice. */
export const analyst = onDemand();
