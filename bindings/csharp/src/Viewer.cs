using System;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>Who is looking: a seat, which converts from its number, a spectator, or the host.</summary>
    public readonly struct Viewer : IEquatable<Viewer>
    {
        // Counted from the spectator, so that a viewer that was never set sees no hand.
        private readonly int offset;

        internal Viewer(int number) => offset = number - CR_SPECTATOR;

        /// <summary>Sees no hand.</summary>
        public static Viewer Spectator => new(CR_SPECTATOR);

        /// <summary>Sees everything.</summary>
        public static Viewer AllSeeing => new(CR_ALL_SEEING);

        /// <summary>The seat, if the viewer is one.</summary>
        public int? Seat => Numbers.OrNull(Number);

        internal int Number => offset + CR_SPECTATOR;

        /// <summary>The viewer in a seat.</summary>
        public static implicit operator Viewer(int seat) => new(Numbers.Seat(seat));

        /// <summary>Whether two viewers are the same.</summary>
        public static bool operator ==(Viewer left, Viewer right) => left.Equals(right);

        /// <summary>Whether two viewers differ.</summary>
        public static bool operator !=(Viewer left, Viewer right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(Viewer other) => offset == other.offset;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Viewer other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => offset;

        /// <summary>"seat 2", "spectator" or "all-seeing".</summary>
        public override string ToString() =>
            Seat is int seat ? $"seat {seat}" : this == Spectator ? "spectator" : "all-seeing";
    }
}
