import type { VNode } from 'preact';

const PATHS = {
  back: 'M10 3 5 8l5 5',
  check: 'm3 8.5 3.2 3.2L13 4.5',
  close: 'm4 4 8 8M12 4l-8 8',
  copy: 'M6 6h7.5v7.5H6zM3.5 10h-1V2.5H10v1',
  search: 'M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0m-1.2 3.3 3.2 3.2',
  settings:
    'M2 5h6m3.5 0H14M2 11h2.5M8 11h6M11.5 5A1.75 1.75 0 1 1 8 5a1.75 1.75 0 0 1 3.5 0M8 11a1.75 1.75 0 1 1-3.5 0A1.75 1.75 0 0 1 8 11',
  globe: 'M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0H2m6-6c-3.2 3.2-3.2 8.8 0 12 3.2-3.2 3.2-8.8 0-12',
};

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
}

export function IconButton({ icon, label, onClick }: ButtonProps): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
