const DOWNLOAD_MILLISECONDS = 60_000;

export function downloadBlob(fileName: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Some browsers read the blob only after they have asked where to put it.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
