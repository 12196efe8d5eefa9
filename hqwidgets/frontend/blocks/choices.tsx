// The controls that are tapped.
import type { ComponentChildren } from "preact";
import { useDraft, useUniqueId, useWidget } from "../context";
import { ChoiceTable } from "./ChoiceTable";
import { dropSecondTap } from "./doubleTap";
import { errorAttributes, FieldError } from "./fields";
import { Icon } from "./Icon";
import type * as B from "./types";

export function Button(button: B.Button & { children?: ComponentChildren }) {
  const { label, action, args, primary, disabled, name, repeats, icon, shortcut } = button;
  const { send } = useWidget();
  // A reader who sees nothing happen yet presses again, and does not mean it twice.
  const call = JSON.stringify([action, args]);
  const [unanswered, setUnanswered] = useDraft("");
  const onClick = (event: MouseEvent) => {
    if (disabled || unanswered === call) return;
    send({ call: action, args });
    if (repeats) return;
    setUnanswered(call);
    dropSecondTap(event);
  };
  // aria-disabled, because a button that turns `disabled` throws away the keyboard's focus.
  return (
    <button
      type="button"
      class="hq-button"
      data-action={action}
      data-primary={primary ? "" : undefined}
      data-hq-primary={button.main ? "" : undefined}
      data-icon={icon}
      data-key={shortcut}
      aria-keyshortcuts={[button.main && "Space", shortcut].filter(Boolean).join(" ") || undefined}
      aria-label={name ?? (icon && label)}
      title={icon && label}
      aria-disabled={disabled || unanswered === call || undefined}
      data-pressed={unanswered === call || undefined}
      onClick={onClick}
    >
      {button.children ?? (icon ? <Icon name={icon} /> : label)}
    </button>
  );
}

export function Toggle({ field, label, error, value }: B.Toggle) {
  const { send } = useWidget();
  const id = useUniqueId();
  const [checked, setDraft] = useDraft(value);
  const onChange = () => {
    send({ set: field, value: !checked });
    setDraft(!checked);
  };
  return (
    <div class="hq-toggle" data-field={field} data-empty={!checked || undefined}>
      <label>
        <input type="checkbox" checked={checked} onChange={onChange} />
        {label}
      </label>
      <FieldError id={id} error={error} />
    </div>
  );
}

export function Choice(choice: B.Choice) {
  const { field, label, error, options, style } = choice;
  const { send } = useWidget();
  const id = useUniqueId();
  const [chosen, setDraft] = useDraft(options.map((option) => option.chosen));
  const many = style === "many";

  const choose = (at: number) => {
    const value = options[at]?.value ?? null;
    send(many ? { flip: field, value } : { set: field, value });
    setDraft(chosen.map((was, index) => (many ? was !== (index === at) : index === at)));
  };

  if (choice.columns) return <ChoiceTable choice={choice} chosen={chosen} choose={choose} />;
  if (style === "menu") {
    return (
      <div class="hq-field" data-field={field}>
        <label for={id}>{label}</label>
        <select
          id={id}
          value={chosen.indexOf(true)}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
          {...errorAttributes(id, error)}
        >
          {options.map((option, at) => (
            <option key={at} value={at}>
              {option.label}
            </option>
          ))}
        </select>
        <FieldError id={id} error={error} />
      </div>
    );
  }
  return (
    <fieldset class="hq-field" data-field={field} data-empty={!chosen.includes(true) || undefined}>
      <legend>{label}</legend>
      <div class="hq-options">
        {options.map((option, at) => (
          <label key={at} data-chosen={chosen[at] || undefined}>
            <input
              type={many ? "checkbox" : "radio"}
              name={id}
              value={String(option.value)}
              checked={chosen[at]}
              onChange={() => choose(at)}
            />
            {option.face && <span class="hq-die" data-face={option.face[0]} />}
            {option.label}
          </label>
        ))}
      </div>
      <FieldError id={id} error={error} />
    </fieldset>
  );
}
