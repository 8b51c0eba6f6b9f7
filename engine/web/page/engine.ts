import type {FromWorker, ToWorker} from '../workers/messages.ts';
import type {Actions} from './protocol.ts';

const SETTINGS = ['seed', 'playouts', 'seconds', 'memory'];

/** The engine has said no, and changed nothing. */
export class Refusal extends Error {}

/** The page has stopped the engine on purpose. */
export class Stopped extends Error {}

interface Program {
  module: WebAssembly.Module;
  script: string;
}

interface Request {
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

async function download(file: string): Promise<Response> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} could not be loaded (${response.status})`);
  return response;
}

async function compile(response: Response): Promise<WebAssembly.Module> {
  try {
    // Not every host knows the type that compileStreaming insists on.
    return await (response.headers.get('Content-Type') === 'application/wasm'
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  } catch (cause) {
    throw new Error(`this browser cannot run it. It needs WebAssembly with SIMD and exceptions (${
      String(cause)})`);
  }
}

// Both stay in memory, so that further engines start without a network.
async function loadProgram(): Promise<Program> {
  const [module, script] = await Promise.all([
    download('tobi.wasm').then(compile),
    download('engine_worker.js').then(response => response.text()),
  ]);
  return {module, script: URL.createObjectURL(new Blob([script], {type: 'text/javascript'}))};
}

let program: Promise<Program> | undefined;

/** One engine in a worker of its own. */
export class Engine {
  readonly #worker: Promise<Worker>;
  readonly #waiting: Request[] = [];
  #end: Error | undefined;

  constructor() {
    this.#worker = (program ??= loadProgram()).then(({module, script}) => {
      const worker = new Worker(script);
      worker.onmessage = ({data}: MessageEvent<FromWorker>) => this.#read(data);
      worker.onerror = event => this.#crash(event.message || 'its worker could not be started');
      worker.postMessage({module} satisfies ToWorker);
      return worker;
    });
    this.#worker.catch((error: Error) => this.#crash(error.message));
  }

  /** Requests are answered in order. */
  ask<Name extends keyof Actions>(
    action: Name, fields: Actions[Name][0], content: string | Uint8Array = ''): Promise<Actions[Name][1]> {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end);
      this.#waiting.push({resolve, reject});
      const request = JSON.stringify({...fields, action});
      const file = typeof content === 'string' ? new TextEncoder().encode(content) : content;
      this.#withWorker(worker => worker.postMessage({request, file} satisfies ToWorker));
    });
  }

  /** Takes the settings that the page's address gives, as in `?seed=1&playouts=100`. */
  async configure(): Promise<void> {
    const given = [...new URLSearchParams(location.search)].filter(([name]) => SETTINGS.includes(name));
    await Promise.all(given.map(([name, value]) => this.ask('setting', {name, value})));
  }

  /** A worker cannot be interrupted, only ended. */
  stop(): void {
    this.#finish(new Stopped());
  }

  #withWorker(action: (worker: Worker) => void): void {
    // The constructor reports a worker that never starts.
    this.#worker.then(action, () => undefined);
  }

  #crash(cause: string): void {
    this.#finish(new Error(`The engine has stopped: ${cause}. Reload the page to start it again.`));
  }

  #finish(error: Error): void {
    this.#end ??= error;
    this.#withWorker(worker => worker.terminate());
    for (const request of this.#waiting.splice(0)) request.reject(this.#end);
  }

  #read(message: FromWorker): void {
    if ('crash' in message) this.#crash(message.crash);
    else if ('answer' in message) this.#waiting.shift()?.resolve(message.answer);
    else this.#waiting.shift()?.reject(new Refusal(message.refusal));
  }
}
