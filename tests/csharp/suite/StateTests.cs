using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace CardRules.Tests
{
    internal static class StateTests
    {
        private static State Duel => State.Load("uno players=2 seed=1 hand0=R5,B1,W4 hand1=G1,G2 discard=R3 draw=Y7");

        public static void ApplyLeavesTheOldStateAlone()
        {
            State before = Duel, after = before.Apply("red 5");
            Expect.That(before == Duel && before != after && before.GetHashCode() == Duel.GetHashCode());
            Expect.Equal((0, 1), (before.Turn, after.Turn));
            Expect.List("R3 R5", after.Uno.Discards);
            Expect.List("B1 W4", after.Hand(0));
            Expect.List("2 2", after.HandSizes);
        }

        public static void AMoveMayBeAMoveATextANumberOrACard()
        {
            State state = Duel;
            MoveLike[] ways = { state.LegalMoves()[0], Rules.Parse("uno players=9").ParseMove("R5"), 5, state.Hand(0)[0] };
            Expect.That(ways.All(way => state.Apply(way) == state.Apply("R5")));
            Expect.Refused(Status.WrongGame, () => state.Apply(Card.FromNumber(Game.LiarsPoker, 5)));
        }

        public static void AClaimOfOtherRulesGoesByItsText()
        {
            State state = State.Load("blef players=2 seed=1 moves deal");
            Move foreign = Rules.Parse("liars_poker").ParseMove("AA"), own = state.Rules.ParseMove("AA");
            Expect.That(foreign.Number != own.Number && foreign != own);
            Expect.Equal(own, state.Apply(foreign).LiarsPoker.Claims.Single().Move);
            Expect.Equal(Status.NoSuchMove, state.CheckMove(foreign.Rules.ParseMove("33")));
        }

        public static void AnIllegalMoveIsNamedAndChangesNothing()
        {
            MutableState state = new(Duel);
            IllegalMoveException error = Expect.Throws<IllegalMoveException>(() => state.Apply("blue 1"));
            Expect.That(error.Code == "card_does_not_fit" && error.Message.StartsWith("B1: ", StringComparison.Ordinal));
            Expect.Equal(Status.NotYourTurn, state.CheckMove("draw", seat: 1));
            Expect.Throws<ParseException>(() => state.IsLegal("gibberish"));
            Expect.Refused(Status.NoSuchMove, () => state.Apply(5000));
            Expect.Refused(Status.Buffer, () => state.LegalMoves(new Move[1]));
            Expect.Equal(Duel, state.ToState());
        }

        public static void AMutableStateSharesNothing()
        {
            State start = Duel;
            MutableState state = new(start);
            State kept = state.ToState();
            state.Apply("R5");
            Expect.That(start == Duel && kept == Duel && state.ToState() == Duel.Apply("R5"));
            state.CopyFrom(State.Load("liars_poker players=5"));
            state.Restart(seed: 7);
            Expect.Equal((Game.LiarsPoker, 5), (state.Game, state.Players));
            Expect.Equal(State.Load("liars_poker players=5 seed=7"), state.ToState());
        }

        public static void AViewKeepsSecrets()
        {
            State view = Duel.Apply("draw").View(1);
            Expect.Equal((1, true), (view.Viewer.Seat, view.Uno.Drawn?.IsHidden));
            Expect.Refused(Status.Hidden, () => view.Hand(0));
            Expect.Refused(Status.Hidden, () => view.Apply("pass"));
            Expect.Refused(Status.Hidden, () => view.SeatsToMove());
            Expect.Equal(view, view.Sample(seed: 1).View(1));
            Expect.Equal("<uno players=2 round=1 phase=play turn=0>", Duel.ToString());
        }

        public static void NoNumberStandsForTheAllSeeingViewer()
        {
            Expect.Equal(Viewer.AllSeeing, Duel.Viewer);
            Expect.Equal(Viewer.Spectator, Duel.View(default).Viewer);
            foreach (int seat in new[] { -4, -3, -2, -1, 2, 32 })
            {
                Expect.Refused(Status.NoSuchSeat, () => Duel.Events("draw", seat));
                Expect.Refused(Status.NoSuchSeat, () => Duel.Apply("draw", seat));
                Expect.Refused(Status.NoSuchSeat, () => Duel.HandSize(seat));
                Expect.Refused(Status.NoSuchSeat, () => Duel.HasWon(seat));
            }
        }

        public static void EventsShowEachViewerItsShare()
        {
            GameEvent own = Duel.Events("draw", viewer: 0)[0], other = Duel.Events("draw", viewer: 1)[0];
            Expect.Equal((EventKind.Drew, 0, DrawReason.Choice, "Y7"), (own.Kind, own.Seat, own.Reason, own.Card?.Text));
            Expect.That(other.Card is { IsHidden: true, Text: "?", Color: null } && own is { Other: null, Color: null, Phase: null });
            Expect.Equal("Zoë drew a yellow 7.", own.Sentence(new[] { "Zoë", "Bo" }));
            Expect.Refused(Status.Range, () => own.Sentence(new[] { "Zoë" }));
            IReadOnlyList<GameEvent> played = Duel.Events("R5", Viewer.Spectator);
            Expect.Equal((CardColor.Red, Phase.Play), (played[0].Color, played[^1].Phase));
            State ten = State.Load("uno players=10 seed=1");
            Expect.Equal(70, ten.Events("deal", Viewer.Spectator).Count(each => each.Kind == EventKind.Dealt));
        }

        public static void ANarrationJoinsTheCardsOfOneDraw()
        {
            IReadOnlyList<GameEvent> events = Duel.Apply("W4").Apply("green").Events("accept", Viewer.Spectator);
            Narration told = new(events, new[] { "Ana", "Bo" });
            int?[] lines = told.SentenceIndexes.Where((_, index) => events[index].Kind == EventKind.Drew).ToArray();
            Expect.Equal((4, 1), (lines.Length, lines.Distinct().Count()));
            Expect.That(told.Sentences[lines[0]!.Value].StartsWith("Bo drew four cards", StringComparison.Ordinal), told.ToString());
            Expect.Equal(told.Sentences.Count, new Narration(events, new[] { "Ana", "B\no" }).Sentences.Count);
            Expect.Equal(0, new Narration(Array.Empty<GameEvent>()).Sentences.Count);
            GameEvent foreign = State.Load("liars_poker").Events("deal", Viewer.Spectator)[0];
            Expect.Refused(Status.WrongGame, () => _ = new Narration(events.Append(foreign)));
        }

        public static void HouseRulesShowOnTheTable()
        {
            Expect.Equal(0, State.Load("uno players=2 uno_call=early hand0=R5,R6 hand1=G1,G2 discard=R3 moves uno").Uno.Called);
            State first = State.Load("uno players=3 target=0 places=on hand0=R5 hand1=R1 hand2=B1,B2 discard=R3 moves R5");
            Expect.That(first.Places is null && first.Uno.Called is null);
            Expect.List("0", first.Uno.Home);
            Expect.List("1 2 3", first.Apply("R1").Places!);
        }

        public static void FlipShowsASeatTheBacksOfOtherHandsOnly()
        {
            State state = State.Load("uno_flip players=2 seed=1 moves deal"), view = state.View(0);
            Expect.That(view.Uno.Side is not null && view.Uno.PileBack is { IsHidden: false });
            Expect.Equal(state.HandSize(0), view.Uno.Backs(0).Count(card => card.IsHidden));
            Expect.That(view.Uno.Backs(1).OrderBy(card => card.Number).SequenceEqual(state.Uno.Backs(1).OrderBy(card => card.Number)));
            Expect.Equal((112, 0), (state.Rules.DeckBacks.Count, Duel.Rules.DeckBacks.Count));
            Expect.That(Duel.Uno is { Side: null, PileBack: null } && Duel.Uno.Backs(0).Count == 0);
        }

        public static void NoMercyKnocksOutASeatWithTwentyFiveCards()
        {
            State state = State.Load("uno_no_mercy players=3 seed=1");
            while (state.Uno.KnockedOut.Count == 0)
            {
                state = state.Apply(state.IsLegal("draw") ? "draw" : (MoveLike)state.TimeoutMove());
            }
            Expect.Equal((25, 0), (state.Uno.AsideSize, state.HandSize(state.Uno.KnockedOut[0])));
            ScoreSheet sheet = UnoScoring.ScoreRound(state.Rules.With(("target", 1000)), new int[3], new int?[] { 0, 5, UnoScoring.KnockedOut }, 0);
            Expect.List("255 0 0", sheet.Scores);
        }

        public static void TheUnoTableTellsOfAWildDrawFour()
        {
            UnoTable table = Duel.Apply("W4").Apply("green").Uno;
            Expect.Equal(("W4", CardColor.Green, CardColor.Red), (table.Top?.Text, table.Color, table.PriorColor));
            Expect.Equal((4, 0, Direction.Left), (table.Pending, table.Player, table.Direction));
            Expect.Refused(Status.WrongGame, () => _ = Duel.LiarsPoker);
        }

        public static void AnExposedSeatIsAskedFirstAndMayWin()
        {
            State state = State.Load("uno players=2 target=0 hand0=R5,R6 hand1=R1,G2,G3 discard=R3 moves R5");
            Expect.List("0", state.Uno.Exposed);
            Expect.List("uno", state.AskedMoves(0));
            State end = state.Apply("R1").Apply("R6");
            Expect.That(end is { IsOver: true, Turn: null } && end.HasWon(0) && !end.HasWon(1));
            Expect.List("0", end.Winners);
            Expect.List("5 0", end.Scores);
        }

        public static void ThePokerTableTellsOfAChallenge()
        {
            State start = State.Load("liars_poker players=2 seed=1 hand0=As hand1=Kd");
            Move claim = start.Rules.ParseMove("pair of kings");
            LiarsPokerTable table = start.Apply(claim).Apply("challenge").LiarsPoker;
            Expect.Equal((1, 0), (table.Challenger, table.Loser));
            Expect.List("0:KK", table.Claims);
            Expect.List("As Kd", table.ShowdownCards);
            Expect.Equal(2, State.Load("liars_poker common_cards=2 moves deal").View(Viewer.Spectator).LiarsPoker.Common.Count);
            Expect.Equal(claim, start.Events(claim, Viewer.Spectator)[0].Claim);
            // The other card spoils a single ace only if it is one of the three other aces.
            Expect.That(Math.Abs(start.View(0).LiarsPoker.Odds()[start.Rules.ParseMove("A").Number] - 48.0 / 51) < 1e-12);
            Expect.List("1", start.Apply("leave", seat: 1).Out);
        }

        public static void EveryBotOfEveryGameMakesALegalMove()
        {
            Expect.List(string.Join(" ", (Game[])Enum.GetValues(typeof(Game))), Library.Games.Select(game => game.Game));
            foreach (GameInfo game in Library.Games)
            {
                State state = State.Load($"{game.Name} players=2 seed=1 moves deal");
                Expect.That(game.Bots.ContainsKey(game.DefaultBot) && game.Bots.ContainsKey(game.StrongestBot.Split(':')[0]));
                Expect.That(game.Bots.Keys.All(bot => state.BotMove(bot, seed: 1) is Move move && state.IsLegal(move)));
                Expect.That(Expect.Throws<CardRulesException>(() => state.BotMove("nobody")).Message.Contains(game.DefaultBot));
            }
            Expect.Equal(null, Duel.BotMove("eager", seat: 1));
        }

        public static void APolicyGivesTheChanceOfEachMove()
        {
            State state = State.Load("blef players=2 hand0=As hand1=Kd claims=K");
            Expect.Equal(2, state.BotPolicy("eager").Count);
            Expect.Equal(1.0 / 3, state.BotPolicy("eager").Single(each => each.Key.ToString() == "challenge").Value);
            Expect.Equal(0, state.BotPolicy("expert", seat: 1 - state.Turn).Count);
            Expect.Throws<CardRulesException>(() => state.BotPolicy("odds", trials: 0));
        }

        public static void ASeedIsANumberOrBytesOrComesFromTheSystem()
        {
            Rules rules = Rules.Parse("uno");
            Expect.Equal(State.Load("uno seed=18446744073709551615"), State.New(rules, ulong.MaxValue));
            Expect.That(State.New(rules, Seed.FromBytes(Enumerable.Repeat((byte)0xab, 32).ToArray())).Save().Contains("abababab"));
            Expect.That(State.New(rules) != State.New(rules) && State.Load("uno") != State.Load("uno"));
            Expect.Refused(Status.Range, () => Seed.FromBytes(new byte[31]));
        }

        public static void ATornLogSaysWhereToCutInTheUnitsThatItCameIn()
        {
            GameRecord record = GameRecord.Load($"{Duel.Save()}\nmoves\n0:R5\n");
            Expect.Equal($"{Duel.Save()}\nmoves\n0:R5\n", record.Save());
            Expect.That(record.States().SequenceEqual(new[] { Duel, Duel.Apply("R5") }));
            string good = $"{record.Save()}# é🂡\n";
            byte[] bytes = Encoding.UTF8.GetBytes($"{good}1:dr");
            Expect.Equal(good.Length, Expect.Throws<ParseException>(() => State.Load($"{good}1:dr")).Offset);
            Expect.Equal(good.Length, Expect.Throws<ParseException>(() => GameRecord.Load($"{good}1:dr")).Offset);
            Expect.Equal(bytes.Length - 4, Expect.Throws<ParseException>(() => GameRecord.Load(bytes)).Offset);
        }

        public static void BadArgumentsAreRefused()
        {
            Expect.Throws<ArgumentNullException>(() => State.Load((string)null!));
            Expect.Throws<ArgumentNullException>(() => Duel.Apply((string)null!));
            Expect.Throws<ArgumentNullException>(() => _ = new MutableState(null!));
            Expect.Throws<InvalidOperationException>(() => Duel.Apply(default(Move)));
            Expect.Throws<ParseException>(() => State.Load(""));
            Expect.Throws<ParseException>(() => State.Load(ReadOnlySpan<byte>.Empty));
            Expect.Refused(Status.Encoding, () => Duel.Apply("R5\0 and more"));
            Expect.Refused(Status.TooLong, () => State.Load(new string(' ', (16 << 20) + 1)));
        }
    }
}
