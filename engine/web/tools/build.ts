// Puts the site together: build.ts ENGINE-FOLDER SITE-FOLDER, from the repository's root.

import {createHash} from 'node:crypto';
import {copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';

import {type BuildOptions, buildSync} from 'esbuild';

// What is compiled in, under Debian's names. Their licences ask to come along.
const LIBRARIES = ['emscripten', 'libfmt-dev', 'librange-v3-dev', 'libuchardet-dev', 'libutfcpp-dev',
  'nlohmann-json3-dev'];
const PACKAGES = ['idb', 'preact', 'workbox-precaching'];
const PLAIN_FILES = ['index.html', 'icon.svg', 'manifest.webmanifest'];

const [engine, site] = process.argv.slice(2) as [string, string];

function bundle(source: string, options: BuildOptions = {}): void {
  const outfile = join(site, basename(source).replace(/\.tsx?$/, '.js'));
  buildSync({entryPoints: [`engine/web/${source}`], outfile, bundle: true, minify: true, keepNames: true,
             target: ['es2022', 'safari16.4'], logLevel: 'warning', ...options});
}

function licences(): string {
  const files = [...LIBRARIES.map(name => [name, `/usr/share/doc/${name}/copyright`] as const),
    ...PACKAGES.map(name => [name, `engine/web/node_modules/${name}/LICENSE`] as const)];
  return [['Tobi', 'LICENSE'] as const, ...files].filter(([, file]) => existsSync(file))
    .map(([name, file]) => `==== ${name} ====\n\n${readFileSync(file, 'utf8')}`).join('\n');
}

rmSync(site, {recursive: true, force: true});
mkdirSync(site, {recursive: true});
for (const file of [...PLAIN_FILES.map(name => `engine/web/page/${name}`), join(engine, 'tobi.wasm')]) {
  copyFileSync(file, join(site, basename(file)));
}
writeFileSync(join(site, 'licences.txt'), licences());
bundle('page/main.tsx');
bundle('page/page.css');
bundle('workers/engine_worker.ts', {banner: {js: readFileSync(join(engine, 'tobi.js'), 'utf8')}});

const files = readdirSync(site).sort().map(url =>
  ({url, revision: createHash('sha256').update(readFileSync(join(site, url))).digest('hex')}));
bundle('workers/service_worker.ts', {define: {FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"'}});
