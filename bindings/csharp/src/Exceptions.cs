using System;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>The library refused a call, and nothing has changed. What does not apply is null.</summary>
    public class CardRulesException : Exception
    {
        internal CardRulesException(Status status, string message) : base(message) => Status = status;

        /// <summary>Why it was refused. Unlike the message, this never changes.</summary>
        public Status Status { get; }

        /// <summary>The status as other languages name it, such as "not_your_turn".</summary>
        public string Code => Utf8.Read(cr_status_name(Status));

        /// <summary>The line of the text at fault, from 1.</summary>
        public int? Line { get; internal set; }

        /// <summary>The column, from 1, in characters.</summary>
        public int? Column { get; internal set; }

        /// <summary>An index into the string or bytes given. With <see cref="Status.CutOff"/>, the length of the good part.</summary>
        public int? Offset { get; internal set; }

        /// <summary>Which move of a record, from 1.</summary>
        public int? MoveNumber { get; internal set; }

        /// <summary>The option or key at fault.</summary>
        public string? Key { get; internal set; }

        /// <summary>The option that <see cref="Key"/> contradicts.</summary>
        public string? OtherKey { get; internal set; }

        /// <summary>A short, printable piece of the text at fault.</summary>
        public string? Word { get; internal set; }

        /// <summary>For a text that the caller never saw, where a line and column would mislead.</summary>
        internal CardRulesException WithoutPlace()
        {
            string place = $"line {Line}, column {Column}: ";
            CardRulesException error = Status.Error(Message.Replace(place, "", StringComparison.Ordinal));
            (error.Key, error.OtherKey, error.Word) = (Key, OtherKey, Word);
            return error;
        }
    }

    /// <summary>A move that the rules forbid, whether it was applied or stood in a record.</summary>
    public sealed class IllegalMoveException : CardRulesException
    {
        internal IllegalMoveException(Status status, string message) : base(status, message) { }
    }

    /// <summary>Text that cannot be read.</summary>
    public sealed class ParseException : CardRulesException
    {
        internal ParseException(Status status, string message) : base(status, message) { }
    }
}
