import type { VNode } from 'preact';
import type { Meaning } from '../../platform/card.ts';
import { domainName } from '../shared/text.ts';

interface Props {
  meaning: Meaning;
  onFollow: (sense: string) => void;
}

export function Definition({ meaning, onFollow }: Props): VNode {
  return (
    <div>
      {meaning.expansion && <p class="card-expansion quiet">{meaning.expansion}</p>}
      <p class="card-definition">
        <Wording meaning={meaning} onFollow={onFollow} />
      </p>
    </div>
  );
}

/** A meaning beside the main one, told apart by its subject. */
export function FurtherMeaning({ meaning, onFollow }: Props): VNode {
  return (
    <p class="card-further">
      <strong>{meaning.expansion ?? meaning.term}</strong>{' '}
      <span class="tag">{domainName(meaning.domain)}</span>
      <br />
      <Wording meaning={meaning} onFollow={onFollow} />
    </p>
  );
}

/** The terms are links and not buttons, because a button cannot wrap with its line. */
function Wording({ meaning, onFollow }: Props): VNode {
  const link = (text: string, sense: string): VNode => (
    <a
      class="card-term"
      href="#"
      onClick={(event) => {
        event.preventDefault();
        onFollow(sense);
      }}
    >
      {text}
    </a>
  );
  return <>{meaning.definition.map(({ text, sense }) => (sense ? link(text, sense) : text))}</>;
}
