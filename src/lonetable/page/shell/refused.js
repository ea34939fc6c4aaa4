/** A request that was not carried out. Its message is worded for the player. */
export class Refused extends Error {
  /** @param {number} status As in HTTP, or 0 if the application was not reached. @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}
