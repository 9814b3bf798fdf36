/** What a number measures. It decides the number's unit, and whether its default follows the scene's scale. */
export type Quantity = 'plain' | 'count' | 'angle' | 'length' | 'speed' | 'force';

export function followsScale(quantity: Quantity): boolean {
  return quantity === 'length' || quantity === 'speed' || quantity === 'force';
}

export function unitOf(quantity: Quantity, lengthUnit: string): string {
  switch (quantity) {
    case 'plain':
    case 'count':
      return '';
    case 'angle':
      return '°';
    case 'length':
      return lengthUnit;
    case 'speed':
      return `${lengthUnit}/s`;
    case 'force':
      return `${lengthUnit}/s²`;
  }
}
