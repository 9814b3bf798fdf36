// A kernel for each construct of the subset, with inputs on which languages are apt to differ. Tests give it -7.5 and 2.
import { grown, type Int, resized } from '../../../src/kernels/subset.ts';

const HALF = 0.5;
const MINUS_THREE: Int = -3;
const IS_ON = true;

export class Bead {
  weight = 1.5;
  tally: Int = 0;
  isLit = false;
}

export class Necklace {
  clasp = new Bead();
  beads: Bead[] = [];
  sizes: Float64Array = new Float64Array(0);
  places: Int32Array = new Int32Array(0);
  farthest = -Infinity;
}

export function arithmeticKeepsItsOrder(first: number, second: number): number {
  return first - ((second - 0.1) * (first + second)) / (second * 0.3) - -first;
}

export function longDecimalsAreExact(first: number): number {
  return first * 0.1234567890123456 + 1e-30 * 1.7e30;
}

export function wholeLiteralsDivideAsNumbers(first: number): number {
  const one = 1;
  return one / 4 + 7 / 2 + first;
}

export function intsDivideAsNumbers(first: number, second: number): number {
  return (first | 0) / (second | 0);
}

export function truncationIsTowardsZero(first: number): number {
  const whole = first | 0;
  return (whole * 3 + MINUS_THREE) | 0;
}

export function anIntWidensToANumber(first: number): number {
  const whole = first | 0;
  let widened: number = whole;
  widened /= 2;
  return widened;
}

export function shiftBindsLoosely(second: number): number {
  const whole = second | 0;
  return ((whole + 9) >> 1) + 1;
}

export function builtins(first: number, second: number): number {
  return Math.sqrt(second) + Math.floor(first) * Math.abs(first) + Math.abs(MINUS_THREE) / (second | 0);
}

export function infinityAndConstants(first: number): number {
  return IS_ON && first < Infinity ? HALF : Infinity;
}

export function comparisonsCount(first: number, second: number): number {
  const strict = +(first < second) + 2 * +(first > second) + 4 * +(first === second);
  return strict + 8 * +(second <= 2) + 16 * +(first >= 0) + 32 * +(first !== second);
}

export function logicKeepsItsBrackets(first: number, second: number): number {
  const isLow = first < 0;
  const isHigh = second > 5;
  return +((isLow || isHigh) && isHigh) + 2 * +(isLow || (isHigh && !isLow)) + 4 * +!(isLow && first > second);
}

export function choicesNest(first: number, second: number): number {
  const whole: Int = first < 0 ? 1 : 2;
  return 10 * (first > 0 ? first : second > 0 ? whole : HALF) + (first < second ? 1 : 0) / 2;
}

export function assignments(first: number, second: number): number {
  let total = first;
  let tally: Int = 5;
  total += second;
  total -= HALF;
  total *= 3;
  total /= 4;
  total++;
  tally--;
  tally *= 2;
  return total + tally;
}

export function branches(first: number, second: number): number {
  let arm = 0;
  if (first > 0) arm = 1;
  else if (second < 0) arm = 2;
  else arm = 3;
  if (arm === 3) return arm * second;
  return -1;
}

export function countingLoops(second: number): number {
  const end = (second | 0) + 7;
  let total = 0;
  for (let index = 1; index < end; index++) {
    if (index === 2) continue;
    if (index === 6) break;
    for (let inner = index; inner < 4; inner++) total += inner * HALF;
  }
  return total;
}

export function whileLoops(first: number): number {
  let rest = first;
  let turns: Int = 0;
  while (rest < 100) {
    rest += 1;
    if (rest < 0) continue;
    if (rest > 3) break;
    turns++;
  }
  return turns;
}

function lightUp(bead: Bead, isWanted: boolean): void {
  if (!isWanted) return;
  bead.isLit = true;
  bead.tally++;
}

function tallied(bead: Bead): boolean {
  bead.tally += 10;
  return false;
}

export function structsAreHeldAndNotCopied(necklace: Necklace): number {
  const { clasp, farthest } = necklace;
  lightUp(clasp, true);
  lightUp(clasp, false);
  clasp.weight *= 3;
  return necklace.clasp.weight + necklace.clasp.tally + +necklace.clasp.isLit + +(farthest < -1e300);
}

export function logicStopsEarly(necklace: Necklace): number {
  const { clasp } = necklace;
  clasp.tally = 0;
  if (tallied(clasp) && tallied(clasp)) return -1;
  return clasp.tally;
}

export function listsOfStructsGrow(necklace: Necklace): number {
  const { beads } = necklace;
  while (beads.length < 3) beads.push(new Bead());
  const bead = beads[1];
  bead.weight = 7;
  return necklace.beads[0].weight + necklace.beads[1].weight + necklace.beads.length;
}

export function arraysKeepTheirValuesAndAddZeros(necklace: Necklace, first: number): number {
  necklace.sizes = resized(necklace.sizes, 3);
  necklace.sizes[0] = first;
  necklace.sizes[2] = 9;
  necklace.sizes = resized(necklace.sizes, 1);
  necklace.sizes = resized(necklace.sizes, 4);
  necklace.places = grown(necklace.places, 5);
  necklace.places[4] = 3;
  necklace.places = grown(necklace.places, 2);
  necklace.places = grown(necklace.places, 6);
  const { sizes, places } = necklace;
  sizes[places[4]] = places[4];
  return sizes[0] + sizes[2] + sizes[3] / 2 + sizes[places[0] + 1] + sizes.length + 100 * places.length;
}

export function aGamesListHoldsNumbers(numbers: ArrayLike<number>): number {
  return numbers[0] / numbers[1] + numbers.length;
}
