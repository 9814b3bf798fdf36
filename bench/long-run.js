// The memory that an hour of the flock of 300 holds, while it is inspected and edited as in the editor's worker.
import { readFileSync } from 'node:fs';
import { loadSource, megabytes } from './support.js';

const [{ parseProject }, { withAddress }, { Runner }] = await loadSource(
  'index',
  'graph/address/address',
  'preview/worker/runner',
);
const flock = parseProject(readFileSync('examples/flock.json', 'utf8')).project;
const runner = new Runner();
const viewing = { agent: { group: 0, serial: 0 }, pins: ['neighbours.count'] };
let reply = runner.answer({ kind: 'live', seconds: 0, project: flock, start: 'afresh', viewing });

let first;
for (const minute of [5, 15, 30, 45, 60]) {
  while (reply.frame.time < minute * 60) {
    const project = structuredClone(withAddress(flock, 'bird.wander.jitter', 60 + (reply.frame.time % 30)));
    reply = runner.answer({ kind: 'live', seconds: 1, project });
  }
  const held = megabytes();
  first ??= held;
  console.log(`After ${minute} minutes: ${held.toFixed(1)} MB, ${(held / first).toFixed(2)} times that after 5`);
}
