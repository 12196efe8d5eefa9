// What an answer hands to the reader besides the view: a file, or a link.
import { useEffect, useState } from "preact/hooks";
import { useUniqueId, useWidget } from "./context";
import type { Download } from "./protocol";

const REVOKE_AFTER_MS = 60_000;

export function save({ name, type, text }: Download): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

/** The link goes on the clipboard where the browser allows it, and is on show regardless. */
export function SharedLink({ url }: { url: string }) {
  const { strings } = useWidget();
  const id = useUniqueId();
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    navigator.clipboard?.writeText(url).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }, [url]);
  return (
    <div class="hq-field">
      <label for={id}>{strings.link}</label>
      <input id={id} readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      <p role="status">{copied && strings.copied}</p>
    </div>
  );
}
