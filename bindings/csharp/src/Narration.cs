using System;
using System.Collections.Generic;
using System.Linq;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>
    /// Events, such as those of one move, told as a person would. The cards that a seat draws make one
    /// sentence, and what goes without saying is left out. The wording may change.
    /// </summary>
    public sealed class Narration
    {
        /// <summary>Tells events of one match, with a name of up to 256 bytes for each seat.</summary>
        public Narration(IEnumerable<GameEvent> events, IReadOnlyList<string>? names = null)
        {
            GameEvent[] told = events.ToArray();
            if (told.Length == 0)
            {
                return;
            }
            Rules rules = told[0].Rules;
            cr_event[] fields = GameEvent.FieldsOf(told, rules);
            int[] lines = new int[told.Length];
            using SeatNames seats = new(rules, names);
            string all = Buffers.Text((Span<byte> text, ref nuint length) =>
                cr_events_format(rules.Memory, fields, seats.Addresses, ref lines[0], text, ref length));
            Sentences = all.Split('\n', StringSplitOptions.RemoveEmptyEntries);
            SentenceIndexes = Array.ConvertAll(lines, Numbers.OrNull);
        }

        /// <summary>The sentences, in order.</summary>
        public IReadOnlyList<string> Sentences { get; } = Array.Empty<string>();

        /// <summary>For each event, the index of the sentence that tells it, or null if none does.</summary>
        public IReadOnlyList<int?> SentenceIndexes { get; } = Array.Empty<int?>();

        /// <summary>The sentences, one on a line.</summary>
        public override string ToString() => string.Join('\n', Sentences);
    }
}
