using System.Linq;

namespace CardRules.Tests
{
    internal static class MemoryTests
    {
        private const string Rotation = "uno players=2 seven_zero=on uno_call=auto hand0=R0,G1,G2 hand1=Y1,Y2,Y3 discard=R3";

        public static void SamplesGiveTheRivalTheHandThatItWasPassed()
        {
            (State state, SeatMemory memory) = Watch(Rotation, "R0");
            for (int sample = 0; sample < 50; sample++)
            {
                Expect.List("G1 G2", memory.Sample(state.View(0)).Hand(1));
            }
            Expect.List("G1 G2", memory.Recall(state.View(0)).Hand(1));
        }

        public static void AMemoryKnowsWhatWasDrawnOnAndABotTakesIt()
        {
            (State state, SeatMemory memory) = Watch(Rotation, "R0", "draw", "pass");
            Expect.List("G1 G2 ?", memory.Hand(1));
            Expect.Equal(("", "R0"), ($"{memory.DrewOn(0)}", $"{memory.DrewOn(1)}"));
            Expect.Equal((2, 0), (memory.HeldSinceDrawing(1, CardColor.Red), memory.HeldSinceDrawing(1, CardColor.Blue)));
            Expect.That(state.IsLegal(state.BotMove("search:20", memory: memory)!.Value));
            Expect.Refused(Status.OtherViewer, () => state.BotMove("search", 1, memory: memory));
        }

        public static void TheLastShowdownOutlastsTheNextDeal()
        {
            const string start = "blef players=2 hand0=9s hand1=Kd turn=0";
            SeatMemory early = Watch(start, "9").Memory;
            Expect.That(early.LastShowdown is null && $"{early.Claimed(0)}" == "9");
            Showdown last = Watch(start, "9", "A", "challenge", "deal").Memory.LastShowdown!;
            Expect.Equal(("A", 1, 0, 1), ($"{last.Claim}", last.Maker, last.Challenger, last.Loser));
            Expect.List("9s Kd", last.Hands.SelectMany(hand => hand).Concat(last.Common));
            Expect.List("9 A", last.Claimed);
        }

        public static void ASaveReadsBackAndTheKeyIsThatOfEveryPlatform()
        {
            SeatMemory memory = Watch(Rotation, "R0").Memory, loaded = SeatMemory.Load(memory.Save());
            Expect.That(loaded == memory && loaded.GetHashCode() == memory.GetHashCode() && loaded.Rules == memory.Rules);
            Expect.That(memory != new SeatMemory(memory.Rules, 0) && loaded.Viewer == 0);
            Expect.Equal("4a83ab8a36977b4eab52efb43b76566b30a89b28869775c2bdc985b0124d4b74", memory.Key);
        }

        public static void WhatDoesNotFitAMemoryIsRefused()
        {
            (State state, SeatMemory memory) = Watch(Rotation);
            Expect.Refused(Status.OtherViewer, () => memory.After(state.Events("R0", 1)));
            Expect.Refused(Status.WrongGame, () => memory.After(State.Load("uno").Events("deal", 0)));
            Expect.Refused(Status.WrongGame, () => memory.Claimed(0));
            Expect.Refused(Status.OutOfStep, () => memory.Sample(state.Apply("R0").View(0)));
            Expect.Refused(Status.NotAView, () => SeatMemory.FromView(state));
            Expect.Refused(Status.NoSuchSeat, () => memory.DrewOn(2));
            Expect.Refused(Status.Checksum, () => SeatMemory.Load(memory.Save()[..^1]));
        }

        private static (State State, SeatMemory Memory) Watch(string text, params string[] moves)
        {
            State state = State.Load($"{text} seed=1");
            SeatMemory memory = SeatMemory.FromView(state.View(0));
            foreach (string move in moves)
            {
                (state, memory) = (state.Apply(move), memory.After(state.Events(move, 0)));
            }
            return (state, memory);
        }
    }
}
