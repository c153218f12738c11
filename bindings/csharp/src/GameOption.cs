using System;
using System.Collections.Generic;
using System.Linq;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>One row of a settings screen. What does not apply to its type is null.</summary>
    public sealed class GameOption
    {
        private readonly cr_option row = cr_option.Sized;

        internal GameOption(Game game, int index) => cr_option_describe(game, index, ref row).Check();

        /// <summary>As a text of rules has it, such as "hand_size".</summary>
        public string Name => Utf8.Read(row.name);

        /// <summary>The shape of its value.</summary>
        public OptionType Type => (OptionType)row.type;

        /// <summary>Its value when it is not given.</summary>
        public OptionValue Default => Read(Utf8.Read(row.default_value));

        /// <summary>A line about what it does.</summary>
        public string Help => Utf8.Read(row.help);

        /// <summary>The words it takes. In a list, one that ends in ":N" takes <see cref="Min"/> to <see cref="Max"/> for the N.</summary>
        public IReadOnlyList<string> Choices => Utf8.Read(row.choices).Split(',', StringSplitOptions.RemoveEmptyEntries);

        /// <summary>The least number that it takes.</summary>
        public int? Min => TakesNumbers ? row.min : null;

        /// <summary>The greatest number that it takes.</summary>
        public int? Max => TakesNumbers ? row.max : null;

        /// <summary>The most items of a list.</summary>
        public int? MaxItems => Type == OptionType.List ? row.max_items : null;

        /// <summary>What joins the items of a list in text.</summary>
        public string? Separator => Type == OptionType.List ? Utf8.Read(row.separator) : null;

        private bool TakesNumbers =>
            Type == OptionType.Number || Choices.Any(choice => choice.EndsWith(":N", StringComparison.Ordinal));

        /// <inheritdoc cref="Name"/>
        public override string ToString() => Name;

        internal OptionValue Read(string text) => new(text, Separator);
    }
}
