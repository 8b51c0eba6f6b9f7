// Between the page and an engine's worker.

/** What a command's FILE arguments name. The files are there until it has answered. */
export type Files = Record<string, string | Uint8Array>;

export type ToWorker = {module: WebAssembly.Module} | {command: string; files: Files};

/** A line of GTP output, or why the engine has stopped for good. */
export type FromWorker = {line: string} | {crash: string};
