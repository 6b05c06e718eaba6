import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  range: [min: number, max: number];
  value: number;
  valueText: string;
  onSlide: (value: number) => void;
}

export function Slider({ label, range: [min, max], value, valueText, onSlide }: Props): VNode {
  const id = useId();
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <span class="quiet" aria-hidden="true">
        {valueText}
      </span>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        value={value}
        aria-valuetext={valueText}
        style={{ '--filled': `${(100 * (value - min)) / (max - min)}%` }}
        onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
