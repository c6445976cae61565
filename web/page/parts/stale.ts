/** What is out of date is faded, and takes no clicks. */
export function fadedIf(isStale: boolean, look: string): { class: string; inert: boolean } {
  return { class: isStale ? `${look} is-stale` : look, inert: isStale };
}
