using System.Collections.Generic;
using System.Linq;
using static CardRules.Interop.Native;

namespace CardRules.Interop
{
    /// <summary>C's numbers as C# has them, and the other way round.</summary>
    internal static class Numbers
    {
        /// <summary>C says "none" with a negative number.</summary>
        internal static int? OrNull(int number) => number < 0 ? null : number;

        internal static IReadOnlyList<int> SeatsIn(uint set) =>
            Enumerable.Range(0, CR_MAX_SEATS).Where(seat => (set >> seat & 1) != 0).ToArray();

        /// <summary>In C a negative seat has a meaning, such as "sees everything", so none gets through.</summary>
        internal static int Seat(int seat) => seat >= 0 ? seat : throw Status.NoSuchSeat.Error();

        internal static int Mover(int? seat) => seat is int given ? Seat(given) : CR_ON_TURN;
    }
}
