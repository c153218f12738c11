using System.Linq;

namespace CardRules.Tests
{
    internal static class ChanceTests
    {
        private static State Start => State.Load("uno players=2 hand0=RD,B1,B2 hand1=* discard=R5 draw=Y1,W,Y1,B7");

        public static void APenaltyIsChosenACardAtATimeAndNotFromUnderThePile()
        {
            Chance first = new(Start, "RD", settled: (0, 1));
            Expect.List("2xY1 1xW", first.Outcomes.Select(each => $"{each.Copies}x{each.Card}"));
            Chance second = first.Choose(first.Outcomes[1].Number), done = second.Choose(second.Outcomes.Single().Number);
            Expect.List("W Y1", done.Events(1).Where(each => each.Kind == EventKind.Drew).Select(each => each.Card));
            Expect.Equal((2, (0, 1)), (done.Finish().State.DrawSize, done.Finish().Settled));
        }

        public static void MistakesAreNamed()
        {
            Expect.Throws<IllegalMoveException>(() => _ = new Chance(Start, "B1"));
            Expect.Refused(Status.NoSuchCard, () => new Chance(Start, "RD").Choose(0));
            Expect.Refused(Status.Hidden, () => new Chance(Start, "RD").Finish());
            Expect.Refused(Status.Range, () => _ = new Chance(Start, "RD", settled: (5, 0)));
        }
    }
}
