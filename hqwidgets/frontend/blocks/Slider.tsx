import { useDraft, useUniqueId, useWidget } from "../context";
import { errorAttributes, FieldError } from "./fields";
import type * as B from "./types";

export function Slider(slider: B.Slider) {
  const { field, label, error, value, low, high, action, step, point = "." } = slider;
  const { send } = useWidget();
  const id = useUniqueId();
  const [shown, setDraft] = useDraft(value);
  const onInput = (event: Event) => {
    const value = (event.currentTarget as HTMLInputElement).valueAsNumber;
    const name = field.slice(field.lastIndexOf(".") + 1);
    setDraft(value);
    const request = action ? { call: action, args: { [name]: value } } : { set: field, value };
    send({ ...request, supersedes: id });
  };
  return (
    <div class="hq-field hq-slider" data-field={field}>
      <label for={id}>{label}</label>
      <b aria-hidden="true">{String(shown).replace("-", "−").replace(".", point)}</b>
      <input
        id={id}
        type="range"
        min={low}
        max={high}
        step={step}
        value={shown}
        style={{ "--hq-filled": `${(100 * (shown - low)) / (high - low || 1)}%` }}
        onInput={onInput}
        {...errorAttributes(id, error)}
      />
      <FieldError id={id} error={error} />
    </div>
  );
}
