using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;

namespace CardRules.Tests
{
    /// <summary>The collector may move a state between two calls, or try to during one.</summary>
    internal static class CollectorTests
    {
        private const string ThreePlayers = "uno players=3 seed=42";

        public static unsafe void AKeptRulesPointerIsLeftBehindButTheBindingIsNot()
        {
            State[] states = AmongGarbage(() => State.Load(ThreePlayers).Apply("deal"));
            Move[] moves = Array.ConvertAll(states, state => state.LegalMoves()[0]);
            (string save, string text) = (states[0].Save(), moves[0].Text);
            ulong[][] arrays = Array.ConvertAll(states, WordsOf);
            static IntPtr RulesIn(ulong[] array)
            {
                fixed (ulong* state = array)
                {
                    return cr_state_rules(state);
                }
            }
            // The addresses are inverted, since Mono pins whatever a number on the stack might point to.
            long[] kept = Array.ConvertAll(arrays, array => ~(long)RulesIn(array));

            Compact();

            Expect.That(arrays.Where((array, index) => (long)RulesIn(array) != ~kept[index]).Any(), "no state moved");
            foreach ((State state, Move move) in states.Zip(moves, ValueTuple.Create))
            {
                Expect.Equal("3", state.Rules.Options["players"].ToString());
                Expect.Equal(text, move.Text);
                Expect.Equal(save, state.Save());
                Expect.That(state.IsLegal(move));
            }
        }

        public static void MatchesEndTheSameWhileAnotherThreadCompacts()
        {
            State start = State.Load($"{ThreePlayers} target=100");
            string wanted = Narrate(start);
            using CancellationTokenSource stop = new();
            int collections = 0;
            Task collecting = Task.Run(() =>
            {
                for (; !stop.IsCancellationRequested; Thread.Sleep(1))
                {
                    Compact();
                    Interlocked.Increment(ref collections);
                }
            });
            try
            {
                Parallel.For(0, 2, _ =>
                {
                    do
                    {
                        Expect.Equal(wanted, Narrate(start));
                    }
                    while (Volatile.Read(ref collections) < 50);
                });
            }
            finally
            {
                stop.Cancel();
                collecting.Wait();
            }
        }

        private static string Narrate(State state)
        {
            string[] names = { "Ana", "Bo", "Cy" };
            List<string> told = new();
            while (!state.IsOver)
            {
                Move move = state.Rules.ParseMove(state.LegalMoves()[0].English);
                told.AddRange(state.Events(move, Viewer.AllSeeing).Select(each => each.Sentence(names)));
                state = State.Load(state.Apply(move).Save());
            }
            return string.Join("\n", told);
        }

        private static void Compact() => GC.Collect(GC.MaxGeneration, GCCollectionMode.Forced, blocking: true, compacting: true);

        /// <summary>Makes many, right after a collection, and drops every other one to leave gaps.</summary>
        private static T[] AmongGarbage<T>(Func<T> make)
        {
            Compact();
            return Enumerable.Range(0, 100).Select(_ => make()).ToArray().Where((_, index) => index % 2 == 1).ToArray();
        }

        private static ulong[] WordsOf(State state)
        {
            static object Hidden(object owner, string name) => owner.GetType()
                .GetProperty(name, BindingFlags.Instance | BindingFlags.NonPublic).GetValue(owner);

            return (ulong[])Hidden(Hidden(state, "Memory"), "Words");
        }

        [DllImport("cardrules", CallingConvention = CallingConvention.Cdecl)]
        private static extern unsafe IntPtr cr_state_rules(void* state);
    }
}
