// What an answer hands to the reader besides the view: a file, a link or a picture.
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

/** A short address for a picture, whose data URL would put megabytes in the page's markup. */
export function useObjectUrl(dataUrl: string): string {
  const [url, setUrl] = useState("");
  useEffect(() => {
    setUrl("");
    if (!dataUrl?.startsWith("data:image/")) return;
    const made = fetch(dataUrl).then(async (response) =>
      URL.createObjectURL(await response.blob()),
    );
    made.then(setUrl, () => {});
    return () => void made.then(URL.revokeObjectURL, () => {});
  }, [dataUrl]);
  return url;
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
