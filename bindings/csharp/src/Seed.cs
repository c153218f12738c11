using System;
using System.Runtime.InteropServices;
using System.Security.Cryptography;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>
    /// The key to every shuffle of a match, or to a bot's choices. Wherever a seed is left out,
    /// <see cref="Random"/> gives one.
    /// </summary>
    public readonly struct Seed
    {
        /// <summary>How many bytes a seed has.</summary>
        public static unsafe int Size => sizeof(cr_seed);

        private readonly cr_seed key;

        private Seed(cr_seed key) => this.key = key;

        /// <summary>A seed from the system's entropy, as a real game needs.</summary>
        public static Seed Random()
        {
            Span<byte> bytes = stackalloc byte[Size];
            RandomNumberGenerator.Fill(bytes);
            return FromBytes(bytes);
        }

        /// <summary>A seed of exactly <see cref="Size"/> bytes.</summary>
        public static Seed FromBytes(ReadOnlySpan<byte> bytes) =>
            bytes.Length == Size
                ? new(MemoryMarshal.Read<cr_seed>(bytes))
                : throw Status.Range.Error($"a seed has {Size} bytes");

        /// <summary>The seed that <c>seed=NUMBER</c> names. It suits tests, but can be guessed.</summary>
        public static Seed FromNumber(ulong number)
        {
            cr_seed key = default;
            cr_seed_from_number(number, ref key).Check();
            return new(key);
        }

        /// <inheritdoc cref="FromNumber"/>
        public static implicit operator Seed(ulong number) => FromNumber(number);

        internal static cr_seed KeyOf(Seed? seed) => (seed ?? Random()).key;
    }
}
