const DOWNLOAD_MILLISECONDS = 60_000;

function pick(accept: string, multiple: boolean): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(Array.from(input.files ?? [])));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

/** Lets the user pick one file of the types in `accept`. Undefined when they pick none. */
export async function pickWithInput(accept: string): Promise<File | undefined> {
  return (await pick(accept, false))[0];
}

export function pickSeveral(accept: string): Promise<File[]> {
  return pick(accept, true);
}

export function downloadBlob(fileName: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Some browsers read the blob only after they have asked where to put it.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
