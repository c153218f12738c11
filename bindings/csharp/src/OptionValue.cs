using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using CardRules.Interop;

namespace CardRules
{
    /// <summary>
    /// The value of an option. It converts from a number, a bool for a switch, an array of strings for
    /// a list, or the text of any of them.
    /// </summary>
    public readonly struct OptionValue
    {
        private const string On = "on";
        private const string Off = "off";
        private const string EmptyList = "none";

        private readonly string? text;
        private readonly string? separator;

        internal OptionValue(string? text, string? separator = null) => (this.text, this.separator) = (text, separator);

        /// <summary>The number, if it is one.</summary>
        public int? Number => int.TryParse(text, NumberStyles.None, CultureInfo.InvariantCulture, out int number) ? number : null;

        /// <summary>Whether it is a switch that is on.</summary>
        public bool IsOn => text == On;

        /// <summary>The items, if it is a list.</summary>
        public IReadOnlyList<string>? Items =>
            separator is null ? null : text == EmptyList ? Array.Empty<string>() : ToString().Split(separator);

        /// <summary>A number.</summary>
        public static implicit operator OptionValue(int number) => new(number.ToString(CultureInfo.InvariantCulture));

        /// <summary>A switch.</summary>
        public static implicit operator OptionValue(bool isOn) => new(isOn ? On : Off);

        /// <summary>A choice, or any value as its text.</summary>
        public static implicit operator OptionValue(string text) => new(text);

        /// <summary>A list.</summary>
        public static implicit operator OptionValue(string[] items) => new(Join(",", items), ",");

        /// <summary>The value as text, such as "7", "on" or "same".</summary>
        public override string ToString() => text ?? "";

        /// <summary>One <c>key=value</c>. Neither part can spill into another field.</summary>
        internal string ToField(GameInfo game, string name)
        {
            if (string.IsNullOrEmpty(name) || !name.All(letter => char.IsLetterOrDigit(letter) || letter == '_'))
            {
                throw Status.UnknownKey.Error("an option's name is one word");
            }
            string value = Items is { } items
                ? Join(game.Options.FirstOrDefault(option => option.Name == name)?.Separator ?? ",", items)
                : ToString();
            if (string.IsNullOrWhiteSpace(value) || value.Any("=#\r\n".Contains))
            {
                CardRulesException error = Status.BadValue.Error($"{name} needs a single value");
                error.Key = name;
                throw error;
            }
            return $"{name}={value}";
        }

        private static string Join(string separator, IReadOnlyList<string> items) =>
            items.Count == 0 ? EmptyList : string.Join(separator, items);
    }
}
