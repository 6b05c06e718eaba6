import { useLayoutEffect, useState } from 'preact/hooks';

/** What `ask` gives for the current `inputs`. Until that comes, the answer before it; at first, undefined. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, inputs: unknown[]): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useLayoutEffect(() => {
    let isCurrent = true;
    ask().then((fresh) => isCurrent && setAnswer(fresh), console.error);
    return () => void (isCurrent = false);
  }, inputs);
  return answer;
}
