using System;
using System.Text;

namespace CardRules.Interop
{
    /// <summary>A C call that writes a list or a text to the caller's buffer.</summary>
    internal delegate Status Filler<T>(Span<T> buffer, ref nuint count);

    /// <summary>A C function that lists cards or seats of a state.</summary>
    internal delegate Status Query(StateMemory state, Span<int> buffer, ref nuint count);

    /// <summary>Collects what such calls write.</summary>
    internal static class Buffers
    {
        internal static T[] List<T>(Filler<T> fill) where T : unmanaged
        {
            Span<T> buffer = stackalloc T[64];
            nuint count = 0;
            Status status = fill(buffer, ref count);
            if (status == Status.Buffer)
            {
                // One more, for the NUL after a text.
                buffer = new T[(int)count + 1];
                status = fill(buffer, ref count);
            }
            status.Check();
            return buffer[..(int)count].ToArray();
        }

        internal static TItem[] List<T, TItem>(Filler<T> fill, Converter<T, TItem> read) where T : unmanaged =>
            Array.ConvertAll(List(fill), read);

        internal static string Text(Filler<byte> fill) => Encoding.UTF8.GetString(List(fill));
    }
}
