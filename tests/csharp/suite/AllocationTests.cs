using System;

namespace CardRules.Tests
{
    internal static class AllocationTests
    {
        public static void ASearchOfAnyGameAllocatesNothing()
        {
            foreach (GameInfo game in Library.Games)
            {
                State start = State.Load($"{game.Name} players=3 seed=1").Apply("deal");
                State view = start.View(0);
                MutableState state = new(start);
                Move[] moves = new Move[start.Rules.MoveCount];
                Expect.Equal(0, BytesAllocatedBy(() =>
                {
                    state.CopyFrom(start);
                    PlayOn(state, moves);
                    state.SampleFrom(view, seed: 2);
                    PlayOn(state, moves);
                    state.Restart(seed: 3);
                    PlayOn(state, moves);
                }));
                Expect.That(state.Round > 0);
            }
        }

        public static void TheCountSeesAnImmutableState()
        {
            State state = State.Load("uno seed=1");
            Move deal = state.LegalMoves()[0];
            Expect.That(BytesAllocatedBy(() => state.Apply(deal)) > 0);
        }

        private static void PlayOn(MutableState state, Move[] moves)
        {
            Span<int> numbers = stackalloc int[moves.Length];
            Span<int> seats = stackalloc int[state.Players];
            for (int made = 0; made < 500 && state.Turn is int seat; made++)
            {
                int count = state.LegalMoves(moves);
                Move move = moves[made % count];
                Expect.That(state.LegalMoves(numbers, seat) == count && state.SeatsToMove(seats) > 0);
                Expect.That(state.IsLegal(move) && !state.IsLegal(-1) && !state.HasWon(seat));
                Expect.That(state.Score(seat) >= 0 && state.HandSize(seat) >= 0);
                Expect.That(move.Kind != MoveKind.Card || (move.Card?.Symbol is not null && state.Uno.Top is not null));
                state.Apply(made % 2 == 0 ? (MoveLike)move : numbers[made % count]);
            }
        }

        /// <summary>In a second run, since the first compiles the code.</summary>
        private static long BytesAllocatedBy(Action run)
        {
            run();
            long before = GC.GetAllocatedBytesForCurrentThread();
            run();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
