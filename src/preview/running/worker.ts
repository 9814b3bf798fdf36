import type { Request } from './protocol.ts';
import { Runner } from './runner.ts';

const runner = new Runner();

self.addEventListener('message', ({ data }: MessageEvent<Request>) => self.postMessage(runner.answer(data)));
