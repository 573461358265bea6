import { type ReactNode, useEffect, useState } from 'react';
import { useTable } from '../../store/remote-table.ts';

const HURRY_SECONDS = 10;

/** How long this person has to answer, if there is a limit. */
export default function TimeLeft(): ReactNode {
  const { deadline, trouble } = useTable() ?? {};
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!deadline) return;
    setNow(Date.now());
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, [deadline]);
  if (!deadline || trouble) return null;
  const seconds = Math.max(Math.round((deadline - now) / 1000), 0);
  return (
    <span className="time-left" role="timer" data-hurry={seconds <= HURRY_SECONDS}>
      {seconds} s
    </span>
  );
}
