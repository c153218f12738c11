using System;
using System.Collections.Generic;
using System.Linq;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>Scores UNO that is played with real cards.</summary>
    public static class UnoScoring
    {
        /// <summary>In place of a hand's points: UNO No Mercy knocked the seat out of the round.</summary>
        public const int KnockedOut = CR_UNO_KNOCKED_OUT;

        /// <summary>What a hand is worth. <see cref="Card.ParseList"/> reads one.</summary>
        public static int Points(IEnumerable<Card> cards) =>
            cards.Sum(card => card.Points ?? throw (card.IsHidden ? Status.NoSuchCard : Status.WrongGame).Error());

        /// <summary>Adds a round to a score sheet.</summary>
        /// <param name="rules">They say how to score, and how many seats there are.</param>
        /// <param name="scores">Each seat's score before the round.</param>
        /// <param name="hands">The <see cref="Points"/> left in each hand, or <see cref="KnockedOut"/>; null for a seat that has left the match.</param>
        /// <param name="wentOut">The seat that emptied its hand.</param>
        public static ScoreSheet ScoreRound(Rules rules, IReadOnlyList<int> scores, IReadOnlyList<int?> hands, int wentOut)
        {
            (rules ?? throw new ArgumentNullException(nameof(rules))).Require(Game.Uno);
            int[] sheet = scores.ToArray();
            int[] points = hands.Select(hand => hand ?? CR_UNO_SEAT_LEFT).ToArray();
            if (sheet.Length != rules.Players || points.Length != rules.Players)
            {
                throw Status.Range.Error($"there must be a score and a hand for each of the {rules.Players} seats");
            }
            uint winners = 0;
            Status status = hands.Any(hand => hand == CR_UNO_SEAT_LEFT)
                ? Status.Range
                : cr_uno_score_round(rules.Memory, Numbers.Seat(wentOut), points, sheet, ref winners);
            if (status == Status.Range)
            {
                throw status.Error("no match has such scores and hands; the one that went out is empty");
            }
            status.Check();
            return new(sheet, Numbers.SeatsIn(winners));
        }
    }

    /// <summary>The scores after a round.</summary>
    public sealed class ScoreSheet
    {
        internal ScoreSheet(IReadOnlyList<int> scores, IReadOnlyList<int> winners) => (Scores, Winners) = (scores, winners);

        /// <summary>Each seat's score.</summary>
        public IReadOnlyList<int> Scores { get; }

        /// <summary>The seats that have won the match. There are none while it goes on.</summary>
        public IReadOnlyList<int> Winners { get; }
    }
}
