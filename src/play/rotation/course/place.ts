import { InputError } from '../../../model/input-error.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { Fields } from '../../links/address.ts';
import type { Place } from '../../puzzle.ts';
import type { Services } from '../../services.ts';

export interface CourseDetails {
  readonly scene: 'course';
}

export function coursePlace(_fields: Fields, _services: Services): Place<Pattern, Move, CourseDetails> {
  throw new InputError('This part of the game is not built yet.');
}
