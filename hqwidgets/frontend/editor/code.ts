// CodeMirror, set up for a few lines of Python.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: tags.string, color: "var(--hq-green)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--hq-blue)" },
  { tag: tags.keyword, color: "var(--hq-accent)" },
  { tag: tags.comment, color: "var(--hq-muted)" },
]);

/** Tab is left alone, so that a keyboard can get out again. */
export function codeBox(doc: string, label: string, run: () => void, edited: () => void) {
  const runKey = {
    key: "Shift-Enter",
    run: () => {
      run();
      return true;
    },
  };
  return new EditorView({
    doc,
    extensions: [
      pythonLanguage,
      indentUnit.of("    "),
      syntaxHighlighting(COLOURS),
      lineNumbers(),
      history(),
      keymap.of([runKey, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.updateListener.of((update) => update.docChanged && edited()),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ],
  });
}
