using System.Linq;

namespace CardRules.Tests
{
    internal static class RulesTests
    {
        private static Rules Uno => Rules.Parse("uno");

        private static Rules Poker => Rules.Parse("liars_poker");

        public static void OptionsAreSetAndReadAsTheirTypes()
        {
            Rules rules = Uno.With(("hand_size", 5), ("jump_in", true), ("custom1", new[] { "draw:others:2", "again" }));
            Expect.Equal(Rules.Parse("uno hand_size=5 jump_in=on custom1=draw:others:2+again"), rules);
            Expect.Equal((5, true), (rules.Options["hand_size"].Number, rules.Options["jump_in"].IsOn));
            Expect.List("draw:others:2 again", rules.Options["custom1"].Items!);
            Expect.Equal(Uno, rules.With(("hand_size", 7), ("jump_in", false), ("custom1", Uno.Options["custom1"])));
        }

        public static void EveryGameDescribesItsDefaults()
        {
            foreach (GameInfo game in Library.Games)
            {
                Rules rules = Rules.Parse(game.Name);
                Expect.Equal(rules, rules.With(game.Options.Select(option => (option.Name, option.Default)).ToArray()));
                Expect.That(game.Options.All(option => option.Help != "" && (option.Type == OptionType.List) == (option.MaxItems > 0)));
                Expect.That(rules.Moves.All(move => rules.ParseMove(move.English) == move));
                Expect.That(rules.Deck.All(card => rules.ParseCard(card.English) == card));
            }
            GameInfo poker = GameInfo.Of(Game.LiarsPoker);
            Expect.Equal(("Liar's Poker", "count"), (poker.Title, poker.ScoreName));
            Expect.That(poker.Options.Single(option => option.Name == "players") is { Min: 2, Max: 16, Separator: null });
            Expect.Refused(Status.Range, () => GameInfo.Of(0));
        }

        public static void AnOptionCannotSpillIntoAnother()
        {
            Expect.Refused(Status.BadValue, () => Uno.With(("stacking", "same players=9")));
            Expect.Refused(Status.BadValue, () => Uno.With(("stacking", default)));
            Expect.Refused(Status.UnknownKey, () => Uno.With(("jump_in=on stacking", "same")));
            ParseException error = Expect.Throws<ParseException>(() => Uno.With(("players", 99)));
            Expect.That(error is { Key: "players", Line: null } && !error.Message.Contains("column"), error.Message);
        }

        public static void CardsAndMovesComeApart()
        {
            Expect.That(Uno.ParseCard("red 5") is { Symbol: CardSymbol.Number, Figure: 5, Color: CardColor.Red, Suit: null, Points: 5 });
            Expect.That(Uno.ParseCard("W4") is { Symbol: CardSymbol.Draw, Figure: 4, Color: null, Rank: null, Points: 50 });
            Expect.That(Poker.ParseCard("Kh") is { Rank: 13, Suit: Suit.Hearts, English: "king of hearts" });
            Expect.That(Poker.IsWild(Poker.ParseCard("2c")) && !Poker.IsWild(Poker.ParseCard("3c")));
            Expect.That(Uno.ParseMove("catch1") is { Kind: MoveKind.Catch, Seat: 1, Card: null, Claim: null });
            Expect.That(Uno.ParseMove("blue") is { Kind: MoveKind.Color, Color: CardColor.Blue, Place: null });
            Expect.That(Poker.ParseMove("KKK99").Claim is { Kind: ClaimKind.FullHouse, Size: 5, Rank: 13, SecondRank: 9, Suit: null });
            Expect.Equal((563, 52, 0), (Poker.Claims.Count, Poker.Deck.Count, Uno.Claims.Count));
            Expect.Refused(Status.Syntax, () => Uno.ParseCard("R1 R2"));
            Expect.Refused(Status.NoSuchCard, () => Card.FromNumber(Game.LiarsPoker, 999));
            Expect.Refused(Status.WrongGame, () => Poker.IsWild(Uno.ParseCard("W")));
        }

        public static void ALineMayHoldSeveralMoves()
        {
            Expect.List("W blue uno", Uno.ParseMoves("wild blue, uno"));
            Expect.Equal(5, Expect.Throws<ParseException>(() => Uno.ParseMoves("R5, gibberish")).Column);
        }

        public static void AVerdictSaysWhatEachCardDoes()
        {
            Verdict verdict = Claims.Check(Poker, "three kings", Poker.ParseCards("9d 2c Ks"));
            Expect.That(!verdict.Holds);
            Expect.List("Natural/Ks/2 Wild/2c/1 Missing//", verdict.Parts.Select(part => $"{part.Role}/{part.Card}/{part.Index}"));
            Expect.Equal((-1, 0, 1), (Claims.Compare(Poker, "KK", "AA"), Claims.Compare(Poker, "AA", "AA"), Claims.Compare(Poker, "333", "AA")));
            Expect.Refused(Status.NoSuchMove, () => Claims.Compare(Poker, "challenge", "AA"));
            Expect.Refused(Status.WrongGame, () => Claims.Check(Poker, "AA", Uno.ParseCards("R1")));
            Expect.Refused(Status.TooManyCards, () => Claims.Check(Poker, "AA", Enumerable.Repeat(Poker.Deck[0], int.MaxValue)));
        }

        public static void RealCardsAreScored()
        {
            Expect.Equal(75, UnoScoring.Points(Card.ParseList(Game.Uno, "W4, red 5, blue skip")));
            Rules rules = Rules.Parse("uno players=3 target=100");
            int[] before = { 60, 30, 0 };
            ScoreSheet sheet = UnoScoring.ScoreRound(rules, before, new int?[] { 0, 55, null }, wentOut: 0);
            Expect.List("115 30 0", sheet.Scores);
            Expect.List("0", sheet.Winners);
            Expect.List("60 30 0", before);
            Expect.Refused(Status.Range, () => UnoScoring.ScoreRound(rules, before, new int?[] { 0, 55 }, 0));
            Expect.Refused(Status.Range, () => UnoScoring.ScoreRound(rules, before, new int?[] { 0, 55, -1 }, 0));
            Expect.Refused(Status.WrongGame, () => UnoScoring.Points(Poker.Deck));
        }
    }
}
