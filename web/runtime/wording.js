// What the page says when Python is not there to say it.

/** @typedef {(name: string) => string} AboutFile */

/** @param {{chrome: number, firefox: number, safari: number}} oldest */
export const tooOld = ({ chrome, firefox, safari }) =>
  `This browser is too old for Pyramid Games. They need Safari ${safari} (iOS ${safari} on an iPhone or iPad), Chrome or Edge ${chrome}, Firefox ${firefox}, or anything newer. Please update it, or open this address in another browser.`;
export const NO_WEBASSEMBLY = "The games need WebAssembly, which this browser lacks or has switched off.";

export const NEEDS_SERVER = "This page needs a web server. To play from a file, open pyramid-games.html.";
export const SANDBOXED = "This frame is sandboxed, and the site does not let such frames load the games.";
/** @type {AboutFile} */
export const unlisted = (name) => `This copy of the games has no file called ${name}.`;
/** @type {AboutFile} */
export const unreachable = (name) =>
  `The file ${name} could not be loaded: there is no connection to the site.`;
/** @type {AboutFile} */
export const stalled = (name) => `The connection has gone dead while loading ${name}.`;
/** @type {AboutFile} */
export const missing = (name) => `The file ${name} is missing from the site (HTTP 404).`;
/** @type {AboutFile} */
export const damaged = (name) => `The file ${name} is cut short or damaged.`;
/** @type {(name: string, status: number) => string} */
export const refused = (name, status) => `The file ${name} was refused by the site (HTTP ${status}).`;
/** @type {(name: string, type: string) => string} */
export const wrongType = (name, type) =>
  `The site sends ${name} with the wrong MIME type: ${type} instead of text/javascript.`;
export const SINGLE_FILE_OFFLINE =
  "Downloading the one file needs a connection: it is not part of the copy for playing offline.";

/** @param {string} cause */
export const notStarted = (cause) => `Python could not start in this browser (${cause}).`;
export const SILENT_START = "it stopped answering while starting";
export const DEAD_WORKER =
  "Python has stopped answering: the browser may have ended its worker to save memory.";
