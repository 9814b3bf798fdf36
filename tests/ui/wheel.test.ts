import { expect, test } from 'vitest';
import { wheelReader } from '../../src/ui/wheel.ts';

const wheel = (fields) => ({ deltaX: 0, deltaY: 0, deltaMode: 0, timeStamp: 0, ...fields });

test.each([
  ['a notch', { deltaY: 100, wheelDeltaY: -120 }],
  ['a notch that is counted in lines', { deltaY: 3, deltaMode: 1 }],
  ['a slow notch on a Mac', { deltaY: 4.000244, wheelDeltaY: -120 }],
  ['a pinch', { deltaY: 2, ctrlKey: true }],
])('%s zooms', (_name, fields) => {
  const { pan, zoom } = wheelReader()(wheel(fields));
  expect(pan).toEqual({ x: 0, y: 0 });
  expect(zoom).toBeLessThan(1);
});

test('a swipe pans, however fast it becomes, and a notch after a pause zooms again', () => {
  const read = wheelReader();
  const moves = [2, 40, 120].map((deltaY, index) =>
    read(wheel({ deltaY, wheelDeltaY: -3 * deltaY, timeStamp: 16 * index })),
  );
  expect(moves.map(({ pan, zoom }) => [pan.y, zoom])).toEqual([
    [-2, 1],
    [-40, 1],
    [-120, 1],
  ]);
  expect(read(wheel({ deltaY: -120, timeStamp: 1000 })).zoom).toBeGreaterThan(1);
});
