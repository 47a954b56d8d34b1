// Engines may round the built-in powers and logarithms differently, and one digit can send a seeded search
// another way. These use only the four basic operations and square roots, which round alike everywhere.

const HALVINGS = 20;

/** e to the power x, to about six digits: a tiny power is nearly linear, and squaring restores the rest. */
export function exp(x: number): number {
  const tiny = x / (1 << HALVINGS);
  let result = 1 + tiny + (tiny * tiny) / 2;
  for (let step = 0; step < HALVINGS; step++) result *= result;
  return result;
}

/** The natural logarithm of a positive number. Square roots bring it close to 1, where the logarithm is simple. */
export function log(x: number): number {
  let root = x;
  for (let step = 0; step < HALVINGS; step++) root = Math.sqrt(root);
  return ((2 * (root - 1)) / (root + 1)) * (1 << HALVINGS);
}

/** For a base of 0 or more, and a positive exponent. */
export function power(base: number, exponent: number): number {
  return base === 0 ? 0 : exp(exponent * log(base));
}
