import { type ReactNode, useId } from 'react';

interface Props<Value extends string> {
  label: string;
  /** Each value, with the words for it. */
  options: Record<Value, string>;
  value: NoInfer<Value>;
  hint?: string;
  onChange(value: NoInfer<Value>): void;
}

/** A row of radio buttons, drawn as one control. */
export function Choice<Value extends string>({ label, options, value, hint, onChange }: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend>{label}</legend>
      <div>
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}
