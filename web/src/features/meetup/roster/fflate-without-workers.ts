// What the workbook libraries are given as `fflate`. For a large sheet, its own `zip` and `unzip`
// start a worker from a blob, which the content security policy forbids, and then never answer.
import { unzipSync, zipSync } from 'fflate/browser';

export { strFromU8, strToU8, unzipSync, zipSync } from 'fflate/browser';

const withCallback =
  <Given, Made>(work: (given: Given) => Made) =>
  (given: Given, done: (error: unknown, made?: Made) => void) =>
    void Promise.resolve(given)
      .then(work)
      .then((made) => done(null, made), done);

export const zip = withCallback(zipSync);
export const unzip = withCallback(unzipSync);
