/** The address of one of the page's own files, wherever the page is served from. @param {string} path */
export const staticFile = (path) => new URL(`../../${path}`, import.meta.url).pathname;
