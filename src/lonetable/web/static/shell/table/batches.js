// Lets a bot think on while its earlier steps are still being shown.

/** @import {Sight} from "../protocol.js" */

/**
 * Yields `first`, and then, each time, all that has come since as one sight with whole frames.
 * @param {Sight} first @param {(sight: Sight) => Promise<Sight> | undefined} next Undefined when there is no more.
 * @returns {AsyncGenerator<Sight>}
 */
export async function* batches(first, next) {
  /** @type {Sight[]} */
  const ready = [];
  /** @type {Promise<void> | undefined} */
  let coming;
  /** @param {Sight} sight */
  const take = (sight) => {
    ready.push(sight);
    coming = next(sight)?.then(take);
    // A failure is told once all before it has been shown.
    coming?.catch(() => {});
  };
  take(first);
  while (ready.length || coming) {
    if (!ready.length) await coming;
    const batch = ready.splice(0);
    const events = batch.flatMap((sight) => sight.events);
    const frames = batch.flatMap(({ view, frames }) => frames.map((own) => ({ ...own, view: { ...view, ...own.view } })));
    yield { ...batch[batch.length - 1], kept: batch[0].kept, events, frames };
  }
}
