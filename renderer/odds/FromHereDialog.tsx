import './odds.css';
import { contestNow } from '@shared/odds/contest';
import { type ReactElement, useMemo } from 'react';
import { useCampaign } from '../state/mirror';
import { Dialog } from '../ui/Dialog';
import { Assumptions } from './Assumptions';
import { Failure, Headline, Lengths, Status, WhoGoesDown } from './Figures';
import { useAnswer } from './oracle';

/** The odds of the running fight, from this very phase. */
export function FromHereDialog(): ReactElement {
  const campaign = useCampaign((whole) => whole);
  const contest = useMemo(() => contestNow(campaign), [campaign]);
  const progress = useAnswer('odds', contest);
  const { answer: tally, error } = progress;
  return (
    <Dialog wide title="The odds from here">
      {contest ? (
        <div className="odds-columns">
          <div className="stack odds">
            <Failure error={error} />
            <Headline tally={tally} />
            {tally && <WhoGoesDown tally={tally} />}
            {tally && <Lengths tally={tally} />}
          </div>
          <div className="stack odds">
            <Status progress={progress} />
            <Assumptions contest={contest} tally={tally} />
          </div>
        </div>
      ) : (
        <p>No fight is running. An encounter’s odds are in Encounters.</p>
      )}
    </Dialog>
  );
}
