using System;
using System.Collections.Generic;

namespace CardRules.Bench
{
    /// <summary>One job, in each way of calling. Each gives its units of work: rounds of UNO, or moves of Liar's Poker.</summary>
    internal sealed class Job
    {
        private readonly Rules rules;
        private readonly ulong matches;
        private readonly int? draw;

        internal Job(string name, string text, ulong matches)
        {
            (Name, rules, this.matches) = (name, Rules.Parse(text), matches);
            draw = rules.Family == Game.Uno ? rules.ParseMove("draw").Number : null;
        }

        internal string Name { get; }

        internal long ByNumbers()
        {
            MutableState state = new(State.New(rules));
            Span<int> moves = stackalloc int[rules.MoveCount];
            (ulong random, long made) = (1, 0);
            for (ulong seed = 0; seed < matches; seed++)
            {
                state.Restart(seed);
                for (int count; (count = state.LegalMoves(moves)) > 0; made++)
                {
                    state.Apply(moves[Choose(ref random, count, moves[count - 1])]);
                }
            }
            return Units(made);
        }

        internal long ByMoves()
        {
            MutableState state = new(State.New(rules));
            Move[] moves = new Move[rules.MoveCount];
            (ulong random, long made) = (1, 0);
            for (ulong seed = 0; seed < matches; seed++)
            {
                state.Restart(seed);
                for (int count; (count = state.LegalMoves(moves)) > 0; made++)
                {
                    state.Apply(moves[Choose(ref random, count, moves[count - 1].Number)]);
                }
            }
            return Units(made);
        }

        internal long ByStates()
        {
            (ulong random, long made) = (1, 0);
            for (ulong seed = 0; seed < matches; seed++)
            {
                State state = State.New(rules, seed);
                for (IReadOnlyList<Move> moves; (moves = state.LegalMoves()).Count > 0; made++)
                {
                    state = state.Apply(moves[Choose(ref random, moves.Count, moves[^1].Number)]);
                }
            }
            return Units(made);
        }

        private static int Below(ref ulong random, int bound)
        {
            random = random * 6364136223846793005 + 1442695040888963407;
            return (int)((random >> 32) * (ulong)bound >> 32);
        }

        private int Choose(ref ulong random, int count, int last) =>
            draw is not null ? Below(ref random, last >= draw ? count - 1 : count)
            : Below(ref random, 3) == 0 ? count - 1 : 0;

        private long Units(long moves) => draw is null ? moves : (long)matches;
    }
}
