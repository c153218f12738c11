using System;
using System.Text;
using static CardRules.Interop.Native;

namespace CardRules.Interop
{
    /// <summary>Turns the library's statuses into exceptions.</summary>
    internal static class Statuses
    {
        internal static string Message(this Status status) => Utf8.Read(cr_status_message(status));

        internal static bool IsIllegalMove(this Status status) =>
            status is >= Status.NoSuchMove and < Status.Syntax;

        internal static CardRulesException Error(this Status status, string? message = null)
        {
            message ??= status.Message();
            return status >= Status.Syntax ? new ParseException(status, message)
                : status.IsIllegalMove() ? new IllegalMoveException(status, message)
                : new CardRulesException(status, message);
        }

        internal static void Check(this Status status)
        {
            if (status != Status.Ok)
            {
                throw status.Error();
            }
        }

        /// <summary>
        /// Throws if a text was refused. A short buffer passes, for <see cref="Buffers"/> to deal with.
        /// Where the caller gave a string, <paramref name="encoded"/> turns the offset into its index.
        /// </summary>
        internal static unsafe Status Check(this Status status, cr_error error, byte[]? encoded)
        {
            if (status is Status.Ok or Status.Buffer)
            {
                return status;
            }
            static string? Field(byte* text) => *text == 0 ? null : Utf8.Read((IntPtr)text);
            static int? Count(uint number) => number == 0 ? null : (int)number;

            CardRulesException refusal = status.Error(Field(error.message));
            refusal.Line = Count(error.line);
            refusal.Column = Count(error.column);
            refusal.MoveNumber = Count(error.move_number);
            refusal.Key = Field(error.key);
            refusal.OtherKey = Field(error.other_key);
            refusal.Word = Field(error.word);
            if (error.line > 0 || error.offset > 0)
            {
                int offset = (int)error.offset;
                refusal.Offset = encoded is null ? offset : Encoding.UTF8.GetCharCount(encoded, 0, offset);
            }
            throw refusal;
        }
    }
}
