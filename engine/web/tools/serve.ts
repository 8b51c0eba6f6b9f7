// serve.ts SITE-FOLDER PORT

import {filesOf, serve} from './server.ts';

const [site, port] = process.argv.slice(2) as [string, string];
serve(filesOf(site), Number(port)).then(
  ({address}) => console.log(`Tobi is at ${address} until you press Ctrl-C.\nIts files are in ${site}`),
  (error: Error) => {
    console.error(`Cannot serve on port ${port}: ${error.message}. To choose another: scripts/run web PORT`);
    process.exitCode = 1;
  });
