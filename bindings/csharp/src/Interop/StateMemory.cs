using System;
using static CardRules.Interop.Native;

namespace CardRules.Interop
{
    /// <summary>
    /// The bytes of a C state, in an array that the collector owns and may move. No address is ever
    /// kept: <see cref="Native"/> pins the array for the length of each call.
    /// </summary>
    internal readonly struct StateMemory
    {
        private static readonly int WordCount = (int)cr_state_size() / sizeof(ulong);

        private StateMemory(ulong[] words) => Words = words;

        internal ulong[] Words { get; }

        internal static StateMemory Allocate() => new(new ulong[WordCount]);

        /// <summary>Takes over a state that C allocated.</summary>
        internal static unsafe StateMemory Adopt(IntPtr state)
        {
            try
            {
                return new(new ReadOnlySpan<ulong>((void*)state, WordCount).ToArray());
            }
            finally
            {
                Imports.cr_state_free((cr_state*)state);
            }
        }

        /// <summary>Takes over rules that C allocated, and keeps them inside a new match.</summary>
        internal static unsafe StateMemory AdoptRules(IntPtr rules)
        {
            cr_seed unused = default;
            cr_state* match = null;
            Status status = Imports.cr_state_new((cr_rules*)rules, &unused, &match);
            Imports.cr_rules_free((cr_rules*)rules);
            status.Check();
            return Adopt((IntPtr)match);
        }

        /// <summary>A new match under the rules that lie inside the bytes of a seat's memory.</summary>
        internal static unsafe StateMemory RulesRemembered(ulong[] memory)
        {
            cr_seed unused = default;
            StateMemory match = Allocate();
            fixed (void* from = memory, to = match.Words)
            {
                Imports.cr_state_init(Imports.cr_memory_rules((cr_memory*)from), &unused, (cr_state*)to).Check();
            }
            return match;
        }

        internal StateMemory Copy() => new(Words.AsSpan().ToArray());
    }
}
