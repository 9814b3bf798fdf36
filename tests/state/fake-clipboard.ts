// Stands in for src/ui/clipboard.ts.

export const clipboard = { text: '' };

export async function writeClipboard(text) {
  clipboard.text = text;
  return true;
}

export const readClipboard = async () => clipboard.text;
