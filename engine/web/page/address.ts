import {Engine, Refusal} from './engine.ts';
import {notify} from './notices.ts';

const SETTINGS = ['seed', 'playouts', 'seconds', 'memory'];

/** An engine with the settings that the page's address gives, as in `?seed=1&playouts=100`. */
export function startEngine(): Engine {
  const engine = new Engine();
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (!SETTINGS.includes(name)) continue;
    engine.ask('setting', {name, value}).catch((error: unknown) => {
      if (error instanceof Refusal) notify(`address ${name}`, `In the address, ${error.message}.`);
    });
  }
  return engine;
}
