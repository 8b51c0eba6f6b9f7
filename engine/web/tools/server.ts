import {readFile} from 'node:fs/promises';
import {type RequestListener, type Server, createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import {extname, join} from 'node:path';

const TYPES: Record<string, string | undefined> = {
  '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8', '.wasm': 'application/wasm', '.webmanifest': 'application/manifest+json',
};

/** Answers with the files of one folder, as a plain web host would. */
export function filesOf(folder: string): RequestListener {
  return (request, response) => {
    const name = /^\/(\w[\w.]*)?(?:\?|$)/.exec(request.url ?? '');
    const file = name?.[1] ?? 'index.html';
    const type = TYPES[extname(file)];
    if (!name || !type) return void response.writeHead(404).end();
    readFile(join(folder, file)).then(
      content => response.writeHead(200, {'Content-Type': type, 'Cache-Control': 'no-cache'}).end(content),
      () => response.writeHead(404).end());
  };
}

/** On loopback. Port 0 is any free one. */
export function serve(answer: RequestListener, port: number): Promise<{server: Server; address: string}> {
  const server = createServer(answer);
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () =>
      resolve({server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`}));
  });
}
