// Files to and from the user's disk.

/** Undecoded, since the engine finds out the encoding. */
export async function readBytes(file: File, mostMegabytes: number): Promise<Uint8Array> {
  if (file.size > mostMegabytes * 2 ** 20) throw new Error(`the file is larger than ${mostMegabytes} MiB`);
  return new Uint8Array(await file.arrayBuffer());
}

export function onFileDropped(take: (file: File) => void): void {
  addEventListener('dragover', event => event.preventDefault());
  addEventListener('drop', event => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) take(file);
  });
}

export function saveFile(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], {type: 'application/octet-stream'}));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
