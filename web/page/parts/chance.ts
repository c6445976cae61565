/** The library has no chance of its own. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
