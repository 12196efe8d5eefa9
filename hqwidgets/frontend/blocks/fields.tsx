// The controls that are typed in. Text goes to Python as typed, and Python judges it.
import { useEffect, useRef } from "preact/hooks";
import { useDraft, useUniqueId, useWidget } from "../context";
import type * as B from "./types";

/** How long a field may stand empty, or hold a lone minus, before Python hears of it. */
const PATIENCE_MS = 700;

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

/** The attributes of a text input that reports as the reader types, and a way to give up focus. */
function useTyping(value: string, report: (text: string) => void, patient: RegExp | null) {
  const typing = useRef(false);
  const unreported = useRef<{ text: string; timer: number } | null>(null);
  const [shown, setDraft] = useDraft(value, () => typing.current);

  const forget = () => {
    clearTimeout(unreported.current?.timer);
    unreported.current = null;
  };
  const flush = () => {
    const text = unreported.current?.text;
    forget();
    if (text !== undefined) report(text);
  };
  useEffect(() => forget, []);

  const onInput = (event: Event) => {
    const text = (event.currentTarget as HTMLInputElement).value;
    typing.current = true;
    forget();
    setDraft(text);
    if (patient?.test(text)) unreported.current = { text, timer: setTimeout(flush, PATIENCE_MS) };
    else report(text);
  };
  const onBlur = () => {
    typing.current = false;
    flush();
    setDraft(shown);
  };
  const abandon = () => {
    typing.current = false;
    forget();
    setDraft(undefined);
  };
  return { attributes: { value: shown, onInput, onBlur, autocomplete: "off" }, abandon };
}

export function NumberField({ field, label, error, value, signed }: B.NumberField) {
  const { send, strings } = useWidget();
  const id = useUniqueId();
  const { attributes, abandon } = useTyping(value, (text) => send({ type: field, text }), /^-?$/);

  const nudge = (by: number) => {
    abandon();
    send({ nudge: field, by });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    nudge(event.key === "ArrowUp" ? 1 : -1);
  };
  // Keyboards have the arrow keys, so the two buttons stay out of the tab order.
  const stepper = (by: number, sign: string, name: string) => (
    <button type="button" tabIndex={-1} aria-label={`${name}: ${label}`} onClick={() => nudge(by)}>
      {sign}
    </button>
  );

  return (
    <div class="hq-field" data-field={field}>
      <label for={id}>{label}</label>
      <div class="hq-stepper">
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

export function TextField({ field, label, error, value }: B.TextField) {
  const { send } = useWidget();
  const id = useUniqueId();
  const { attributes } = useTyping(value, (text) => send({ set: field, value: text }), null);
  return (
    <div class="hq-field" data-field={field}>
      <label for={id}>{label}</label>
      <input id={id} type="text" {...attributes} {...errorAttributes(id, error)} />
      <FieldError id={id} error={error} />
    </div>
  );
}
