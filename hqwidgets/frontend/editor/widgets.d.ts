// In the built site widgets.js lies beside editor.js.
export { default } from "../widgets";
