import { expect, test } from 'vitest';
import { withLabelsClear } from '../../src/preview/inspect/clear-labels.ts';

const label = (text, at) => ({ kind: 'text', text, at, color: 'red' });
const shaft = { kind: 'lines', chains: [[0, 0, 100, 0]], color: 'red' };
const placeOf = (figures, text) => figures.find((figure) => figure.text === text).at;

test('a label that is in the clear stays where it is', () => {
  expect(withLabelsClear([], [shaft, label('400', [50, 20])], 1)).toEqual([shaft, label('400', [50, 20])]);
});

test.each([1, 0.01])('a label moves off an arrow and off another label, at %d units a pixel', (pixel) => {
  const line = { ...shaft, chains: [[0, 0, 100 * pixel, 0]] };
  const middle = [50 * pixel, 0];
  const figures = withLabelsClear([label('0.5', middle)], [label('400', middle), line], pixel);
  // Half of a label is 7 pixels high, so the first free places are two steps of 7 above and below the line.
  expect(placeOf(figures, '400')).toEqual([middle[0], -14 * pixel]);
  expect(placeOf(figures, '0.5')).toEqual([middle[0], 14 * pixel]);
  expect(figures[0]).toBe(line);
});
