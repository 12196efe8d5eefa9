// In the built site search.js lies beside host.js, and the bundler leaves the import alone.
export { startFinder } from "../search/main";
