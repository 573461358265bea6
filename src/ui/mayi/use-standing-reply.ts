import { useState } from 'react';
import type { Reply } from '../../engine/protocol.ts';
import { usePlayer } from '../../store/player.ts';

/**
 * Across devices, other people's moves are replies too, and must not close the log or wipe a remark that is being read.
 * Gives the latest reply but for those, if it `passesOverOthers`.
 */
export function useStandingReply(reply: Reply | undefined, passesOverOthers: boolean): Reply | undefined {
  const isOthers = usePlayer(({ following }) => following);
  const [replies, setReplies] = useState({ latest: reply, standing: reply });
  if (replies.latest === reply) return replies.standing;
  const standing = isOthers && passesOverOthers ? replies.standing : reply;
  setReplies({ latest: reply, standing });
  return standing;
}
