import {readFile} from 'node:fs/promises';
import {type Server, createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import {extname, join} from 'node:path';

const TYPES: Record<string, string | undefined> = {
  '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8', '.wasm': 'application/wasm',
};

/** Serves the files of one folder on loopback, as a plain web host would. Port 0 is any free one. */
export function serve(folder: string, port: number): Promise<{server: Server; address: string}> {
  const server = createServer((request, response) => {
    const name = /^\/(\w[\w.]*)?(?:\?|$)/.exec(request.url ?? '');
    const file = name?.[1] ?? 'index.html';
    const type = TYPES[extname(file)];
    if (!name || !type) return void response.writeHead(404).end();
    readFile(join(folder, file)).then(
      content => response.writeHead(200, {'Content-Type': type, 'Cache-Control': 'no-cache'}).end(content),
      () => response.writeHead(404).end());
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () =>
      resolve({server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`}));
  });
}
