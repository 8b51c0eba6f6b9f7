import type {Files, FromWorker, ToWorker} from '../workers/messages.ts';

/** The engine has answered with `?`, and changed nothing. */
export class Refusal extends Error {}

/** The page has stopped the engine on purpose. */
export class Stopped extends Error {}

interface Program {
  module: WebAssembly.Module;
  script: string;
}

interface Request {
  lines: string[];
  onLine: ((line: string) => void) | undefined;
  resolve(text: string): void;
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

/** One engine in a worker of its own, and its side of a GTP conversation. */
export class Engine {
  readonly #worker: Promise<Worker>;
  readonly #waiting: Request[] = [];
  #end: Error | undefined;

  constructor() {
    this.#worker = (program ??= loadProgram()).then(({module, script}) => {
      const worker = new Worker(script);
      worker.onmessage = ({data}: MessageEvent<FromWorker>) => {
        if ('line' in data) this.#read(data.line);
        else this.#crash(data.crash);
      };
      worker.onerror = event => this.#crash(event.message || 'its worker could not be started');
      worker.postMessage({module} satisfies ToWorker);
      return worker;
    });
    this.#worker.catch((error: Error) => this.#crash(error.message));
  }

  /** `onLine` sees a streamed answer as it comes. Commands are answered in order. */
  send(command: string, files: Files = {}, onLine?: (line: string) => void): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end);
      this.#waiting.push({lines: [], onLine, resolve, reject});
      this.#withWorker(worker => worker.postMessage({command, files} satisfies ToWorker));
    });
  }

  async json<Answer>(command: string, files: Files = {}): Promise<Answer> {
    return JSON.parse(await this.send(command, files)) as Answer;
  }

  async words(command: string): Promise<string[]> {
    return (await this.send(command)).split(/\s+/).filter(Boolean);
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

  #read(line: string): void {
    const request = this.#waiting[0];
    if (!request) return;
    if (line !== '') {
      if (request.lines.push(line) > 1) request.onLine?.(line);
      return;
    }
    this.#waiting.shift();
    const answer = request.lines.join('\n');
    // A streamed answer has reported success already, and so fails in its last line.
    const failure = answer.startsWith('?') ? answer.slice(2) : /^=\n(?:.*\n)*error: (.*)$/.exec(answer)?.[1];
    if (failure === undefined) request.resolve(answer.slice(2));
    else request.reject(new Refusal(failure));
  }
}
