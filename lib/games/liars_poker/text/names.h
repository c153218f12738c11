/* What the ranks, suits and plain moves of Liar's Poker are called, in number order. */
#ifndef CRI_POKER_NAMES_H
#define CRI_POKER_NAMES_H

#define RANK_LETTERS "23456789TJQKA"
#define RANK_FIGURES "2,3,4,5,6,7,8,9,10,jack,queen,king,ace"
#define RANK_WORDS "two,three,four,five,six,seven,eight,nine,ten,jack,queen,king,ace"
#define RANK_PLURALS                                                                               \
    "twos,threes,fours,fives,sixes,sevens,eights,nines,tens,jacks,queens,kings,aces"
#define SUIT_LETTERS "cdhs"
#define SUIT_WORDS "clubs,diamonds,hearts,spades"
#define UNSUITED_CARDS "joker,blank"
#define POKER_WORD_MOVES "challenge,deal"

#endif
