// Files to and from the user's disk.

import {find} from './elements.ts';

const LARGEST_MEGABYTES = 16;

export interface GameFile {
  name: string;
  content: Blob;
}

/** Undecoded, since the engine finds out the encoding. */
export async function readBytes({content}: GameFile): Promise<Uint8Array> {
  if (content.size > LARGEST_MEGABYTES * 2 ** 20) {
    throw new Error(`the file is larger than ${LARGEST_MEGABYTES} MiB`);
  }
  return new Uint8Array(await content.arrayBuffer());
}

/** Wires the button `id` to the file input `id`-input. */
export function onFileChosen(id: string, take: (file: GameFile) => void): void {
  const input = find(`${id}-input`, HTMLInputElement);
  find(id, HTMLButtonElement).addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    if (file) take({name: file.name, content: file});
    input.value = '';
  });
}

export function onFileDropped(take: (file: GameFile) => void): void {
  addEventListener('dragover', event => event.preventDefault());
  addEventListener('drop', event => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) take({name: file.name, content: file});
  });
}

export function saveFile(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], {type: 'application/octet-stream'}));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
