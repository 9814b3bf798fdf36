// Users' text never becomes code: names are made from ids, and labels appear only inside comments.

const LONGEST_WORDS = 60;
const LONGEST_COMMENT = 160;
/** Control, format and separator characters could end a comment, or reorder the code as it is shown. */
const UNSAFE_IN_COMMENT = /[\p{C}\p{Z}]+/gu;
/** A made name has two words or more, so only these keywords and built-in functions are in its way. */
const RESERVED =
  `class_name is_nan is_inf is_finite move_toward rotate_toward rand_range rand_seed range_lerp inverse_lerp
  lerp_angle angle_difference step_decimals print_debug print_stack print_rich print_verbose get_stack type_exists
  type_string type_convert push_error push_warning error_string is_same nearest_po2 get_class get_script max_speed
  max_force since_think think_every keys_x keys_y velocity_x velocity_y heading_x heading_y steering_x steering_y
  force_x force_y facing_x facing_y gaze_x gaze_y turn_radius step_seconds`.split(/\s+/);

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** `follow-path` and `force` give `followPathForce`. */
export function camelCase(...words: readonly (string | number)[]): string {
  const joined = words
    .flatMap((word) =>
      String(word)
        .slice(-LONGEST_WORDS)
        .split(/[^A-Za-z0-9]+/),
    )
    .map(capitalised)
    .join('')
    .replace(/^\d+/, 'n$&');
  return joined.charAt(0).toLowerCase() + joined.slice(1);
}

export function snakeCase(name: string): string {
  return name.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();
}

/** Hands out names that differ in every language's spelling, so that `a-b` and `a_b` stay apart. */
export class Names {
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();

  constructor(taken: Iterable<string> = []) {
    this.taken = new Set([...RESERVED, ...Array.from(taken, snakeCase)]);
  }

  /** What either takes from now on, the other may still give. */
  copy(): Names {
    return new Names(this.taken);
  }

  take(...words: readonly (string | number)[]): string {
    const stem = camelCase(...words);
    let name = stem;
    while (this.taken.has(snakeCase(name))) {
      const count = (this.counts.get(stem) ?? 1) + 1;
      this.counts.set(stem, count);
      name = stem + count;
    }
    this.taken.add(snakeCase(name));
    return name;
  }
}

/** One line, which never ends in a backslash or its trigraph: C++ would join the next line to it. */
export function commentText(text: string): string {
  const plain = [...text.replace(UNSAFE_IN_COMMENT, ' ').trim()];
  const line = plain.slice(0, LONGEST_COMMENT).join('') + (plain.length > LONGEST_COMMENT ? '...' : '');
  return line.replace(/[\\/]$/, '$&.');
}
