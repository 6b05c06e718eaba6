import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { askWorker } from '../../platform/ask-worker.ts';
import type { CardView, Meaning } from '../../platform/card.ts';
import { IconButton } from '../shared/icon.tsx';
import { domainName, t } from '../shared/text.ts';
import { Feedback } from './feedback.tsx';
import { Definition, FurtherMeaning } from './meaning.tsx';
import { SearchOffer } from './search-offer.tsx';
import { Trend } from './trend.tsx';
import { Wikipedia } from './wikipedia.tsx';

interface Props {
  view: CardView;
  onClose: () => void;
  /** Told when the reader gives a verdict on the term, and when they undo it. */
  onVerdict?: (stands: boolean) => void;
}

/** Explains one term: in a frame beside its mark, or in the toolbar popup. */
export function Card({ view, onClose, onVerdict }: Props): VNode {
  /** The terms that the reader has followed from one definition to the next. */
  const [trail, setTrail] = useState<Meaning[]>([]);
  const dialog = useRef<HTMLDivElement>(null);
  const goTo = (next: Meaning[]): void => {
    setTrail(next);
    dialog.current!.focus({ preventScroll: true });
  };
  const follow = (sense: string): void =>
    void askWorker('meaning', { sense }).then((next) => next && goTo([...trail, next]));

  const { term, closeCall } = view;
  const isFirst = trail.length === 0;
  const meaning = trail.at(-1) ?? view.meaning;
  const title = meaning?.term ?? term.text;
  const domain = meaning?.domain ?? term.domain;
  const isExplained = meaning !== null || term.explanation !== null;

  return (
    <div
      class="card"
      role="dialog"
      aria-labelledby="term"
      aria-describedby="answer"
      tabIndex={-1}
      ref={dialog}
    >
      <div class="card-body">
        <div class="card-heading">
          {!isFirst && <IconButton icon="back" label={t('back')} onClick={() => goTo(trail.slice(0, -1))} />}
          <div class="row">
            <h1 id="term">{title}</h1>
            {isExplained && domain && <span class="tag">{domainName(domain)}</span>}
          </div>
          <IconButton icon="close" label={t('close')} onClick={onClose} />
        </div>
        <div id="answer" class="card-answer" aria-live="polite">
          {meaning && <Definition meaning={meaning} onFollow={follow} />}
          {isFirst && closeCall && (
            <div>
              <p class="small">{t('couldAlsoMean')}</p>
              <FurtherMeaning meaning={closeCall} onFollow={follow} />
            </div>
          )}
          {isFirst && term.explanation && (
            <figure class="card-quote">
              <figcaption class="small">{t('articleSays')}</figcaption>
              <q>{term.explanation}</q>
            </figure>
          )}
          {!isExplained && <p>{t(view.otherMeanings.length > 0 ? 'notThisMeaning' : 'notInGlossary')}</p>}
        </div>
        {meaning && meaning.trend.length > 0 && <Trend months={meaning.trend} />}
        <div class="card-more">
          <Wikipedia
            key={meaning?.sense}
            request={{
              text: title.slice(0, 300),
              sense: meaning?.sense ?? null,
              domain,
              surroundings: isFirst ? view.surroundings : '',
            }}
            isAllowed={view.useWikipedia}
          />
          {isFirst && <Folds view={view} isExplained={isExplained} onFollow={follow} />}
        </div>
      </div>
      {view.offerSearchLearning && <SearchOffer />}
      <div class="card-foot row">
        {view.takesFeedback && <Feedback term={term} hidden={!isFirst} onVerdict={onVerdict} />}
        {(meaning ?? view.otherMeanings[0]) && <p class="small card-source">{t('modelWritten')}</p>}
      </div>
    </div>
  );
}

interface FoldsProps {
  view: CardView;
  isExplained: boolean;
  onFollow: (sense: string) => void;
}

function Folds({ view: { otherMeanings, reasons }, isExplained, onFollow }: FoldsProps): VNode {
  return (
    <>
      {otherMeanings.length > 0 && (
        <details open={!isExplained}>
          <summary>{t('otherMeanings', otherMeanings.length)}</summary>
          {otherMeanings.map((meaning) => (
            <FurtherMeaning key={meaning.sense} meaning={meaning} onFollow={onFollow} />
          ))}
        </details>
      )}
      {isExplained && reasons.length > 0 && (
        <details>
          <summary>{t('whyThisWord')}</summary>
          <ul>
            {reasons.map((reason) => (
              <li key={reason}>{t(`reason_${reason}`)}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
