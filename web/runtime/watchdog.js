// Pyodide, workers and networks can all fail by saying nothing. This turns silence into an error.

/**
 * Settle as `work` does, or reject once it has shown no sign of life for `seconds`.
 * It counts ticks and not the clock, so that time spent asleep or frozen is not held against the work.
 * @template T
 * @param {Promise<T>} work
 * @param {number} seconds
 * @param {() => Error} explain
 * @param {() => unknown} [signOfLife] returns something new whenever there has been progress
 * @returns {Promise<T>}
 */
export function unlessSilent(work, seconds, explain, signOfLife = () => {}) {
  return new Promise((resolve, reject) => {
    let lastSign = signOfLife();
    let silentFor = 0;
    const timer = setInterval(() => {
      const sign = signOfLife();
      silentFor = sign === lastSign ? silentFor + 1 : 0;
      lastSign = sign;
      if (silentFor >= seconds) {
        clearInterval(timer);
        reject(explain());
      }
    }, 1000);
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
