// Between the page and an engine's worker.

export type ToWorker = {module: WebAssembly.Module} | {request: string; file: Uint8Array};

/** What the engine prints about a request, or why it has stopped for good. */
export type FromWorker = {answer: unknown} | {refusal: string} | {crash: string};
