// In the built site widgets.js lies beside host.js, and the bundler leaves the import alone.
export { default } from "../widgets";
