import { loadOwnNodes } from './own-nodes.ts';
import type { Request } from './protocol.ts';
import { Runner } from './runner.ts';

const runner = new Runner();

// A worker's name is all that it can be told before its first message. The page reports a module that fails to load.
const ready = loadOwnNodes(self.name).catch(() => undefined);

self.addEventListener('message', ({ data }: MessageEvent<Request>) => {
  // A fault inside a promise would not reach the page as the worker's error.
  ready.then(() => queueMicrotask(() => self.postMessage(runner.answer(data))));
});
