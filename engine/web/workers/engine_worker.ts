// Runs the engine off the page's thread. The build puts Emscripten's loader in front of this file.

import type {FromWorker, ToWorker} from './messages.ts';

interface Runtime {
  ccall(name: string, returns: null, types: string[], values: string[]): void;
  FS: {writeFile(path: string, content: string | Uint8Array): void; unlink(path: string): void};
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
    print: line => send({line}),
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
    for (const [name, content] of Object.entries(data.files)) runtime.FS.writeFile(name, content);
    runtime.ccall('tobi_execute', null, ['string'], [data.command]);
    for (const name of Object.keys(data.files)) runtime.FS.unlink(name);
  }).catch(crash);
});
