import flock from '../../examples/flock.json?raw';
import rodent from '../../examples/rodent.json?raw';

export interface Example {
  readonly title: string;
  readonly text: string;
}

export const firstExample: Example = { title: 'Rodent', text: rodent };
export const examples: readonly Example[] = [firstExample, { title: 'Flock of 300', text: flock }];
