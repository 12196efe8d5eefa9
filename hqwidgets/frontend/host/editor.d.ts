// In the built site editor.js lies beside host.js, and the bundler leaves the import alone.
export { openEditor } from "../editor/main";
