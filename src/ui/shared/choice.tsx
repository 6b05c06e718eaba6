import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  legend: string;
  options: { value: Value; label: ComponentChildren; hint?: string }[];
  chosen: Value | undefined;
  onChoose: (value: Value) => void;
}

/** Radio buttons, drawn as a row of tiles. */
export function Choice<Value>({ legend, options, chosen, onChoose }: Props<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div>
        {options.map(({ value, label, hint }) => (
          <label key={value}>
            <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
            <span>
              {label}
              {hint && <span class="small">{hint}</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
