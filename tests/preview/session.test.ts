import { describe, expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { describeDelay } from '../../src/preview/session/connect-session.ts';
import { PreviewSession } from '../../src/preview/session/session.ts';
import { Runner } from '../../src/preview/worker/runner.ts';
import { withValueAt } from '../../src/values/json.ts';
import { at, example, mix, node, projectOf } from '../support.ts';

/** A channel to a real runner, whose replies come only when the test lets them. */
class SlowChannel {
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
  const channel = new SlowChannel();
  const session = new PreviewSession(channel);
  const show = (project, more) => session.show({ project, mode, group: 0, take: 'first', isTentative: false, ...more });
  show(rodent);
  channel.drain();
  return { channel, session, show };
}

test('edits that come faster than trails are skipped, and the newest is shown last', () => {
  const { channel, session, show } = started('trail');
  channel.requests = [];
  for (const weight of [5, 4, 3, 0]) show(withAvoid(weight));
  channel.drain();
  expect(channel.requests.filter(({ kind }) => kind === 'trail').map(({ script }) => script.project)).toEqual([
    withAvoid(5),
    withAvoid(0),
  ]);
  expect(session.picture.trail.outcome.contacts).toBeGreaterThan(1);
});

test('a late reply about another project is never shown', () => {
  const { channel, session, show } = started('trail');
  const before = session.picture;
  show(withAvoid(0));
  show(example('flock'), { take: 'second', mode: 'live' });
  channel.reply();
  expect(session.picture).toBe(before);
  channel.reply();
  expect(session.picture.live.frame.groupSizes).toEqual([300]);
});

test('the ghost is the trail from before the drag, until the drag ends', () => {
  const { channel, session, show } = started('trail');
  const before = session.picture.trail;
  for (const weight of [3, 0]) {
    show(withAvoid(weight), { isTentative: true });
    channel.drain();
  }
  expect(session.ghost).toBe(before);
  show(withAvoid(0));
  expect(session.ghost).toBeUndefined();
});

test('moving a node runs nothing', () => {
  const { channel, show } = started('trail');
  show(withValueAt(rodent, ['brains', 0, 'nodes', 0, 'position'], [5, 5]));
  expect(channel.waitingFor).toBeUndefined();
});

test('a live run goes on through an edit, and starts again for a new seed', () => {
  const { channel, session, show } = started('live');
  session.tick(1 / 60);
  channel.drain();
  show(withAvoid(0));
  channel.drain();
  expect(session.picture.live.frame.time).toBeCloseTo(1 / 60);
  show(withAddress(rodent, 'scene.seed', 2));
  channel.drain();
  expect(session.picture.live.frame.time).toBe(0);
});

test('a worker that is stuck is abandoned for the next edit', () => {
  const { channel, session, show } = started('trail');
  show(withAvoid(5));
  channel.waitingFor = 60_000;
  show(withAvoid(0));
  expect(channel.requests.at(-1).script.project).toEqual(withAvoid(0));
  channel.drain();
  expect(session.picture.trail.finished).toBe(true);
});

const watching = { viewing: { agent: { group: 0, serial: 0 } }, isPaused: true };

test('an edit at a paused moment of a trail keeps the past, and one made while playing redraws it all', () => {
  const { channel, session, show } = started('trail');
  const firstSeconds = () => session.picture.trail.poses.slice(0, 4 * 300);
  const before = firstSeconds();
  show(rodent, watching);
  channel.drain();
  session.goTo(5);
  for (const weight of [3, 0]) {
    show(withAvoid(weight), watching);
    channel.drain();
  }
  expect(session.feed.past.edits).toEqual([300]);
  expect(firstSeconds()).toEqual(before);
  expect(session.feed.thought.gains.get('avoid')).toBe(0);
  session.goTo(4);
  channel.drain();
  expect(session.feed.thought.gains.get('avoid')).toBe(6);

  show(withAvoid(0.1), { ...watching, isPaused: false });
  channel.drain();
  expect(session.feed.past.edits).toEqual([]);
  expect(firstSeconds()).not.toEqual(before);
});

test('a live run goes back and forward to the same picture, and an edit during a jump waits for it to land', () => {
  const { channel, session, show } = started('live');
  show(rodent, { ...watching, isPaused: false });
  while (session.playhead < 4) {
    session.tick(0.25);
    channel.drain();
  }
  show(rodent, watching);
  const pictureAt = (seconds) => {
    session.goTo(seconds);
    channel.drain();
    return [session.picture.live.frame.poses, session.feed.thought];
  };
  const first = pictureAt(3);
  expect(pictureAt(1)).not.toEqual(first);
  expect(pictureAt(3)).toEqual(first);
  session.goTo(2.5);
  show(withAvoid(0), watching);
  channel.drain();
  expect(session.feed.past).toMatchObject({ edits: [150], last: 7.5 });
});

test('an undo takes a timed edit back, wherever the playhead is by then', () => {
  const { channel, session, show } = started('trail');
  const before = session.picture.trail.outcome;
  show(rodent, watching);
  for (const [seconds, project] of [
    [1.5, withAvoid(0.5)],
    [5, rodent],
  ]) {
    channel.drain();
    session.goTo(seconds);
    show(project, watching);
  }
  channel.drain();
  expect([session.feed.past.edits, session.picture.trail.outcome]).toEqual([[], before]);
});

test('plotting another port keeps the trail, and fills in the plot', () => {
  const { channel, session, show } = started('trail');
  show(rodent, watching);
  channel.drain();
  const { picture } = session;
  show(rodent, { ...watching, viewing: { ...watching.viewing, pins: ['seek.force'] } });
  channel.drain();
  expect(session.picture).toBe(picture);
  const { pins, shares } = session.feed.past.series;
  expect(pins.get('seek.force')).toEqual(shares.get('seek'));
  expect(pins.get('seek.force')).toHaveLength(picture.trail.frames);
});

test('going to the end of a paused live run does not push that end on', () => {
  const { channel, session, show } = started('live');
  show(rodent, watching);
  for (let times = 0; times < 4; times++) {
    channel.drain();
    session.goTo(session.feed.past.last);
  }
  expect(session.feed.past).toMatchObject({ played: 0, last: 5 });
});

/** Plays for some real seconds at 60 frames a second, on a machine that manages only so many seconds of a run in one. */
function play({ channel, session }, seconds, speed, most) {
  const answer = channel.runner.answer.bind(channel.runner);
  channel.runner.answer = (request) => answer({ ...request, seconds: Math.min(request.seconds, most / 60) });
  for (let frame = 0; frame < seconds * 60; frame++) {
    session.tick(1 / 60, speed);
    channel.drain();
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
  ['stopped', (session) => [session.invalidate(), session.tick(1 / 60)]],
])('a slow run that is %s no longer claims a pace', (_, act) => {
  const run = started('live');
  play(run, 1.2, 1, 0.25);
  expect(run.session.slowPace).toBeCloseTo(0.25);
  act(run.session);
  expect(describeDelay(run.session)).toBeUndefined();
});

test('a jump that takes more than one reply says where it is going', () => {
  const run = started('live');
  const { channel, session } = run;
  play(run, 2, 1, 1);
  const answer = channel.runner.answer;
  channel.runner.answer = (request) => ({ ...answer(request), busyWith: 'jump' });
  session.goTo(1.5);
  channel.reply();
  expect(describeDelay(session)).toBe('Replaying to 1.50 s…');
  channel.runner.answer = answer;
  channel.drain();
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
        run.channel.drain();
      }
      return run.session.picture.live.frame.poses[0];
    };
    show();
    run.channel.drain();
    run.session.input({ keys: [1, 0] });
    return { ...run, show, playFor, x: playFor(2) };
  }

  test.each([
    ['before a scrub', ['release', 1]],
    ['after a scrub', [1, 'release']],
    ['during a pause', ['release']],
  ])('and let go %s stays in the recording, and is up after it', (_, actions) => {
    const { session, channel, show, playFor, x } = held();
    show({ isPaused: true });
    for (const action of actions) {
      channel.drain();
      if (action === 'release') session.input({ keys: [0, 0] });
      else session.goTo(action);
    }
    channel.drain();
    show();
    const stop = playFor(3);
    expect(stop - x).toBeGreaterThan(0);
    expect(stop - x).toBeLessThan(30);
  });

  test('is not held for ever by a replay', () => {
    const { channel, show, playFor, x } = held();
    show({ take: 'replay', replays: true });
    channel.drain();
    expect(playFor(4) - x).toBeGreaterThan(0);
    expect(playFor(1) - x).toBeLessThan(30);
  });
});
