using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace CardRules.Interop
{
    /// <summary>A name for each seat as an array of C strings, pinned until it is disposed of.</summary>
    internal sealed class SeatNames : IDisposable
    {
        private readonly GCHandle[] pins = Array.Empty<GCHandle>();

        internal SeatNames(Rules rules, IReadOnlyList<string>? names)
        {
            if (names is null)
            {
                return;
            }
            if (names.Count != rules.Players)
            {
                throw Status.Range.Error($"there must be a name for each of the {rules.Players} seats");
            }
            byte[][] texts = names.Select(Utf8.Terminated).ToArray();
            pins = Array.ConvertAll(texts, text => GCHandle.Alloc(text, GCHandleType.Pinned));
            Addresses = Array.ConvertAll(pins, pin => pin.AddrOfPinnedObject());
        }

        /// <summary>Null when there are no names.</summary>
        internal IntPtr[]? Addresses { get; }

        public void Dispose() => Array.ForEach(pins, pin => pin.Free());
    }
}
