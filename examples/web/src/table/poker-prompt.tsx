import type { LiarsPokerState } from "cardrules";

import type { Client } from "../game/client";
import { ME } from "../game/setup";
import { MoveButton, Prompt, SkipButton, Thinking } from "./prompt";

interface PokerPromptProps {
  client: Client;
  view: LiarsPokerState;
  onRaise: () => void;
}

export function PokerPrompt({ client, view, onRaise }: PokerPromptProps) {
  const [challenge] = client.movesOf("challenge");
  const canClaim = client.movesOf("claim").length > 0;
  const question = () => {
    if (view.turn !== ME) return <Thinking client={client} />;
    if (view.phase === "pick") return "Pick your last card, unseen.";
    if (!challenge) return "You open. What do all the hands hold together?";
    return canClaim ? "Raise the claim, or call the bluff." : "No claim is stronger.";
  };
  return (
    <Prompt client={client} text={question()}>
      {canClaim && (
        <button class="primary" aria-keyshortcuts="R" onClick={onRaise}>
          {challenge ? "Raise" : "Make a claim"} <kbd aria-hidden="true">R</kbd>
        </button>
      )}
      <MoveButton client={client} move={challenge} class="danger" shortcut="X">
        Challenge
      </MoveButton>
      <SkipButton client={client} />
    </Prompt>
  );
}
