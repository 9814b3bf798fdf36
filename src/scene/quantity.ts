/** What a number measures. It decides the number's unit, and whether its default follows the scene's scale. */
export type Quantity = 'plain' | 'share' | 'count' | 'seconds' | 'angle' | 'turnRate' | 'length' | 'speed' | 'force';

export function followsScale(quantity: Quantity): boolean {
  return quantity === 'length' || quantity === 'speed' || quantity === 'force';
}

export function unitOf(quantity: Quantity, lengthUnit: string): string {
  switch (quantity) {
    case 'plain':
    case 'share':
    case 'count':
      return '';
    case 'seconds':
      return 's';
    case 'turnRate':
      return '°/s';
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
