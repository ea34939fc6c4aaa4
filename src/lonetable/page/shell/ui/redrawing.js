/**
 * Returns a function that rebuilds `parent` only when what it shows has changed, so that focus, tooltips and running
 * animations outlive the frames that don't concern them.
 * @param {Element} parent
 */
export function redrawing(parent) {
  let shown = "";
  /** @param {unknown} subject @param {() => (Element | false | null | undefined)[]} build */
  return (subject, build) => {
    const wanted = JSON.stringify(subject);
    if (wanted !== shown) parent.replaceChildren(...build().flatMap((node) => node || []));
    shown = wanted;
  };
}
