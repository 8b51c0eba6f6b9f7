// Runs the engine off the page's thread. The build puts Emscripten's loader in front of this file.

import type {FromWorker, ToWorker} from './messages.ts';

interface Runtime {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _tobi_request(address: number, size: number): void;
}

declare function createEngine(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): object;
  print(line: string): void;
  printErr(line: string): void;
}): Promise<Runtime>;

function send(message: FromWorker): void {
  postMessage(message);
}

function crash(error: unknown): void {
  send({crash: String(error)});
}

function start(module: WebAssembly.Module): Promise<Runtime> {
  return createEngine({
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(module, imports).then(done).catch(crash);
      return {};
    },
    print: line => send(JSON.parse(line) as FromWorker),
    printErr: line => console.info(line),
  });
}

let engine: Promise<Runtime>;

addEventListener('message', ({data}: MessageEvent<ToWorker>) => {
  if ('module' in data) {
    engine = start(data.module);
    return;
  }
  engine.then(runtime => {
    const request = new TextEncoder().encode(`${data.request}\n`);
    const size = request.length + data.file.length;
    const address = runtime._malloc(size);
    if (address === 0) throw new Error('it is out of memory');
    runtime.HEAPU8.set(request, address);
    runtime.HEAPU8.set(data.file, address + request.length);
    runtime._tobi_request(address, size);
    runtime._free(address);
  }).catch(crash);
});
