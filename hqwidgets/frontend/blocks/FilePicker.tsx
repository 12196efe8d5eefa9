// Takes a file by picker, drop or paste, and hands its bytes to Python. It never leaves the page.
import { useState } from "preact/hooks";
import { useUniqueId, useWidget } from "../context";
import type * as B from "./types";

function base64(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "").replace(/^[^,]*,?/, ""));
    reader.readAsDataURL(new Blob([file]));
  });
}

export function FilePicker({ label, hint, paste_label, action, args, accept, most }: B.FilePicker) {
  const { send } = useWidget();
  const id = useUniqueId();
  const [hovered, setHovered] = useState(false);

  const take = async (file?: File) => {
    if (!file) return;
    const data = file.size > most ? "" : await base64(file);
    // What cannot be read, such as a folder, counts as empty.
    const size = data || file.size > most ? file.size : 0;
    send({ call: action, args: { ...args, upload: { name: file.name, size, data } } });
  };
  const takeFrom = (event: Event, transfer: DataTransfer | null) => {
    event.preventDefault();
    event.stopPropagation(); // or JupyterLab takes the drop for itself
    setHovered(false);
    // Cells copied from a spreadsheet come with a picture of themselves, so text goes first.
    const text = transfer?.getData("text/plain");
    const [file] = transfer?.files ?? [];
    const isPicture = !file || file.type.startsWith("image/");
    void take(text && isPicture ? new File([text], "") : file);
  };
  const onDragOver = (event: DragEvent) => {
    event.preventDefault();
    event.stopPropagation();
    setHovered(true);
  };
  const takeInput = (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    const [file] = input.files ?? [new File([input.value], "")];
    void take(file);
    input.value = "";
  };

  return (
    <fieldset
      class="hq-file"
      aria-label={label}
      data-action={action}
      data-hovered={hovered || undefined}
      onDragOver={onDragOver}
      onDragLeave={() => setHovered(false)}
      onDrop={(event) => takeFrom(event, event.dataTransfer)}
      onPaste={(event) => takeFrom(event, event.clipboardData)}
    >
      <label class="hq-button">
        <input type="file" accept={accept || undefined} onChange={takeInput} />
        {label}
      </label>
      <span>{hint}</span>
      {paste_label && (
        <div class="hq-field">
          <label for={id}>{paste_label}</label>
          {/* Some phone keyboards paste without a paste event, so a change counts too. */}
          <textarea id={id} rows={2} onChange={takeInput} />
        </div>
      )}
    </fieldset>
  );
}
