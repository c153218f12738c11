using System;
using System.Runtime.InteropServices;
using System.Text;
using static CardRules.Interop.Native;

namespace CardRules.Interop
{
    /// <summary>Strings on their way to and from C.</summary>
    internal static class Utf8
    {
        /// <summary>For a call that is told the length.</summary>
        internal static byte[] Bytes(string text)
        {
            if ((text ?? throw new ArgumentNullException(nameof(text))).Length > CR_MAX_TEXT)
            {
                throw Status.TooLong.Error();
            }
            return Encoding.UTF8.GetBytes(text);
        }

        /// <summary>For a call that reads up to a NUL.</summary>
        internal static byte[] Terminated(string text)
        {
            byte[] bytes = Bytes(text);
            if (Array.IndexOf(bytes, (byte)0) >= 0)
            {
                throw Status.Encoding.Error("the text holds a NUL character");
            }
            Array.Resize(ref bytes, bytes.Length + 1);
            return bytes;
        }

        internal static string Read(IntPtr text) => Marshal.PtrToStringUTF8(text);
    }
}
