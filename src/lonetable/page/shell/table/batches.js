// Lets a bot think on while its earlier steps are still being shown.

/** @import {SeatView} from "../protocol.js" */

/**
 * Yields `first`, and then, each time, all that has come since as one seat view with whole frames.
 * @param {SeatView} first @param {(seatView: SeatView) => Promise<SeatView> | undefined} next Undefined when there is no more.
 * @returns {AsyncGenerator<SeatView>}
 */
export async function* batches(first, next) {
  /** @type {SeatView[]} */
  const ready = [];
  /** @type {Promise<void> | undefined} */
  let coming;
  /** @param {SeatView} seatView */
  const take = (seatView) => {
    ready.push(seatView);
    coming = next(seatView)?.then(take);
    // A failure is told once all before it has been shown.
    coming?.catch(() => {});
  };
  take(first);
  while (ready.length || coming) {
    if (!ready.length) await coming;
    const batch = ready.splice(0);
    const events = batch.flatMap((seatView) => seatView.events);
    const frames = batch.flatMap(({ view, frames }) => frames.map((own) => ({ ...own, view: { ...view, ...own.view } })));
    yield { ...batch[batch.length - 1], kept: batch[0].kept, events, frames };
  }
}
