/** Lets the user pick a project file. Undefined when they pick none. */
export function pickFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: '.json,.jsonc,application/json',
  });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0]));
    input.addEventListener('cancel', () => resolve(undefined));
    input.click();
  });
}

const DOWNLOAD_MILLISECONDS = 60_000;

export function download(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Some browsers read the blob only after they have asked where to put it.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
