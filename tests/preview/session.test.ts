import { describe, expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { PreviewSession } from '../../src/preview/session/session.ts';
import { describeDelay } from '../../src/preview/session/status.ts';
import { Runner } from '../../src/preview/worker/runner.ts';
import { withValueAt } from '../../src/values/json.ts';
import { at, example, mix, node, projectOf } from '../support.ts';

/** A line to a real runner, whose replies come only when the test lets them. */
class SlowLine {
  runner = new Runner();
  requests = [];
  waitingFor = undefined;

  send(request, onReply) {
    this.requests.push(request);
    this.waitingFor = 0;
    this.reply = () => {
      this.waitingFor = undefined;
      onReply(structuredClone(this.runner.answer(structuredClone(request))));
    };
  }

  hangUp() {
    this.runner = new Runner();
    this.waitingFor = undefined;
  }

  drain() {
    while (this.waitingFor !== undefined) this.reply();
  }
}

const rodent = example('rodent');
const withAvoid = (weight) => withAddress(rodent, 'rodent.avoidWeight.weight', weight);

function started(mode) {
  const line = new SlowLine();
  const session = new PreviewSession(line);
  const show = (project, more) => session.show({ project, mode, group: 0, take: 'first', drafting: false, ...more });
  show(rodent);
  line.drain();
  return { line, session, show };
}

test('edits that come faster than trails are skipped, and the newest is shown last', () => {
  const { line, session, show } = started('trail');
  line.requests = [];
  for (const weight of [5, 4, 3, 0]) show(withAvoid(weight));
  line.drain();
  expect(line.requests.filter(({ kind }) => kind === 'trail').map(({ script }) => script.project)).toEqual([
    withAvoid(5),
    withAvoid(0),
  ]);
  expect(session.picture.trail.outcome.contacts).toBeGreaterThan(1);
});

test('a late reply about another project is never shown', () => {
  const { line, session, show } = started('trail');
  const before = session.picture;
  show(withAvoid(0));
  show(example('flock'), { take: 'second', mode: 'live' });
  line.reply();
  expect(session.picture).toBe(before);
  line.reply();
  expect(session.picture.cast.groupSizes).toEqual([300]);
});

test('the ghost is the trail from before the drag, until the drag ends', () => {
  const { line, session, show } = started('trail');
  const before = session.picture.trail;
  for (const weight of [3, 0]) {
    show(withAvoid(weight), { drafting: true });
    line.drain();
  }
  expect(session.ghost).toBe(before);
  show(withAvoid(0));
  expect(session.ghost).toBeUndefined();
});

test('moving a node runs nothing', () => {
  const { line, show } = started('trail');
  show(withValueAt(rodent, ['brains', 0, 'nodes', 0, 'position'], [5, 5]));
  expect(line.waitingFor).toBeUndefined();
});

test('a live run goes on through an edit, and starts again for a new seed', () => {
  const { line, session, show } = started('live');
  session.tick(1 / 60);
  line.drain();
  show(withAvoid(0));
  line.drain();
  expect(session.picture.live.frame.time).toBeCloseTo(1 / 60);
  show(withAddress(rodent, 'scene.seed', 2));
  line.drain();
  expect(session.picture.live.frame.time).toBe(0);
});

test('a worker that is stuck is abandoned for the next edit', () => {
  const { line, session, show } = started('trail');
  show(withAvoid(5));
  line.waitingFor = 60_000;
  show(withAvoid(0));
  expect(line.requests.at(-1).script.project).toEqual(withAvoid(0));
  line.drain();
  expect(session.picture.trail.finished).toBe(true);
});

const watching = { viewing: { agent: { group: 0, serial: 0 } }, isPaused: true };

test('an edit at a paused moment of a trail keeps the past, and one made while playing redraws it all', () => {
  const { line, session, show } = started('trail');
  const firstSeconds = () => session.picture.trail.poses.slice(0, 4 * 300);
  const before = firstSeconds();
  show(rodent, watching);
  line.drain();
  session.goTo(5);
  for (const weight of [3, 0]) {
    show(withAvoid(weight), watching);
    line.drain();
  }
  expect(session.feed.past.edits).toEqual([300]);
  expect(firstSeconds()).toEqual(before);
  expect(session.feed.thought.gains.get('avoid')).toBe(0);
  session.goTo(4);
  line.drain();
  expect(session.feed.thought.gains.get('avoid')).toBe(6);

  show(withAvoid(0.1), { ...watching, isPaused: false });
  line.drain();
  expect(session.feed.past.edits).toEqual([]);
  expect(firstSeconds()).not.toEqual(before);
});

test('a live run goes back and forward to the same picture, and an edit during a jump waits for it to land', () => {
  const { line, session, show } = started('live');
  show(rodent, { ...watching, isPaused: false });
  while (session.playhead < 4) {
    session.tick(0.25);
    line.drain();
  }
  show(rodent, watching);
  const pictureAt = (seconds) => {
    session.goTo(seconds);
    line.drain();
    return [session.picture.live.frame.poses, session.feed.thought];
  };
  const first = pictureAt(3);
  expect(pictureAt(1)).not.toEqual(first);
  expect(pictureAt(3)).toEqual(first);
  session.goTo(2.5);
  show(withAvoid(0), watching);
  line.drain();
  expect(session.feed.past).toMatchObject({ edits: [150], last: 7.5 });
});

test('an undo takes a timed edit back, wherever the playhead is by then', () => {
  const { line, session, show } = started('trail');
  const before = session.picture.trail.outcome;
  show(rodent, watching);
  for (const [seconds, project] of [
    [1.5, withAvoid(0.5)],
    [5, rodent],
  ]) {
    line.drain();
    session.goTo(seconds);
    show(project, watching);
  }
  line.drain();
  expect([session.feed.past.edits, session.picture.trail.outcome]).toEqual([[], before]);
});

test('plotting another port keeps the trail, and fills in the plot', () => {
  const { line, session, show } = started('trail');
  show(rodent, watching);
  line.drain();
  const { picture } = session;
  show(rodent, { ...watching, viewing: { ...watching.viewing, pins: ['seek.force'] } });
  line.drain();
  expect(session.picture).toBe(picture);
  const { pins, shares } = session.feed.past.series;
  expect(pins.get('seek.force')).toEqual(shares.get('seek'));
  expect(pins.get('seek.force')).toHaveLength(picture.trail.frames);
});

test('going to the end of a paused live run does not push that end on', () => {
  const { line, session, show } = started('live');
  show(rodent, watching);
  for (let times = 0; times < 4; times++) {
    line.drain();
    session.goTo(session.feed.past.last);
  }
  expect(session.feed.past).toMatchObject({ played: 0, last: 5 });
});

/** Plays for some real seconds at 60 frames a second, on a machine that manages only so many seconds of a run in one. */
function play({ line, session }, seconds, speed, most) {
  const answer = line.runner.answer.bind(line.runner);
  line.runner.answer = (request) => answer({ ...request, seconds: Math.min(request.seconds, most / 60) });
  for (let frame = 0; frame < seconds * 60; frame++) {
    session.tick(1 / 60, speed);
    line.drain();
  }
}

test.each([
  [1, 9, undefined, false],
  [0.25, 9, undefined, false],
  [1, 0.25, 'Running at 25% of real time', true],
  [0.25, 0.1, 'Running at 10% of real time', true],
  [4, 1.5, 'Running at 150% of real time', false],
])('at speed %d, on a machine that manages %d, the first reading is: %s', (speed, most, text, isOverloaded) => {
  const run = started('live');
  play(run, 1.2, speed, most);
  expect([describeDelay(run.session), run.session.isOverloaded]).toEqual([text, isOverloaded]);
});

test.each([
  ['paused', (session) => session.tick(1 / 60, 0)],
  ['back from a hidden tab', (session) => session.tick(30)],
  ['sent to another moment', (session) => session.goTo(0)],
  ['stopped', (session) => [session.forget(), session.tick(1 / 60)]],
])('a slow run that is %s no longer claims a pace', (_, act) => {
  const run = started('live');
  play(run, 1.2, 1, 0.25);
  expect(run.session.slowPace).toBeCloseTo(0.25);
  act(run.session);
  expect(describeDelay(run.session)).toBeUndefined();
});

test('a jump that takes more than one reply says where it is going', () => {
  const run = started('live');
  const { line, session } = run;
  play(run, 2, 1, 1);
  const answer = line.runner.answer;
  line.runner.answer = (request) => ({ ...answer(request), busyWith: 'jump' });
  session.goTo(1.5);
  line.reply();
  expect(describeDelay(session)).toBe('Replaying to 1.50 s…');
  line.runner.answer = answer;
  line.drain();
  expect(describeDelay(session)).toBeUndefined();
});

describe('a key that is held for two seconds', () => {
  const player = projectOf([node('keys'), ...mix({ keys: 30 })], { agents: [at([0, 0])] });

  function held() {
    const run = started('live');
    const show = (more) => run.show(player, { ...watching, isPaused: false, take: 'played', ...more });
    const playFor = (seconds) => {
      for (let frame = 0; frame < seconds * 10; frame++) {
        run.session.tick(0.1);
        run.line.drain();
      }
      return run.session.picture.live.frame.poses[0];
    };
    show();
    run.line.drain();
    run.session.input({ keys: [1, 0] });
    return { ...run, show, playFor, x: playFor(2) };
  }

  test.each([
    ['before a scrub', ['release', 1]],
    ['after a scrub', [1, 'release']],
    ['during a pause', ['release']],
  ])('and let go %s stays in the recording, and is up after it', (_, actions) => {
    const { session, line, show, playFor, x } = held();
    show({ isPaused: true });
    for (const action of actions) {
      line.drain();
      if (action === 'release') session.input({ keys: [0, 0] });
      else session.goTo(action);
    }
    line.drain();
    show();
    const stop = playFor(3);
    expect(stop - x).toBeGreaterThan(0);
    expect(stop - x).toBeLessThan(30);
  });

  test('is not held for ever by a replay', () => {
    const { line, show, playFor, x } = held();
    show({ take: 'replay', replays: true });
    line.drain();
    expect(playFor(4) - x).toBeGreaterThan(0);
    expect(playFor(1) - x).toBeLessThan(30);
  });
});
