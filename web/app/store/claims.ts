const claims = new Map<string, Promise<boolean>>();

/**
 * Makes a saved board this tab's own until it closes, and tells whether that worked. It does not if another tab has
 * the board, or if the browser has no locks to tell.
 */
export function claim(id: string): Promise<boolean> {
  const claimed = claims.get(id) ?? lock(id).catch(() => false);
  claims.set(id, claimed);
  return claimed;
}

const lock = (id: string): Promise<boolean> =>
  new Promise((resolve, reject) => {
    const hold = (held: Lock | null): Promise<never> | null => {
      resolve(held !== null);
      return held && new Promise<never>(() => {});
    };
    navigator.locks.request(`twoeyes:${id}`, { ifAvailable: true }, hold).catch(reject);
  });
