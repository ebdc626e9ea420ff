import './odds.css';
import { type ReactElement, useMemo } from 'react';
import { runningFightSetup } from '@shared/simulator/setup';
import { useCampaign } from '../../state/campaign-store';
import { Dialog } from '../../ui/Dialog';
import { Assumptions } from './Assumptions';
import { Failure, Headline, Lengths, Status, WhoGoesDown } from './Figures';
import { useAnswer } from './odds-client';

/** The odds of the running fight, from this very phase. */
export function FromHereDialog(): ReactElement {
  const campaign = useCampaign((whole) => whole);
  const setup = useMemo(() => runningFightSetup(campaign), [campaign]);
  const progress = useAnswer('odds', setup);
  const { answer: tally, error } = progress;
  return (
    <Dialog wide title="The odds from here">
      {setup ? (
        <div className="odds-columns">
          <div className="stack odds">
            <Failure error={error} />
            <Headline tally={tally} />
            {tally && <WhoGoesDown tally={tally} />}
            {tally && <Lengths tally={tally} />}
          </div>
          <div className="stack odds">
            <Status progress={progress} />
            <Assumptions setup={setup} tally={tally} />
          </div>
        </div>
      ) : (
        <p>No fight is running. An encounter’s odds are in Encounters.</p>
      )}
    </Dialog>
  );
}
