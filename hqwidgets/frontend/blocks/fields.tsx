// The controls that are typed in. Text goes to Python as typed, and Python judges it.
import { useEffect, useRef } from "preact/hooks";
import { useDraft, useUniqueId, useWidget } from "../context";
import type * as B from "./types";

/** How long a field may stand empty, or hold a lone minus, before Python hears of it. */
const PATIENCE_MS = 700;

/** The button that Enter presses: the one after a lone field, or a form's. */
function primaryButton(input: Element): HTMLElement | null | undefined {
  const next = ":scope > .hq-field:first-child + :last-child";
  const lone = `${next}[data-primary], ${next} > [data-primary]`;
  return (
    input.closest(".hq-group")?.querySelector<HTMLElement>(lone) ??
    input.closest('[data-layout="form"]')?.querySelector<HTMLElement>("[data-primary]")
  );
}

export function FieldError({ id, error }: { id: string; error?: string }) {
  return error ? (
    <p class="hq-error" id={`${id}-error`} role="alert">
      {error}
    </p>
  ) : null;
}

export function errorAttributes(id: string, error?: string) {
  return error ? { "aria-invalid": true, "aria-describedby": `${id}-error` } : {};
}

/** `again` is true from the second report on, until the reader leaves the field. */
type Report = (text: string, again: boolean) => void;

/** The attributes of a text input that reports as the reader types, and a way to stop typing. */
function useTyping(value: string, report: Report, patient: RegExp | null) {
  const typing = useRef<{ reported: boolean } | null>(null);
  const timer = useRef(0);
  const unreported = useRef<string | null>(null);
  const [shown, setDraft] = useDraft(value, () => typing.current !== null);
  useEffect(() => () => clearTimeout(timer.current), []);

  const flush = () => {
    if (typing.current && unreported.current !== null) {
      report(unreported.current, typing.current.reported);
      typing.current.reported = true;
    }
    unreported.current = null;
  };
  const onInput = (event: Event) => {
    const text = (event.currentTarget as HTMLInputElement).value;
    typing.current ??= { reported: false };
    unreported.current = text;
    setDraft(text);
    clearTimeout(timer.current);
    if (patient?.test(text)) timer.current = setTimeout(flush, PATIENCE_MS);
    else flush();
  };
  const stop = (draft?: string) => {
    flush();
    typing.current = null;
    setDraft(draft);
  };
  const onBlur = () => stop(shown);
  return { attributes: { value: shown, onInput, onBlur, autocomplete: "off" }, stop };
}

export function NumberField({ field, label, error, value, signed }: B.NumberField) {
  const { send, strings } = useWidget();
  const id = useUniqueId();
  const report: Report = (text, again) => send({ type: field, text, again });
  const { attributes, stop } = useTyping(value, report, /^-?$/);

  const nudge = (by: number) => {
    stop();
    send({ nudge: field, by });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Enter") {
      stop(attributes.value);
      primaryButton(event.currentTarget as Element)?.click();
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      nudge(event.key === "ArrowUp" ? 1 : -1);
    }
  };
  // Keyboards have the arrow keys, so the two buttons stay out of the tab order.
  const stepper = (by: number, sign: string, name: string) => (
    <button type="button" tabIndex={-1} aria-label={`${name}: ${label}`} onClick={() => nudge(by)}>
      {sign}
    </button>
  );

  return (
    <div class="hq-field" data-field={field} data-empty={value === "" || undefined}>
      <label for={id}>{label}</label>
      <div class="hq-stepper" data-invalid={error ? "" : undefined}>
        {stepper(-1, "−", strings.less)}
        <input
          id={id}
          type="text"
          inputMode={signed ? "text" : "numeric"}
          onKeyDown={onKeyDown}
          onFocus={(event) => event.currentTarget.select()}
          {...attributes}
          {...errorAttributes(id, error)}
        />
        {stepper(1, "+", strings.more)}
      </div>
      <FieldError id={id} error={error} />
    </div>
  );
}

export function TextField({ field, label, error, value, lines }: B.TextField) {
  const { send } = useWidget();
  const id = useUniqueId();
  const { attributes, stop } = useTyping(value, (text) => send({ set: field, value: text }), null);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    stop(attributes.value);
    primaryButton(event.currentTarget as Element)?.click();
  };
  return (
    <div class="hq-field" data-field={field}>
      <label for={id}>{label}</label>
      {lines > 1 ? (
        <textarea id={id} rows={lines} {...attributes} {...errorAttributes(id, error)} />
      ) : (
        <input
          id={id}
          type="text"
          onKeyDown={onKeyDown}
          {...attributes}
          {...errorAttributes(id, error)}
        />
      )}
      <FieldError id={id} error={error} />
    </div>
  );
}
